//! The list of a run's failures and goldens.

use egui::{
    Button, Color32, Key, Modifiers, RichText, ScrollArea, Sense, Ui, WidgetInfo, WidgetType,
};

use super::review::{Item, Review, Status, Subject};
use crate::files::Files;
use crate::theme;
use crate::widgets::{step, well};

/// Returns the item that was chosen. `follows` scrolls to the `current` one.
pub fn show(
    ui: &mut Ui,
    review: &Review,
    current: usize,
    follows: bool,
    files: &mut Files,
) -> Option<usize> {
    let next = current.checked_add_signed(step(ui, Modifiers::NONE, Key::ArrowUp, Key::ArrowDown));
    let mut chosen = next.filter(|&next| next != current && next < review.items.len());
    well(ui, |ui| {
        ScrollArea::vertical().id_salt("list").auto_shrink(false).animated(false).show(ui, |ui| {
            for (place, item) in review.items.iter().enumerate() {
                let (name, (state, color)) = (item.title(), state(item, files));
                let row = Button::selectable(place == current, &name)
                    .right_text(RichText::new(state).color(color))
                    .truncate()
                    .sense(Sense::CLICK)
                    .min_size([ui.available_width(), theme::ROW].into());
                let row = ui.add(row).on_hover_text(format!("From {}. (Up and Down)", item.test));
                row.widget_info(|| {
                    let label = format!("{name}: {state}");
                    WidgetInfo::selected(WidgetType::Button, true, place == current, label)
                });
                if row.clicked() {
                    chosen = Some(place);
                }
                if follows && place == current {
                    row.scroll_to_me(None);
                }
            }
        });
    });
    chosen
}

fn state<'a>(item: &'a Item, files: &mut Files) -> (&'a str, Color32) {
    let Subject::Change(change) = &item.subject else { return ("failed", theme::ERROR) };
    match change.status(files) {
        Status::Undecided => (&change.summary, theme::ACCENT),
        Status::Accepted => ("accepted", theme::GOOD),
        Status::Rejected => ("rejected", theme::QUIET),
        Status::Blocked(_) => ("can't be accepted", theme::WARNING),
    }
}
