use crate::save::saved_as;
use crate::timing::ticks;
use crate::{Buttons, Context, MAX_PLAYERS};

/// Freezes the game for a moment, to give a blow its weight. Presses that come in that moment are
/// kept, and the game sees them on its next tick.
///
/// ```
/// # use recre8::{scene::HitStop, *};
/// # fn update(hit_stop: &mut HitStop, sword_landed: bool, ctx: &mut Context) {
/// if hit_stop.tick(ctx) {
///     return;
/// }
/// // The game moves here.
/// if sword_landed {
///     hit_stop.freeze(0.08);
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HitStop {
    ticks_left: u32,
    missed: [Buttons; MAX_PLAYERS],
}

impl HitStop {
    /// Freezes the next `seconds`, unless a longer freeze is under way.
    pub fn freeze(&mut self, seconds: f32) {
        self.ticks_left = self.ticks_left.max(ticks(seconds));
    }

    /// Whether the next tick is frozen.
    #[must_use]
    pub const fn is_frozen(&self) -> bool {
        self.ticks_left > 0
    }

    /// Call it before the game moves. Returns whether to skip this tick.
    #[must_use = "the game must skip the tick itself"]
    pub fn tick(&mut self, ctx: &mut Context) -> bool {
        let is_frozen = self.is_frozen();
        self.ticks_left = self.ticks_left.saturating_sub(1);
        for (missed, player) in self.missed.iter_mut().zip(1..) {
            if is_frozen {
                *missed |= ctx.player(player).presses();
            } else if !missed.is_empty() {
                ctx.set_pad(player, ctx.player(player).with_presses(core::mem::take(missed)));
            }
        }
        is_frozen
    }
}

saved_as!(
    HitStop,
    (u32, [u8; MAX_PLAYERS]),
    |it| (it.ticks_left, it.missed.map(Buttons::bits)),
    |(ticks_left, bits)| Self { ticks_left, missed: bits.map(Buttons::from_bits) }
);
