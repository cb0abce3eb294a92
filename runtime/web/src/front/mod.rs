//! The instance that stays in the page.

mod input;
mod saves;
mod storage;
