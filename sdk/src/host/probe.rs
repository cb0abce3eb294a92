//! Lets `game!` find out whether a game is `Clone` without requiring it to be.
//!
//! Method lookup on `&&Probe` tries `CanClone` first, and reaches `CannotClone` only by dereferencing.

use core::marker::PhantomData;

use crate::{Cart, Game};

pub struct Probe<G>(PhantomData<G>);

impl<G> Probe<G> {
    pub fn of(_: &G) -> Self {
        Self(PhantomData)
    }
}

pub trait CanClone<G> {
    fn cart_of(&self, game: G) -> Cart;
}

// The host copies a wasm cart's memory instead, so there the cloning code would be dead weight.
#[cfg(not(target_arch = "wasm32"))]
impl<G: Game + Clone + 'static> CanClone<G> for &Probe<G> {
    fn cart_of(&self, game: G) -> Cart {
        Cart::cloneable(game)
    }
}

pub trait CannotClone<G> {
    fn cart_of(&self, game: G) -> Cart;
}

impl<G: Game + 'static> CannotClone<G> for Probe<G> {
    fn cart_of(&self, game: G) -> Cart {
        Cart::new(game)
    }
}
