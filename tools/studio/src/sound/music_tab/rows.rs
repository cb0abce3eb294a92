//! Draws the parts of a pattern's row.

use egui::{
    Align2, FontId, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
    pos2, remap, vec2,
};
use recre8_assets::sound::editing::PieceOutline;

use super::parts::timeline;
use crate::sound::icons::{INSTRUMENT_COLOR, WAVE_COLORS};
use crate::sound::project_sound::ProjectSound;
use crate::theme;

/// Above this, an effect on top of the music is likely to clip.
const LOUD: f32 = 0.8;

pub struct Look {
    pub is_chosen: bool,
    pub is_hovered: bool,
    pub is_silenced: bool,
    /// How far through it the music is.
    pub progress: Option<f32>,
}

/// Its name, over a sketch of the notes in the pattern's `samples`.
pub fn cell(
    painter: &Painter,
    sound: &ProjectSound,
    name: Option<&str>,
    rect: Rect,
    samples: u32,
    look: Look,
) {
    let mut painter = painter.with_clip_rect(rect);
    let fill = match name {
        _ if look.is_chosen => theme::CHOSEN,
        Some(_) => theme::BUTTON,
        None => theme::BAR,
    };
    painter.rect_filled(rect, 3.0, fill);
    if look.is_hovered {
        painter.rect_stroke(rect, 3.0, (1.0, theme::BLUE), StrokeKind::Inside);
    }
    if let Some(progress) = look.progress {
        painter.vline(egui::lerp(rect.x_range(), progress), rect.y_range(), (1.5, theme::ACCENT));
    }
    let Some(name) = name else { return };
    painter.multiply_opacity(if look.is_silenced { 0.35 } else { 1.0 });
    painter.text(
        rect.left_top() + vec2(5.0, 1.0),
        Align2::LEFT_TOP,
        name,
        FontId::proportional(12.0),
        theme::INK,
    );
    let Some(sfx) = sound.linked.effect(name).map(|it| &sound.linked.bank.sounds[usize::from(it)])
    else {
        return;
    };
    let heard = || sfx.notes.iter().filter(|note| note.volume > 0);
    let Some(first) = heard().next() else { return };
    let color = if first.custom { INSTRUMENT_COLOR } else { WAVE_COLORS[usize::from(first.wave)] };
    let (low, high) = heard().fold((first.pitch, first.pitch), |(low, high), it| {
        (low.min(it.pitch), high.max(it.pitch))
    });
    for (span, pitch) in timeline(sfx, samples) {
        let [left, right] =
            [span.min, span.max].map(|at| egui::lerp(rect.x_range(), at / samples as f32));
        let y = remap(
            pitch.into(),
            f32::from(low) - 0.5..=f32::from(high) + 0.5,
            rect.bottom() - 2.0..=rect.bottom() - 12.0,
        );
        painter.hline(left..=right, y, (1.5, color));
    }
}

/// The pattern's number, and a bracket round the loop. Returns whether it was clicked.
pub fn number(
    ui: &Ui,
    sound: &ProjectSound,
    piece: &PieceOutline,
    row: usize,
    rect: Rect,
    is_playing: bool,
) -> bool {
    let response = ui.interact(rect, ui.id().with(("play", row)), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("Play from pattern {}", row + 1))
    });
    let color = if is_playing {
        theme::ACCENT
    } else if response.hovered() {
        theme::BLUE
    } else {
        theme::QUIET
    };
    let painter = ui.painter();
    painter.text(
        rect.right_center() - vec2(4.0, 0.0),
        Align2::RIGHT_CENTER,
        row + 1,
        FontId::proportional(14.0),
        color,
    );

    // The cart's own flags, which have those that the text only implies.
    let first = sound.linked.piece(&piece.name).map_or(usize::MAX, usize::from);
    let patterns = sound.linked.bank.patterns.get(first..).unwrap_or_default();
    if let Some(pattern) = patterns.get(row) {
        let start = patterns[..=row].iter().rposition(|it| it.starts_loop());
        let end = start.and_then(|start| {
            (start..piece.rows.len().min(patterns.len())).find(|&at| patterns[at].loops_back())
        });
        let (x, y, stroke) = (rect.left() + 4.0, rect.center().y, Stroke::new(2.0, theme::GOOD));
        if end >= Some(row) {
            let top = if start == Some(row) { y - 6.0 } else { rect.top() - 2.0 };
            let bottom = if end == Some(row) { y + 7.0 } else { rect.bottom() };
            painter.vline(x, top..=bottom, stroke);
        }
        if pattern.starts_loop() {
            painter.hline(x - 1.0..=x + 6.0, y - 6.0, stroke);
            let arrow =
                vec![pos2(x + 5.0, y - 11.0), pos2(x + 12.0, y - 6.0), pos2(x + 5.0, y - 1.0)];
            painter.add(Shape::convex_polygon(arrow, theme::GOOD, Stroke::NONE));
        }
        if pattern.stops() || pattern.sounds() == [None; 4] {
            painter.rect_filled(
                Rect::from_center_size(pos2(x + 8.0, y + 6.0), vec2(8.0, 8.0)),
                0.0,
                theme::ERROR,
            );
        } else if pattern.loops_back() {
            painter.hline(x - 1.0..=x + 11.0, y + 7.0, stroke);
        }
    }
    let tip = "Click to play from here (Space). Green marks the loop, and red where the music ends. An empty pattern ends it too.";
    response.on_hover_text(tip).clicked()
}

/// How near the pattern comes to clipping, once that is known.
pub fn meter(ui: &Ui, row: usize, rect: Rect, peak: Option<f32>) {
    let Some(peak) = peak else { return };
    let text = if peak < 1.0 { format!("{:.0}%", (100.0 * peak).floor()) } else { "clips".into() };
    let color = if peak >= 1.0 {
        theme::ERROR
    } else if peak > LOUD {
        theme::WARNING
    } else {
        theme::GOOD
    };
    let bar = rect.with_min_y(rect.bottom() - 8.0).shrink(2.0);
    ui.painter().rect_filled(bar, 1.0, theme::WELL);
    ui.painter().rect_filled(bar.with_max_x(egui::lerp(bar.x_range(), peak)), 1.0, color);
    ui.painter().text(
        bar.left_top() - vec2(0.0, 2.0),
        Align2::LEFT_BOTTOM,
        &text,
        FontId::proportional(12.0),
        theme::QUIET,
    );
    let response = ui.interact(rect, ui.id().with(("peak", row)), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, format!("Peak of pattern {}: {text}", row + 1))
    });
    response.on_hover_text(
        "The pattern's loudest moment. At 100% it clips, so leave room for the game's effects.",
    );
}
