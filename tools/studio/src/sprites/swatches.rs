//! The 16 colours to paint with, and the dialog that changes one.

use egui::color_picker::{Alpha, color_picker_color32};
use egui::{Color32, Key, Modifiers, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use recre8_assets::editing::{Rgb, from_hex, hex};

use super::open_picture::OpenPicture;
use super::tools::{Tool, Tools};
use super::{recolor, texture};
use crate::panel::Context;
use crate::theme;
use crate::widgets::{Answer, Control, TextField, ask, problem, step};

const HEIGHT: f32 = 32.0;
const GAP: f32 = 3.0;
/// With a larger one, the dialog would not fit in the smallest window.
const PICKER_SIDE: f32 = 270.0;

#[derive(Default)]
pub struct Swatches {
    change: Option<Change>,
}

struct Change {
    slot: u8,
    color: Rgb,
    typed: String,
    problem: Option<String>,
}

impl Swatches {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        open: &mut OpenPicture,
        tools: &mut Tools,
    ) {
        let choices = Vec::from_iter([None].into_iter().chain((0..16).map(Some)));
        let current = tools.color.map_or(0, |color| usize::from(color) + 1);
        let by = step(ui, Modifiers::NONE, Key::OpenBracket, Key::CloseBracket);
        let next = (current as isize + by).rem_euclid(choices.len() as isize);
        let mut chosen = (by != 0).then_some(choices[next as usize]);
        let width =
            ((ui.available_width() + GAP) / choices.len() as f32 - GAP).floor().clamp(8.0, 48.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for &choice in &choices {
                let response = swatch(ui, open, choice, width, choice == tools.color);
                chosen = chosen.or(response.clicked().then_some(choice));
                if response.double_clicked() {
                    self.begin(open, choice);
                }
            }
        });
        if let Some(color) = chosen {
            tools.color = color;
            if matches!(tools.tool, Tool::Eraser | Tool::Picker) {
                tools.tool = Tool::Pencil;
            }
        }
        self.dialog(ui, cx);
    }

    pub fn show_buttons(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        open: &mut OpenPicture,
        color: Option<u8>,
    ) {
        let change = Control::new(
            "Change colour",
            "Change the chosen colour in the palette, and in all the art.",
        );
        if change.key(Key::C).enabled(color.is_some()).show(ui) {
            self.begin(open, color);
        }
        let tip = "Colour 0 is transparent in a picture with no clear pixels. Make those pixels clear, so that colour 0 can be painted.";
        let free = Control::new("Allow black", tip).shortcut(Modifiers::SHIFT, Key::B);
        if open.art.hides_black && open.art.refusal.is_none() && free.show(ui) {
            let mut art = open.art.clone();
            art.free_black();
            open.save(cx, "allowing black", art);
        }
    }

    fn begin(&mut self, open: &OpenPicture, slot: Option<u8>) {
        self.change = slot.map(|slot| {
            let color = open.art.colors.palette[usize::from(slot)];
            Change { slot, color, typed: hex(color), problem: None }
        });
    }

    fn dialog(&mut self, ui: &Ui, cx: &mut Context) {
        let Some(change) = &mut self.change else { return };
        let title = format!("Change colour {}", change.slot);
        let Some(answer) = ask(ui, &title, "Apply", |ui| change.fields(ui)) else { return };
        if answer == Answer::Accepted {
            change.problem = recolor::recolor(cx, change.slot, change.color).err();
        }
        if answer == Answer::Cancelled || change.problem.is_none() {
            self.change = None;
        }
    }
}

impl Change {
    /// Returns whether what is typed is a colour.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        ui.weak("Every picture that has it is repainted. The 16 colours are then kept in a palette file.");
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| self.picker(ui));
            TextField::new("Hex", "Six hex digits, as in #1d2b53.").show(ui, &mut self.typed);
        });
        if let Some(why) = &self.problem {
            problem(ui, why);
        }
        let typed = from_hex(self.typed.trim());
        self.color = typed.unwrap_or(self.color);
        typed.is_some()
    }

    fn picker(&mut self, ui: &mut Ui) {
        ui.set_width(PICKER_SIDE);
        ui.spacing_mut().slider_width = PICKER_SIDE;
        let mut picked = theme::color(self.color);
        if color_picker_color32(ui, &mut picked, Alpha::Opaque) {
            self.color = [picked.r(), picked.g(), picked.b()];
            self.typed = hex(self.color);
        }
    }
}

fn swatch(
    ui: &mut Ui,
    open: &OpenPicture,
    color: Option<u8>,
    width: f32,
    is_chosen: bool,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::CLICK);
    let rgb = color.map(|color| open.art.colors.palette[usize::from(color)]);
    let is_hidden = color.is_none_or(|color| open.art.hides(color));
    let painter = ui.painter();
    texture::checks(painter, rect, texture::CHECK);
    if let Some(rgb) = rgb {
        painter.rect_filled(
            if is_hidden { rect.split_top_bottom_at_fraction(0.5).0 } else { rect },
            0,
            theme::color(rgb),
        );
    }
    if is_chosen {
        painter.rect_stroke(rect, 0, Stroke::new(2.0, Color32::BLACK), StrokeKind::Inside);
        painter.rect_stroke(rect, 0, Stroke::new(2.0, theme::INK), StrokeKind::Outside);
    } else {
        painter.rect_stroke(
            rect,
            0,
            Stroke::new(1.0, if response.hovered() { theme::BLUE } else { theme::LINE }),
            StrokeKind::Inside,
        );
    }
    let label = color.map_or("Transparent".into(), |color| format!("Colour {color}"));
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &label));
    let about = match rgb {
        None => "Erase with any tool.".into(),
        Some(rgb) if is_hidden => format!("{}, which is transparent in this picture.", hex(rgb)),
        Some(rgb) => hex(rgb),
    };
    response.on_hover_text(format!("{label} ([ and ]): {about}"))
}
