//! Two screens and their difference, side by side: whole, and close up.

use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, ColorImage, Key, Pos2, Rect, Response, Sense, Stroke, StrokeKind, TextStyle,
    TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use recre8_assets::editing::hex;
use recre8_machine::{Rgb, SCREEN_PIXELS, SIDE};

use super::comparison::Pair;
use crate::theme;
use crate::widgets::Control;

pub const CAPTIONS: [&str; 3] = ["Expected", "Actual", "Difference"];
/// The console's red.
pub const CHANGED: Color32 = Color32::from_rgb(0xff, 0x00, 0x4d);
const CAPTION_HEIGHT: f32 = 18.0;
const GAP: f32 = 8.0;
/// The side of the close-up, in the game's pixels.
const CLOSE_UP: usize = 20;

pub struct Screens {
    /// A new golden has only the actual one.
    textures: [Option<TextureHandle>; 3],
    /// The pixel whose colours are told.
    focus: usize,
    /// The close-up's top left pixel.
    corner: [usize; 2],
    /// The pixels that have been in a close-up since [`Self::next_difference`] last came round.
    seen: Vec<bool>,
}

impl Screens {
    pub fn new(ui: &Ui, pair: &Pair<Rgb>) -> Self {
        let texture = |color: &dyn Fn(usize) -> Color32| {
            let image = ColorImage::new([SIDE; 2], (0..SCREEN_PIXELS).map(color).collect());
            ui.ctx().load_texture("golden", image, TextureOptions::NEAREST)
        };
        let difference = |at: usize| match pair.differs_at(at) {
            true => CHANGED,
            false => Color32::from_gray((theme::color(pair.actual[at]).intensity() * 90.0) as u8),
        };
        let expected = pair.expected.as_ref().ok();
        let textures = [
            expected.map(|expected| texture(&|at| theme::color(expected[at]))),
            Some(texture(&|at| theme::color(pair.actual[at]))),
            expected.map(|_| texture(&difference)),
        ];
        let first = (0..SCREEN_PIXELS).find(|&at| pair.differs_at(at));
        let focus = first.unwrap_or((SCREEN_PIXELS + SIDE) / 2);
        Self { textures, focus, corner: corner_for(pair, focus), seen: vec![false; SCREEN_PIXELS] }
    }

    pub fn show_whole(&mut self, ui: &mut Ui, pair: &Pair<Rgb>) {
        let mut room = ui.available_rect_before_wrap();
        room.min.y += CAPTION_HEIGHT;
        for (place, rect) in three_squares(ui, room, SIDE).into_iter().enumerate() {
            let (font, caption) = (TextStyle::Small.resolve(ui.style()), CAPTIONS[place]);
            let at = rect.left_top() - vec2(0.0, 4.0);
            ui.painter().text(at, Align2::LEFT_BOTTOM, caption.to_uppercase(), font, theme::QUIET);
            let response =
                self.picture(ui, place, rect, Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0)));
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, caption));
            if let (0, Err(why)) = (place, &pair.expected) {
                ui.place(
                    rect.shrink(GAP),
                    egui::Label::new(egui::RichText::new(why).weak()).wrap(),
                );
            }
            if self.textures[place].is_none() {
                continue;
            }
            let part = self.part();
            let frame = Rect::from_min_max(
                rect.lerp_inside(part.min.to_vec2()),
                rect.lerp_inside(part.max.to_vec2()),
            );
            outline(ui, frame, theme::ACCENT);
            if let Some(pointer) = response.interact_pointer_pos() {
                let pixel = (pointer - rect.min) / rect.width() * SIDE as f32;
                let [x, y] = [pixel.x, pixel.y].map(|along| (along as usize).min(SIDE - 1));
                (self.focus, self.corner) = (y * SIDE + x, corner_round([x, y]));
                ui.ctx().request_repaint();
            }
            response.on_hover_text("Click or drag to move the close-up.");
        }
    }

    pub fn show_close_up(&mut self, ui: &mut Ui, pair: &Pair<Rgb>) {
        ui.horizontal(|ui| {
            let next = Control::new(
                "Next difference",
                "Move the close-up to pixels that it has not shown.",
            );
            if next.key(Key::N).enabled(pair.expected.is_ok()).show(ui) {
                self.next_difference(pair);
            }

            let was = pair.expected_at(self.focus).filter(|_| pair.differs_at(self.focus));
            let was = was.map(|&color| format!(", and was {}", hex(color))).unwrap_or_default();
            let (x, y) = (self.focus % SIDE, self.focus / SIDE);
            ui.weak(format!("Pixel {x}, {y} is {}{was}", hex(pair.actual[self.focus])));
        });
        let squares = three_squares(ui, ui.available_rect_before_wrap(), CLOSE_UP);
        for (place, rect) in squares.into_iter().enumerate() {
            self.picture(ui, place, rect, self.part());
            let side = rect.width() / CLOSE_UP as f32;
            let [x, y] = [self.focus % SIDE - self.corner[0], self.focus / SIDE - self.corner[1]];
            let pixel =
                Rect::from_min_size(rect.min + vec2(x as f32, y as f32) * side, Vec2::splat(side));
            if self.textures[place].is_some() {
                outline(ui, pixel, theme::ACCENT);
            }
        }
    }

    fn picture(&self, ui: &mut Ui, place: usize, rect: Rect, part: Rect) -> Response {
        let painter = ui.painter();
        match &self.textures[place] {
            Some(texture) => painter.image(texture.id(), rect, part, Color32::WHITE),
            None => painter.rect_filled(rect, 0, theme::BAR),
        };
        outline(ui, rect, theme::LINE);
        ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG)
    }

    fn next_difference(&mut self, pair: &Pair<Rgb>) {
        let [left, top] = self.corner;
        for y in top..top + CLOSE_UP {
            self.seen[y * SIDE + left..][..CLOSE_UP].fill(true);
        }
        let mut differences = (0..SCREEN_PIXELS).filter(|&at| pair.differs_at(at));
        match differences.clone().find(|&at| !self.seen[at]) {
            Some(unseen) => self.focus = unseen,
            None => {
                self.focus = differences.next().unwrap_or(self.focus);
                self.seen.fill(false);
            }
        }
        self.corner = corner_for(pair, self.focus);
    }

    /// The close-up, in a screen whose side is 1.
    fn part(&self) -> Rect {
        let corner = Pos2::from(self.corner.map(|along| along as f32));
        Rect::from_min_size(corner, Vec2::splat(CLOSE_UP as f32)) / SIDE as f32
    }
}

fn outline(ui: &Ui, rect: Rect, color: Color32) {
    ui.painter().rect_stroke(rect, 0, Stroke::new(1.0, color), StrokeKind::Outside);
}

fn corner_round(middle: [usize; 2]) -> [usize; 2] {
    middle.map(|middle| middle.saturating_sub(CLOSE_UP / 2).min(SIDE - CLOSE_UP))
}

/// A close-up that has `focus`, and is centred on the differences near it.
fn corner_for(pair: &Pair<Rgb>, focus: usize) -> [usize; 2] {
    let place = |at: usize| [at % SIDE, at / SIDE];
    let is_near = |other: &[usize; 2]| {
        other.iter().zip(place(focus)).all(|(one, another)| one.abs_diff(another) < CLOSE_UP - 2)
    };
    let near = (focus..SCREEN_PIXELS).filter(|&at| pair.differs_at(at)).map(place).filter(is_near);
    corner_round([0, 1].map(|axis| {
        let along = near.clone().chain([place(focus)]).map(|pixel| pixel[axis]);
        along.clone().min().unwrap_or(0).midpoint(along.max().unwrap_or(0) + 1)
    }))
}

/// How much of `room` the whole screens use.
pub fn height(ui: &Ui, room: Vec2) -> f32 {
    let room = Rect::from_min_size(Pos2::ZERO, room).with_min_y(CAPTION_HEIGHT);
    three_squares(ui, room, SIDE)[0].bottom() + 2.0
}

/// The largest that fit in a row, with the same whole number of the monitor's pixels to each of `pixels`.
fn three_squares(ui: &Ui, room: Rect, pixels: usize) -> [Rect; 3] {
    let (density, room) = (ui.pixels_per_point(), room.shrink(1.0));
    let most = ((room.width() - 2.0 * GAP) / 3.0).min(room.height());
    let side = (most * density / pixels as f32).floor().max(1.0) * pixels as f32 / density;
    let step = side + ((room.width() - 3.0 * side) / 2.0).max(GAP);
    [0.0, 1.0, 2.0].map(|place| {
        let corner = room.min + vec2(place * step, 0.0);
        Rect::from_min_size(corner.round_to_pixels(density), Vec2::splat(side))
    })
}
