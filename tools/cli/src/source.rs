//! Finding the cart that a person named.

use std::path::Path;

use anyhow::{Result, anyhow};
use recre8_machine::{Native, Program};

use crate::bundled::{self, Bundled};

/// A cart that is ready to power on.
pub struct Loaded {
    /// Stays the same from one build of the cart to the next.
    pub id: String,
    pub title: String,
    pub program: Box<dyn Program>,
}

impl From<&Bundled> for Loaded {
    fn from(bundled: &Bundled) -> Self {
        let program = Box::new(Native::new(bundled.cart));
        Self { id: bundled.name.into(), title: bundled.title.into(), program }
    }
}

pub fn load(cart: &Path) -> Result<Loaded> {
    let found = bundled::ALL.iter().find(|bundled| cart.as_os_str() == bundled.name);
    found.map(Loaded::from).ok_or_else(|| {
        let names: Vec<_> = bundled::ALL.iter().map(|bundled| bundled.name).collect();
        anyhow!("there is no cart called {}; choose one of {}", cart.display(), names.join(", "))
    })
}
