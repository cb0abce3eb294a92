//! How the SDK's own values are saved. Stored saves hold these forms, so they never change.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::arcade::Motion;
use crate::menu::Confirm;
use crate::rng::Rng;
use crate::tank::Heading;
use crate::{Body, Color, Rect, SpriteId, Vec3};

macro_rules! saved_as {
    ($kind:ty, $form:ty, $to_form:expr, $from_form:expr) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let to_form: fn(&Self) -> $form = $to_form;
                to_form(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$form>::deserialize(deserializer).map($from_form)
            }
        }
    };
}

saved_as!(Rect, [f32; 4], |&Rect { x, y, w, h }| [x, y, w, h], |[x, y, w, h]| Self { x, y, w, h });
saved_as!(Body, (f32, f32), |body| body.pos(), |(x, y)| Self::new(x, y));
saved_as!(Color, u8, |color| color.index(), Self::new);
saved_as!(SpriteId, u8, |sprite| sprite.0, Self);
saved_as!(Heading, u16, |heading| heading.0, Self);
saved_as!(Confirm, u32, |confirm| confirm.quiet_ticks, |quiet_ticks| Self { quiet_ticks });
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
