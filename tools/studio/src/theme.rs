//! The studio's look, in the console's colours.

use egui::{Color32, CornerRadius, FontId, Stroke, TextStyle, Theme, Visuals, vec2};

/// Behind pictures and grids.
pub const WELL: Color32 = Color32::from_rgb(0x0a, 0x10, 0x20);
/// Behind the bars and the game.
pub const BAR: Color32 = Color32::from_rgb(0x11, 0x1d, 0x35);
/// Behind an editor.
pub const PAPER: Color32 = Color32::from_rgb(0x17, 0x24, 0x44);
/// A button at rest.
pub const BUTTON: Color32 = Color32::from_rgb(0x26, 0x37, 0x66);
/// Borders and grid lines.
pub const LINE: Color32 = Color32::from_rgb(0x30, 0x42, 0x72);
/// Text.
pub const INK: Color32 = Color32::from_rgb(0xff, 0xf1, 0xe8);
/// Text that matters less.
pub const QUIET: Color32 = Color32::from_rgb(0xa9, 0xa8, 0xc0);
/// Behind what is chosen.
pub const CHOSEN: Color32 = Color32::from_rgb(0x06, 0x5a, 0xb5);
/// Cursors, selections and play heads.
pub const ACCENT: Color32 = Color32::from_rgb(0xff, 0xec, 0x27);
/// Marks and links.
pub const BLUE: Color32 = Color32::from_rgb(0x29, 0xad, 0xff);
/// What went well.
pub const GOOD: Color32 = Color32::from_rgb(0x00, 0xe4, 0x36);
/// What may not be meant.
pub const WARNING: Color32 = Color32::from_rgb(0xff, 0xa3, 0x00);
/// What failed.
pub const ERROR: Color32 = Color32::from_rgb(0xff, 0x6e, 0x59);

/// The height of a button.
pub const ROW: f32 = 26.0;

/// One of a cart's colours.
pub fn color([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn apply(window: &egui::Context) {
    window.set_theme(Theme::Dark);
    window.style_mut_of(Theme::Dark, |style| {
        style.visuals = visuals();
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 4.0);
        style.spacing.interact_size.y = ROW;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.text_styles.extend([
            (TextStyle::Heading, FontId::proportional(18.0)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Small, FontId::proportional(11.5)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
    });
}

fn visuals() -> Visuals {
    let mut visuals = Visuals::dark();
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PAPER, BAR, WELL);
    (visuals.faint_bg_color, visuals.code_bg_color) = (BAR, WELL);
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.hyperlink_color) =
        (WARNING, ERROR, BLUE);
    visuals.weak_text_color = Some(QUIET);
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.selection.bg_fill = CHOSEN;
    visuals.selection.stroke = Stroke::new(1.0, INK);
    visuals.slider_trailing_fill = true;
    // A cursor that blinks would have the window drawn twice a second.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill, border) in [
        (&mut widgets.noninteractive, PAPER, LINE),
        (&mut widgets.inactive, BUTTON, Color32::TRANSPARENT),
        (&mut widgets.hovered, LINE, BLUE),
        (&mut widgets.active, CHOSEN, BLUE),
        (&mut widgets.open, LINE, LINE),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        (state.bg_stroke, state.fg_stroke) = (Stroke::new(1.0, border), Stroke::new(1.0, INK));
        (state.corner_radius, state.expansion) = (CornerRadius::same(3), 0.0);
    }
    visuals
}
