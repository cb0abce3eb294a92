use super::Panel;
use crate::{Color, Context, Sound, TextStyle};

/// The space between a panel's edge and what is on it.
pub(super) const PADDING: f32 = 5.0;

/// How a game's menus and dialogue look and sound.
///
/// ```
/// use recre8::ui::{Menu, Panel, Theme};
/// use recre8::*;
///
/// const PAPER: Theme = Theme::new()
///     .panel(Panel::new(Color::PEACH).border(Color::BROWN))
///     .text(TextStyle::new(Color::BLACK))
///     .accent(Color::RED);
///
/// let menu = Menu::new(Rect::new(24.0, 40.0, 80.0, 60.0)).theme(PAPER);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Theme {
    pub(super) panel: Panel,
    pub(super) text: TextStyle,
    pub(super) accent: Color,
    pub(super) dim: Color,
    pub(super) move_sound: Option<Sound>,
    pub(super) choose_sound: Option<Sound>,
}

impl Theme {
    /// White and yellow on dark blue, and silent.
    pub const fn new() -> Self {
        Self {
            panel: Panel::new(Color::DARK_BLUE).border(Color::LIGHT_GRAY).rounded(),
            text: TextStyle::new(Color::WHITE),
            accent: Color::YELLOW,
            dim: Color::LAVENDER,
            move_sound: None,
            choose_sound: None,
        }
    }

    /// What lies behind the text.
    pub const fn panel(mut self, panel: Panel) -> Self {
        self.panel = panel;
        self
    }

    /// The text's font, colour and shadow. Leave it aligned to the left.
    pub const fn text(mut self, style: TextStyle) -> Self {
        self.text = style;
        self
    }

    /// The colour of the selected row, the arrows and a speaker's name.
    pub const fn accent(mut self, color: Color) -> Self {
        self.accent = color;
        self
    }

    /// The colour of headings, and of the empty part of a slider or a toggle.
    pub const fn dim(mut self, color: Color) -> Self {
        self.dim = color;
        self
    }

    /// What is heard when a selection or a slider moves or a page turns, and when something is chosen.
    ///
    /// ```
    /// # use recre8::{ui::Theme, *};
    /// const BLIP: Sound = Sound::new(SoundId(0));
    /// const THEME: Theme = Theme::new().sounds(BLIP.volume(0.5), BLIP.transpose(12));
    /// ```
    pub const fn sounds(mut self, moved: Sound, chosen: Sound) -> Self {
        (self.move_sound, self.choose_sound) = (Some(moved), Some(chosen));
        self
    }

    /// The height of a capital letter.
    pub(super) fn text_height(&self, ctx: &Context) -> f32 {
        ctx.text_size("A", self.text).1 as f32
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::new()
    }
}

pub(super) fn play(ctx: &mut Context, sound: Option<Sound>) {
    if let Some(sound) = sound {
        ctx.play_sound(sound);
    }
}
