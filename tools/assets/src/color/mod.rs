//! How colours look, which of 16 stands for another, and which 16 suit some art.

mod choose;
mod matching;
mod oklab;

pub use choose::{Usage, choose};
pub use matching::{Matcher, standard_palette};
