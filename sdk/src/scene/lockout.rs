use crate::save::saved_as;
use crate::{Buttons, Context, MAX_PLAYERS};

/// Hides A, B, X and Y from the game until they are let go, so that the press which closed one screen
/// doesn't act on the next. [`Scenes`](super::Scenes) has one of its own.
///
/// ```
/// # use recre8::{scene::Lockout, *};
/// # fn update(lockout: &mut Lockout, is_reading: &mut bool, ctx: &mut Context) {
/// lockout.tick(ctx);
/// if *is_reading && ctx.just_pressed(Button::A) {
///     *is_reading = false;
///     lockout.lock(ctx); // This press is not a jump too.
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lockout {
    hidden: [Buttons; MAX_PLAYERS],
}

impl Lockout {
    /// Hides the buttons that are held now, on every pad, from this call on.
    pub fn lock(&mut self, ctx: &mut Context) {
        self.hidden = [Buttons::ALL - Buttons::DPAD; MAX_PLAYERS];
        self.tick(ctx);
    }

    /// Whether a button is still hidden.
    pub(crate) fn is_locked(&self) -> bool {
        self.hidden != [Buttons::NONE; MAX_PLAYERS]
    }

    /// Call it first on each tick. For the rest of the tick, `ctx` answers as if those buttons were up.
    pub fn tick(&mut self, ctx: &mut Context) {
        for (hidden, player) in self.hidden.iter_mut().zip(1..) {
            if !hidden.is_empty() {
                ctx.set_pad(player, ctx.player(player).without(*hidden));
                *hidden = *hidden & ctx.real_pad(player).buttons_down();
            }
        }
    }
}

saved_as!(Lockout, [u8; MAX_PLAYERS], |it| it.hidden.map(Buttons::bits), |bits| Self {
    hidden: bits.map(Buttons::from_bits)
});
