//! Two sounds and their difference, as a bar for each second.

use egui::{Align2, Color32, Rect, Sense, TextStyle, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::candidate::GoldenName;
use super::comparison::{MAX_SECONDS, Pair, Second};
use super::screens::{CAPTIONS, CHANGED};
use crate::theme;
use crate::widgets::heading;

const WIDEST_BAR: f32 = 60.0;
const DIFFERENCE_HEIGHT: f32 = 20.0;
/// What the three captions, the difference and the times take.
const FIXED_HEIGHT: f32 = 110.0;

pub fn show(ui: &mut Ui, pair: &Pair<Second>) {
    let count = pair.places().clamp(1, MAX_SECONDS);
    let width = (ui.available_width() / count as f32).min(WIDEST_BAR);
    let height = ((ui.available_height() - FIXED_HEIGHT) / 2.0).max(DIFFERENCE_HEIGHT);
    let expected = pair.expected.as_deref().unwrap_or_default();
    let loudest = expected.iter().chain(&pair.actual).map(Second::peak).max().unwrap_or(0).max(1);
    let lane =
        |ui: &mut Ui, caption: &str, height: f32, bar: &dyn Fn(usize) -> Option<(f32, Color32)>| {
            heading(ui, caption);
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, caption));
            ui.painter().rect_filled(rect, 3, theme::WELL);
            for (second, (share, color)) in
                (0..count).filter_map(|second| Some((second, bar(second)?)))
            {
                let middle = pos2(rect.left() + (second as f32 + 0.5) * width, rect.center().y);
                let size = vec2((width - 2.0).max(width * 0.75), (share * (height - 8.0)).max(2.0));
                ui.painter().rect_filled(Rect::from_center_size(middle, size), 0, color);
            }
            if let Some(pointer) = response.hover_pos() {
                response.on_hover_text_at_pointer(describe(
                    pair,
                    ((pointer.x - rect.left()) / width) as usize,
                ));
            }
            rect
        };
    let peak = |seconds: &[Second], at: usize| {
        let color = if pair.differs_at(at) { theme::WARNING } else { theme::BLUE };
        Some((f32::from(seconds.get(at)?.peak()) / f32::from(loudest), color))
    };
    let first = lane(ui, CAPTIONS[0], height, &|at| peak(expected, at));
    if let Err(why) = &pair.expected {
        ui.place(first, egui::Label::new(egui::RichText::new(why).weak()));
    }
    lane(ui, CAPTIONS[1], height, &|at| peak(&pair.actual, at));
    let last = lane(ui, CAPTIONS[2], DIFFERENCE_HEIGHT, &|at| {
        pair.differs_at(at).then_some((1.0, CHANGED))
    });

    let step = [1, 5, 10, 30].into_iter().find(|&step| step as f32 * width >= 40.0).unwrap_or(60);
    for second in (0..count).step_by(step) {
        let at = last.left_bottom() + vec2(second as f32 * width, 3.0);
        let font = TextStyle::Small.resolve(ui.style());
        ui.painter().text(at, Align2::LEFT_TOP, format!("{second} s"), font, theme::QUIET);
    }
}

fn describe(pair: &Pair<Second>, at: usize) -> String {
    let peak = |second: Option<&Second>| {
        second.map_or("nothing".into(), |it| format!("a peak of {}%", it.peak()))
    };
    let (expected, actual) = (peak(pair.expected_at(at)), peak(pair.actual.get(at)));
    match pair.differs_at(at) {
        true if expected == actual => format!("After {at} s: another sound, also with {actual}"),
        true => format!("After {at} s: expected {expected}, heard {actual}"),
        false => format!("After {at} s: {actual}"),
    }
}

pub fn explain(ui: &mut Ui, golden: &GoldenName) {
    ui.weak("Each bar is the peak of one second. A golden keeps only that and a hash, so the expected sound can't be played.");
    ui.weak("To hear the actual one, open it in the game and let time go on, or play this file:");
    let path = egui::RichText::new(golden.candidate_path().display().to_string()).monospace();
    ui.add(egui::Label::new(path).selectable(true));
}
