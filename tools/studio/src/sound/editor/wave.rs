//! One cycle of an instrument's wave, to draw on.

use egui::{Pos2, Rect, Sense, Ui, WidgetInfo, WidgetType, remap_clamp};

use super::draft::Draft;
use crate::sound::effect::SAMPLES;
use crate::sound::icons::INSTRUMENT_COLOR;
use crate::theme;

/// `stroke` is where the pointer was on the last frame. Returns whether the wave has changed.
pub fn show(ui: &mut Ui, draft: &mut Draft, stroke: &mut Option<Pos2>) -> bool {
    let Some(old) = draft.effect.samples else { return false };
    ui.weak(
        "Drag to draw one cycle of the wave. Other effects find it beside their waves, under @.",
    );
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Wave"));
    let (across, down) = (0.0..=SAMPLES as f32, f32::from(i8::MAX)..=f32::from(i8::MIN));
    let mut samples = old;
    let at = response.interact_pointer_pos();
    if let Some((from, to)) = stroke.or(at).zip(at) {
        let [first, last] = [from, to].map(|it| {
            (remap_clamp(it.x, rect.x_range(), across.clone()) as usize).min(SAMPLES - 1)
        });
        for (index, sample) in
            samples.iter_mut().enumerate().take(first.max(last) + 1).skip(first.min(last))
        {
            let along = if first == last {
                1.0
            } else {
                index.abs_diff(first) as f32 / last.abs_diff(first) as f32
            };
            *sample =
                remap_clamp(from.lerp(to, along).y, rect.y_range(), down.clone()).round() as i8;
        }
        draft.change("drawing a wave").samples = Some(samples);
    }
    *stroke = at.filter(|_| response.is_pointer_button_down_on());

    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 0.0, theme::WELL);
    painter.hline(rect.x_range(), rect.center().y, (1.0, theme::LINE));
    for (index, sample) in samples.into_iter().enumerate() {
        let [left, right] =
            [index, index + 1].map(|edge| remap_clamp(edge as f32, across.clone(), rect.x_range()));
        let y = remap_clamp(sample.into(), down.clone(), rect.y_range());
        let bar = Rect::from_two_pos([left + 1.0, rect.center().y].into(), [right - 1.0, y].into());
        painter.rect_filled(bar, 0.0, INSTRUMENT_COLOR.gamma_multiply(0.25));
        painter.hline(bar.x_range(), y, (3.0, INSTRUMENT_COLOR));
    }
    samples != old
}
