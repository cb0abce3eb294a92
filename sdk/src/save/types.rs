//! How the SDK's own values are saved. Stored saves hold these forms, so they never change.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::arcade::Motion;
use crate::rng::Rng;
use crate::tank::Heading;
use crate::timing::{Ease, Stopwatch, Timer, Tween};
use crate::{Body, Color, Rect, SpriteId, Vec3};

macro_rules! saved_as {
    ($kind:ty, $form:ty, $to_form:expr, $from_form:expr) => {
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let to_form: fn(&Self) -> $form = $to_form;
                serde::Serialize::serialize(&to_form(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$form as serde::Deserialize>::deserialize(deserializer).map($from_form)
            }
        }
    };
}
pub(crate) use saved_as;

saved_as!(Rect, [f32; 4], |&Rect { x, y, w, h }| [x, y, w, h], |[x, y, w, h]| Self { x, y, w, h });
saved_as!(Body, (f32, f32), |body| body.pos(), |(x, y)| Self::new(x, y));
saved_as!(Color, u8, |color| color.index(), Self::new);
saved_as!(SpriteId, u8, |sprite| sprite.0, Self);
saved_as!(Heading, u16, |heading| heading.0, Self);
saved_as!(Rng, u64, |rng| rng.state, |state| Self { state });
saved_as!(
    Motion,
    (Vec3, (i32, i32), Vec3, Vec3, bool),
    |&Motion { pos, pixel, thrust, environment, on_floor }| (
        pos,
        pixel,
        thrust,
        environment,
        on_floor
    ),
    |(pos, pixel, thrust, environment, on_floor)| Self {
        pos,
        pixel,
        thrust,
        environment,
        on_floor
    }
);
saved_as!(Stopwatch, u32, |time| time.ticks(), Self::from_ticks);
saved_as!(Timer, [u32; 2], |it| [it.left, it.length], |[left, length]| Self { left, length });
saved_as!(Ease, usize, |&ease| ease as usize, |n| Self::ALL.get(n).copied().unwrap_or_default());

impl<T: Serialize> Serialize for Tween<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.from, &self.to, self.timer, self.ease).serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Tween<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (from, to, timer, ease) = Deserialize::deserialize(deserializer)?;
        Ok(Self { from, to, timer, ease })
    }
}
