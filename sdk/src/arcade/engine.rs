use alloc::string::String;
use core::fmt;

use super::{Actor, Arcade, Backend, Null};
use crate::Vec3;
use crate::collide::Tiles;

/// Either of the SDK's back ends, chosen while the game runs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Engine {
    /// Moves nothing.
    Null(Null),
    /// Arcade physics.
    Arcade(Arcade),
}

impl Engine {
    /// Builds a back end from names and values, such as the properties of a level. Names that don't
    /// start with `physics.` are passed over.
    ///
    /// | name | value | default |
    /// |---|---|---|
    /// | `physics.engine` | `arcade` or `null` | `arcade` |
    /// | `physics.gravity.x`, `.y`, `.z` | positive pulls left, down, and away from the camera | 0 |
    /// | `physics.drag.x`, `.y`, `.z` | see [`Arcade::drag`] | 0 |
    /// | `physics.max_timestep` | see [`Arcade::max_timestep`] | 0.05 |
    ///
    /// ```
    /// # use recre8::arcade::*;
    /// let engine = Engine::from_properties([("physics.gravity.y", "900"), ("title", "Caves")])?;
    /// let world = World::new(engine);
    /// # Ok::<(), PropertyError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// For an unknown engine, an unknown `physics.` name or a bad number.
    pub fn from_properties(
        properties: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self, PropertyError> {
        let (mut arcade, mut null) = (Arcade::new(), false);
        let (mut gravity, mut drag) = (Vec3::ZERO, Vec3::ZERO);
        for (name, value) in properties {
            let (name, value) = (name.as_ref(), value.as_ref());
            let error = |advice| PropertyError { name: name.into(), value: value.into(), advice };
            let parsed = value.trim().parse::<f32>().ok().filter(|number| number.is_finite());
            let number = || parsed.ok_or_else(|| error("write a number, such as 9.5"));
            let size = || {
                let size = parsed.filter(|&number| number >= 0.0);
                size.ok_or_else(|| error("write a number that is 0 or more, such as 0.05"))
            };
            match name.strip_prefix("physics.") {
                None => {}
                Some("engine") if matches!(value, "null" | "arcade") => null = value == "null",
                Some("engine") => return Err(error(r#"choose "arcade" or "null""#)),
                Some("gravity.x") => gravity.x = 0.0 - number()?,
                Some("gravity.y") => gravity.y = number()?,
                Some("gravity.z") => gravity.z = 0.0 - number()?,
                Some("drag.x") => drag.x = size()?,
                Some("drag.y") => drag.y = size()?,
                Some("drag.z") => drag.z = size()?,
                Some("max_timestep") => arcade = arcade.max_timestep(size()?),
                Some(_) => {
                    return Err(error(
                        "after \"physics.\" comes engine, gravity.x|y|z, drag.x|y|z or max_timestep",
                    ));
                }
            }
        }
        Ok(if null { Self::Null(Null) } else { Self::Arcade(arcade.gravity(gravity).drag(drag)) })
    }

    fn backend(&mut self) -> &mut dyn Backend {
        match self {
            Self::Null(null) => null,
            Self::Arcade(arcade) => arcade,
        }
    }
}

impl Backend for Engine {
    fn timestep_limit(&self) -> f32 {
        match self {
            Self::Null(null) => null.timestep_limit(),
            Self::Arcade(arcade) => arcade.timestep_limit(),
        }
    }

    fn apply_gravity(&mut self, actor: &mut Actor, dt: f32) -> Vec3 {
        self.backend().apply_gravity(actor, dt)
    }

    fn move_actor(&mut self, actor: &mut Actor, delta: Vec3, tiles: &dyn Tiles) {
        self.backend().move_actor(actor, delta, tiles);
    }

    fn collide(&mut self, actors: &[Actor], layers: u32, report: &mut dyn FnMut(usize, usize)) {
        self.backend().collide(actors, layers, report);
    }
}

/// A property that [`Engine::from_properties`] can't use. Its message quotes the name and the value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PropertyError {
    name: String,
    value: String,
    advice: &'static str,
}

impl fmt::Display for PropertyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the property {:?} can't be set to {:?}: {}", self.name, self.value, self.advice)
    }
}

impl core::error::Error for PropertyError {}
