//! All of the play so far, as a bar to drag.

use egui::{
    Align, Layout, Rect, RichText, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::link::Game;
use super::view::{Build, Request, View};
use crate::theme;

const HEIGHT: f32 = 18.0;
/// The room at each end for the marks.
const INSET: f32 = 4.0;

pub fn show(ui: &mut Ui, game: &Game, view: &View) {
    let status = &view.status;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, "Time"));
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * INSET, 6.0));
    let x_of = |place: u32| track.left() + track.width() * place as f32 / status.end.max(1) as f32;

    let painter = ui.painter();
    painter.rect_filled(track, 2, theme::BUTTON);
    painter.rect_filled(track.with_max_x(x_of(status.now)), 2, theme::CHOSEN);
    let checkpoints = status.checkpoints.iter().map(|&place| (place, theme::GOOD));
    for (place, color) in checkpoints.chain(view.crashes.iter().map(|&place| (place, theme::ERROR)))
    {
        let (x, top) = (x_of(place), rect.top());
        let corners = vec![pos2(x - INSET, top), pos2(x + INSET, top), pos2(x, track.center().y)];
        painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }
    painter.vline(x_of(status.now), track.y_range().expand(4.0), (3.0, theme::ACCENT));

    if let Some(at) = response.interact_pointer_pos() {
        let share = ((at.x - track.left()) / track.width()).clamp(0.0, 1.0);
        // Before the first tick nothing has been drawn.
        let place = ((share * status.end as f32).round() as u32).max(1);
        if place != status.now || !status.is_frozen {
            game.send(Request::Seek(place));
        }
    }
    response.on_hover_text(
        "Drag to any moment of the play. Green marks are checkpoints, and red ones are crashes.",
    );
    caption(ui, game, view);
}

fn caption(ui: &mut Ui, game: &Game, view: &View) {
    let size = vec2(ui.available_width(), 14.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(RichText::new(format!("frame {}", view.status.frame)).monospace());
        if let Some(used) = view.status.budget_used {
            let color = if used > 0.75 { theme::ERROR } else { theme::QUIET };
            ui.label(
                RichText::new(format!("budget {:.0}%", 100.0 * used)).monospace().color(color),
            );
        }
        let keys = ui.ctx().format_shortcut(&egui::KeyboardShortcut::new(
            egui::Modifiers::COMMAND,
            egui::Key::Enter,
        ));
        let (words, color) = match view.build {
            Build::Running => ("Building".into(), theme::WARNING),
            _ if game.has_focus => (format!("Playing; {keys} to edit"), theme::ACCENT),
            _ => (format!("Click it or {keys} to play"), theme::QUIET),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(words).small().color(color))
        });
    });
}
