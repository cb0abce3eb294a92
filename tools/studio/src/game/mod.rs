//! The running game, and its panel.

mod builds;
mod buttons;
mod link;
mod log;
mod runner;
mod screen;
mod time_bar;
mod view;

use egui::{Frame, Ui};
pub use link::Game;
use recre8_machine::{Picked, SIDE};

use crate::panel::Context;
use crate::theme;
use screen::Screen;

const MARGIN: f32 = 8.0;
/// The screen is shown three times enlarged, until the panel's edge is dragged.
const USUAL_WIDTH: f32 = 3.0 * SIDE as f32 + 2.0 * MARGIN;
/// What is left for the editor, however far the edge is dragged.
const MIN_EDITOR_WIDTH: f32 = 480.0;

/// The game's side of the window.
#[derive(Default)]
pub(crate) struct GamePanel {
    screen: Screen,
    shows_shapes: bool,
}

impl GamePanel {
    /// Returns the art that was picked from the picture.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Picked> {
        let view = cx.game.next_view();
        let widest = (ui.available_width() - MIN_EDITOR_WIDTH).max(USUAL_WIDTH);
        let panel =
            egui::Panel::left("game").default_size(USUAL_WIDTH).size_range(USUAL_WIDTH..=widest);
        let shown =
            panel.frame(Frame::new().fill(theme::BAR).inner_margin(MARGIN)).show(ui, |ui| {
                self.screen.show(ui, cx.game, &view);
                ui.add_enabled_ui(view.picture.is_some(), |ui| {
                    time_bar::show(ui, cx.game, &view);
                    buttons::show(
                        ui,
                        cx.game,
                        &view,
                        &mut self.shows_shapes,
                        &mut self.screen.is_picking,
                    );
                });
                log::show(ui, cx.game, &view);
            });
        let pressed_at =
            ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_pressed()));
        if pressed_at.is_some_and(|at| !shown.response.rect.contains(at)) || view.picked.is_some() {
            cx.game.set_focus(false);
        }
        if view.picked == Some(Picked::default()) {
            cx.warn("No sprite or map was drawn there");
            return None;
        }
        view.picked
    }
}
