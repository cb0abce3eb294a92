use crate::{Button, Buttons};

/// Which buttons do what. Each is a set, and any button of it will do. The d-pad steers.
///
/// ```
/// # use recre8::{platformer::*, *};
/// let mut hero = Platformer::new(vec2(8.0, 8.0), Preset::Classic);
/// hero.controls.jump = Button::A | Button::Up;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Controls {
    /// A, unless changed.
    pub jump: Buttons,
    /// B, unless changed.
    pub dash: Buttons,
    /// X, unless changed.
    pub grab: Buttons,
    /// Y, unless changed.
    pub sprint: Buttons,
}

impl Default for Controls {
    fn default() -> Self {
        let [jump, dash, grab, sprint] =
            [Button::A, Button::B, Button::X, Button::Y].map(Into::into);
        Self { jump, dash, grab, sprint }
    }
}

/// One tick's buttons, as the abilities ask about them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Intent {
    /// -1, 0 or 1.
    pub(super) x: f32,
    /// -1, 0 or 1.
    pub(super) y: f32,
    pub(super) jump: bool,
    pub(super) grab: bool,
    pub(super) sprint: bool,
    /// The buttons that went down on this tick.
    pub(super) pressed: Buttons,
}

impl Controls {
    pub(super) fn read(self, held: Buttons, before: Buttons) -> Intent {
        Intent {
            x: held.horizontal() as f32,
            y: held.vertical() as f32,
            jump: held.intersects(self.jump),
            grab: held.intersects(self.grab),
            sprint: held.intersects(self.sprint),
            pressed: held - before,
        }
    }
}
