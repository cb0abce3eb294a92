//! The game's picture, and the pointer over it.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{
    ColorImage, CursorIcon, Event, Key, Modifiers, Pos2, Rect, Response, Sense, StrokeKind,
    TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use recre8_machine::{Picture, PointerButton, SIDE};

use super::link::Game;
use super::view::{Build, Request, View};
use crate::theme;
use crate::widgets::{POINTS_A_NOTCH, paint_texture, pressed};

/// The height that is left for the controls and the log.
const ROOM_BELOW: f32 = 200.0;

#[derive(Default)]
pub struct Screen {
    /// Whether the next click picks art.
    pub is_picking: bool,
    shown: Option<(Arc<Picture>, TextureHandle)>,
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, game: &mut Game, view: &View) {
        let density = ui.pixels_per_point();
        let room = ui.available_width().min(ui.available_height() - ROOM_BELOW);
        let side = ((room + 0.5) * density / SIDE as f32).floor().max(1.0) * SIDE as f32 / density;
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), side));
        let corner = (row.center() - Vec2::splat(side / 2.0)).round_to_pixels(density);
        let rect = Rect::from_min_size(corner, Vec2::splat(side));
        let response = ui.interact(rect, ui.id().with("screen"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "The game"));

        self.paint(ui, rect, view);
        let border = if game.has_focus { theme::ACCENT } else { theme::LINE };
        ui.painter().rect_stroke(rect, 0, (2.0, border), StrokeKind::Outside);
        if view.picture.is_some() {
            self.take_input(ui, &response, game, view);
        }
    }

    fn paint(&mut self, ui: &mut Ui, rect: Rect, view: &View) {
        let Some(picture) = &view.picture else {
            ui.painter().rect_filled(rect, 0, theme::WELL);
            let words = match view.build {
                Build::Running => {
                    "Building the game. The first time takes a minute.\nThe editors work meanwhile."
                }
                _ => "The game starts once it builds.\nThe editors work meanwhile.",
            };
            let label = egui::Label::new(egui::RichText::new(words).color(theme::QUIET))
                .halign(egui::Align::Center);
            ui.place(rect, label);
            return;
        };
        let image = || ColorImage::new([SIDE; 2], picture.rgb().map(theme::color).collect());
        let (shown, texture) = self.shown.get_or_insert_with(|| {
            (picture.clone(), ui.ctx().load_texture("game", image(), TextureOptions::NEAREST))
        });
        if !Arc::ptr_eq(shown, picture) {
            *shown = picture.clone();
            texture.set(image(), TextureOptions::NEAREST);
        }
        paint_texture(ui.painter(), texture.id(), rect);
    }

    fn take_input(&mut self, ui: &Ui, response: &Response, game: &mut Game, view: &View) {
        if pressed(ui, Modifiers::COMMAND, Key::Enter) {
            game.set_focus(!game.has_focus);
        }
        let to_screen = |at: Pos2| (at - response.rect.min) * SIDE as f32 / response.rect.width();
        let uses_pointer = view.input_mode.uses_pointer;
        let picks = self.is_picking || ui.input(|input| input.modifiers.alt);
        if picks && response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        if (picks && response.clicked()) || (!uses_pointer && response.secondary_clicked()) {
            let at = to_screen(response.interact_pointer_pos().unwrap_or_default());
            let [x, y] = [at.x, at.y].map(|at| at.min(SIDE as f32 - 1.0) as u8);
            game.send(Request::Pick(x, y));
            self.is_picking = false;
        } else if !picks {
            if response.is_pointer_button_down_on() || response.clicked() {
                game.set_focus(true);
            }
            // In a game that has no pointer, the click that takes the focus would bring up a hint.
            if game.has_focus && uses_pointer {
                pass_pointer(ui, game, to_screen);
            }
            if game.has_focus && view.input_mode.hides_cursor && response.hovered() {
                ui.ctx().set_cursor_icon(CursorIcon::None);
            }
        }
    }
}

fn pass_pointer(ui: &Ui, game: &Game, to_screen: impl Fn(Pos2) -> Vec2) {
    let mouse = &mut game.devices().mouse;
    for event in ui.input(|input| input.events.clone()) {
        if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } = event {
            mouse.move_to(to_screen(pos).x.into(), to_screen(pos).y.into());
        }
        match event {
            Event::PointerButton { button, pressed, .. } => match button {
                egui::PointerButton::Primary => mouse.set_button(PointerButton::Left, pressed),
                egui::PointerButton::Secondary => mouse.set_button(PointerButton::Right, pressed),
                egui::PointerButton::Middle => mouse.set_button(PointerButton::Middle, pressed),
                _ => {}
            },
            Event::PointerGone => mouse.leave(),
            Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => {
                mouse.scroll(delta.y / POINTS_A_NOTCH)
            }
            Event::MouseWheel { delta, .. } => mouse.scroll(delta.y),
            _ => {}
        }
    }
}
