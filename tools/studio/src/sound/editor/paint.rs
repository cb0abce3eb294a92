//! Draws the grid.

use egui::{
    Align2, Color32, FontId, Painter, Rangef, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2,
};
use recre8::NOTES_PER_SOUND;
use recre8::host::bank::{Effect as Mark, MAX_VOLUME};
use recre8_assets::sound::editing::{Written, pitch_name};

use super::draft::Caret;
use super::layout::{Layout, PITCHES, Region};
use crate::sound::effect::{Effect, Extent};
use crate::sound::icons::{self, color_of};
use crate::theme;
use crate::widgets::icons::paint as paint_icon;

/// Arpeggios go by groups of this many notes, and so does most music.
const BEAT: usize = 4;
const LABEL: FontId = FontId::proportional(10.0);

/// Notes of other effects, to show faintly: where each begins and ends, in this effect's notes, and its pitch.
#[derive(Default)]
pub struct Backdrop(pub Vec<(Rangef, u8)>);

pub fn all(
    ui: &Ui,
    layout: &Layout,
    effect: &Effect,
    caret: &Caret,
    backdrop: &Backdrop,
    head: Option<u8>,
) {
    let painter = ui.painter_at(layout.whole);
    let grid = layout.rect(Region::Notes);
    let hovered = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(grid));
    let hovered = hovered.map(|at| (layout.index_at(at.x), layout.pitch_at(at.y)));
    paper(&painter, layout);
    piano(&painter, layout, hovered.map(|(_, pitch)| pitch));
    scroll_bar(&painter, layout, effect);

    let down = Rangef::new(grid.top(), layout.whole.bottom());
    let columns = |range| Rect::from_x_y_ranges(layout.columns(range), down);
    let marked = caret.selection_or_cursor();
    let strength = if caret.anchor.is_some() { 0.45 } else { 0.16 };
    painter.rect_filled(columns(marked), 0.0, theme::CHOSEN.gamma_multiply(strength));

    let inside = painter.with_clip_rect(grid);
    for &(span, pitch) in &backdrop.0 {
        let rect =
            Rect::from_x_y_ranges(layout.x(span.min)..=layout.x(span.max), layout.row(pitch));
        inside.rect_filled(rect.shrink(1.0), 1.0, theme::QUIET.gamma_multiply(0.2));
    }
    for (index, written) in
        effect.notes.iter().enumerate().filter(|(_, it)| **it != Written::default())
    {
        note(&inside, layout, written, index, effect.notes[..index].last());
        lanes(&painter, layout, written, index);
    }
    let unheard = columns(effect.extent.end().into()..NOTES_PER_SOUND);
    painter.rect_filled(unheard, 0.0, theme::PAPER.gamma_multiply(0.55));
    if effect.is_blank() {
        let hint = "Click to draw notes, or play them in with the keys Z to M and Q to P";
        painter.text(
            grid.center(),
            Align2::CENTER_CENTER,
            hint,
            FontId::proportional(14.0),
            theme::QUIET,
        );
    }
    ruler(&painter, layout, effect.extent, caret);
    if let Some((index, pitch)) = hovered {
        inside.rect_stroke(layout.cell(index, pitch), 1.0, (1.0, theme::INK), StrokeKind::Inside);
    }
    if let Some(index) = head.map(usize::from).filter(|&index| index < NOTES_PER_SOUND) {
        painter.rect_filled(columns(index..index + 1), 0.0, theme::ACCENT.gamma_multiply(0.15));
        painter.vline(layout.x(index as f32), down, (1.5, theme::ACCENT));
    }
}

fn is_black(pitch: u8) -> bool {
    matches!(pitch % 12, 1 | 3 | 6 | 8 | 10)
}

fn paper(painter: &Painter, layout: &Layout) {
    let lanes = [
        (Region::Notes, ""),
        (Region::Volumes, "vol"),
        (Region::Waves, "wave"),
        (Region::Effects, "effect"),
    ];
    for (region, label) in lanes {
        let rect = layout.rect(region);
        painter.rect_filled(rect, 0.0, theme::WELL);
        painter.text(
            rect.left_center() - vec2(4.0, 0.0),
            Align2::RIGHT_CENTER,
            label,
            LABEL,
            theme::QUIET,
        );
    }
    let across = layout.rect(Region::Notes).x_range();
    for pitch in layout.pitches.clone().map(|pitch| pitch as u8).filter(|&pitch| !is_black(pitch)) {
        painter.rect_filled(Rect::from_x_y_ranges(across, layout.row(pitch)), 0.0, theme::BAR);
        // Between two white keys there would be no edge.
        if let Some(color) =
            [(0, theme::LINE), (5, theme::WELL)].iter().find(|it| it.0 == pitch % 12)
        {
            painter.hline(across, layout.row(pitch).max - 0.5, (1.0, color.1));
        }
    }
    let down = Rangef::new(layout.rect(Region::Notes).top(), layout.whole.bottom());
    for index in 1..NOTES_PER_SOUND {
        let color = theme::LINE.gamma_multiply(if index % BEAT == 0 { 0.9 } else { 0.25 });
        painter.vline(layout.x(index as f32), down, (1.0, color));
    }
}

fn piano(painter: &Painter, layout: &Layout, hovered: Option<u8>) {
    let rect = layout.rect(Region::Piano);
    let painter = painter.with_clip_rect(rect);
    painter.rect_filled(rect, 0.0, Color32::from_rgb(0xc2, 0xc3, 0xc7));
    for pitch in layout.pitches.clone().map(|pitch| pitch as u8) {
        let key = Rect::from_x_y_ranges(rect.x_range(), layout.row(pitch));
        if is_black(pitch) {
            painter.hline(key.x_range(), key.center().y, (1.0, theme::QUIET));
            painter.rect_filled(key.with_max_x(key.center().x), 0.0, theme::WELL);
        } else if matches!(pitch % 12, 0 | 5) {
            painter.hline(key.x_range(), key.bottom(), (1.0, theme::QUIET));
        }
    }
    let octaves = layout.pitches.clone().filter(|pitch| pitch % 12 == 0).map(|pitch| pitch as u8);
    for pitch in octaves {
        let at = pos2(rect.right() - 2.0, layout.row(pitch).max + 1.0);
        painter.text(at, Align2::RIGHT_BOTTOM, pitch_name(pitch), LABEL, theme::WELL);
    }
    if let Some(pitch) = hovered {
        let tag = Rect::from_center_size(
            pos2(rect.center().x, layout.row(pitch).center()),
            vec2(rect.width(), 14.0),
        );
        painter.rect_filled(tag, 2.0, theme::ACCENT);
        painter.text(
            tag.center(),
            Align2::CENTER_CENTER,
            pitch_name(pitch),
            FontId::proportional(12.0),
            theme::WELL,
        );
    }
}

/// It has a mark for every note, so that none is lost out of sight.
fn scroll_bar(painter: &Painter, layout: &Layout, effect: &Effect) {
    let bar = layout.rect(Region::Scroll);
    let y = |pitch: f32| egui::remap(pitch, PITCHES as f32..=0.0, bar.y_range());
    painter.rect_filled(bar, 2.0, theme::WELL);
    let shown = y(layout.pitches.end as f32)..=y(layout.pitches.start as f32);
    painter.rect_filled(Rect::from_x_y_ranges(bar.x_range(), shown), 2.0, theme::LINE);
    for written in effect.notes.iter().filter(|it| it.note.volume > 0) {
        painter.hline(
            bar.x_range().shrink(2.0),
            y(f32::from(written.note.pitch) + 0.5),
            (2.0, color_of(written)),
        );
    }
}

fn note(
    painter: &Painter,
    layout: &Layout,
    written: &Written,
    index: usize,
    before: Option<&Written>,
) {
    let (note, cell) = (written.note, layout.cell(index, written.note.pitch));
    // With every pitch in sight, a row is too thin to see a note in.
    let cell = Rect::from_center_size(cell.center(), cell.size().max(vec2(0.0, 7.0)));
    let loudness = f32::from(note.volume) / f32::from(MAX_VOLUME);
    let color = theme::WELL.lerp_to_gamma(
        color_of(written),
        if note.volume == 0 { 0.25 } else { 0.8 + 0.2 * loudness },
    );
    let before = before.map(|it| it.note).filter(|it| it.volume > 0);
    let is_held = before.is_some_and(|it| {
        it.pitch == note.pitch && !matches!(it.effect, Mark::FadeOut | Mark::Drop)
    });
    if let Some(before) = before.filter(|_| note.effect == Mark::Slide) {
        let from = layout.cell(index - 1, before.pitch).right_center();
        painter.line_segment([from, cell.center()], Stroke::new(1.5, color));
    }
    let body =
        cell.shrink2(vec2(0.0, 0.5)).with_min_x(cell.left() + if is_held { -0.5 } else { 1.5 });
    let thin = Rect::from_center_size(body.center(), vec2(body.width(), body.height() / 4.0));
    let (left, right) = match note.effect {
        Mark::FadeIn => (thin, body),
        Mark::FadeOut => (body, thin),
        _ => (body, body),
    };
    let corners =
        vec![left.left_top(), right.right_top(), right.right_bottom(), left.left_bottom()];
    painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    if !is_held && left == right && cell.height() >= 9.0 && cell.width() >= 18.0 {
        painter.text(
            body.center(),
            Align2::CENTER_CENTER,
            pitch_name(note.pitch),
            FontId::proportional(9.5),
            Color32::BLACK,
        );
    }
}

fn lanes(painter: &Painter, layout: &Layout, written: &Written, index: usize) {
    let (note, color) = (written.note, color_of(written));
    let cell = |region| {
        Rect::from_x_y_ranges(layout.columns(index..index + 1), layout.rect(region).y_range())
    };
    let volume = cell(Region::Volumes).shrink2(vec2(3.0, 0.0));
    let top = volume.bottom() - volume.height() * f32::from(note.volume) / f32::from(MAX_VOLUME);
    painter.rect_filled(volume.with_min_y(top), 1.0, color.gamma_multiply(0.45));
    painter.text(volume.center_bottom(), Align2::CENTER_BOTTOM, note.volume, LABEL, theme::INK);
    let square = |region| {
        Rect::from_center_size(
            cell(region).center(),
            egui::Vec2::splat(cell(region).width().min(18.0)),
        )
    };
    match &written.instrument {
        Some(name) => {
            painter.text(
                cell(Region::Waves).center(),
                Align2::CENTER_CENTER,
                format!("{name:.3}"),
                LABEL,
                color,
            );
        }
        None => {
            paint_icon(painter, &icons::WAVES[usize::from(note.wave)], square(Region::Waves), color)
        }
    }
    if note.effect != Mark::None {
        paint_icon(
            painter,
            &icons::MARKS[note.effect as usize],
            square(Region::Effects),
            theme::QUIET,
        );
    }
}

fn ruler(painter: &Painter, layout: &Layout, extent: Extent, caret: &Caret) {
    let rect = layout.rect(Region::Ruler);
    let span = |range| Rect::from_x_y_ranges(layout.columns(range), rect.y_range());
    painter.rect_filled(rect, 0.0, theme::BAR);
    painter.rect_filled(span(0..extent.end().into()), 0.0, theme::BUTTON);
    painter.rect_filled(span(caret.selection_or_cursor()), 0.0, theme::CHOSEN);
    for index in (0..NOTES_PER_SOUND).step_by(BEAT) {
        painter.text(
            span(index..index + 1).center(),
            Align2::CENTER_CENTER,
            index,
            LABEL,
            theme::QUIET,
        );
    }
    let handle = |index: u8, inwards: f32, color: Color32| {
        let x = layout.x(index.into());
        painter.vline(x, rect.top()..=layout.whole.bottom(), (1.0, color.gamma_multiply(0.6)));
        let corners = vec![
            pos2(x, rect.top()),
            pos2(x + 7.0 * inwards, rect.center().y),
            pos2(x, rect.bottom()),
        ];
        painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    };
    match extent {
        Extent::Length(end) => handle(end, -1.0, theme::INK),
        Extent::Loop(start, end) => {
            painter.hline(
                layout.columns(start.into()..end.into()),
                rect.top() + 1.0,
                (2.0, theme::GOOD),
            );
            handle(start, 1.0, theme::GOOD);
            handle(end, -1.0, theme::GOOD);
        }
    }
}
