//! Lays out the controls round an open picture.

use std::path::PathBuf;

use egui::{Align, Key, Label, Layout, Modifiers, RichText, Ui};

use super::animation::Animation;
use super::canvas::Canvas;
use super::clipboard::Clipboard;
use super::flags::Flags;
use super::names::Names;
use super::navigator::Navigator;
use super::open_picture::OpenPicture;
use super::place::Place;
use super::selection::Selection;
use super::swatches::Swatches;
use super::tools::{Tool, Tools};
use crate::area::{Area, each};
use crate::panel::Context;
use crate::sheet::CELL;
use crate::theme;
use crate::widgets::buttons::{self, ClipboardAction, ClipboardButtons};
use crate::widgets::{Control, arrow, bare, icons, pressed, pressed_delete, pressed_deselect};

/// Between groups of controls, in points.
const GAP: f32 = 10.0;

#[derive(Default)]
pub struct Editor {
    pub place: Place,
    pub tools: Tools,
    pub clipboard: Clipboard,
    /// The area that the tools were last used on.
    worked: Area,
    canvas: Canvas,
    swatches: Swatches,
    navigator: Navigator,
    names: Names,
    flags: Flags,
    animation: Animation,
}

impl Editor {
    /// What stands beside the canvas. Returns another picture to open.
    pub fn show_details(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        open: &mut OpenPicture,
    ) -> Option<PathBuf> {
        // The file may have shrunk.
        self.place.area = self.place.area.inside(open.art.whole);
        let other = self.navigator.show(ui, open, &mut self.place);
        ui.add_space(GAP);
        self.names.show(ui, cx, open, &mut self.place);
        let sprites = self.place.sprites(&open.art);
        if !sprites.is_empty() && open.manifest_problem.is_none() {
            ui.add_space(GAP);
            self.flags.show(ui, cx, open, &sprites);
        }
        ui.add_space(GAP);
        self.animation.show(ui, cx, open, &mut self.place);
        other
    }

    pub fn show_canvas(&mut self, ui: &mut Ui, cx: &mut Context, open: &mut OpenPicture) {
        self.tools.selection.follow(open);
        self.follow_place(open);
        self.follow_keys(ui, cx, open);
        bare(egui::Panel::left("tools")).exact_size(theme::ROW + 8.0).show(ui, |ui| {
            ui.add_space(theme::ROW + 6.0);
            self.tools.show(ui);
        });
        ui.horizontal_wrapped(|ui| {
            self.place.show_sizes(ui, &open.art);
            let grid = buttons::GRID.control("Show lines between pixels and cells.");
            self.canvas.hides_grid ^= grid.on(!self.canvas.hides_grid).show(ui);
            ui.add_space(GAP);
            self.transform(ui, cx, open);
            ui.add_space(GAP);
            self.copy_and_paste(ui, cx, open);
        });
        bare(egui::Panel::bottom("colours")).show(ui, |ui| {
            ui.add_space(8.0);
            egui::Frame::new()
                .inner_margin(2)
                .show(ui, |ui| self.swatches.show(ui, cx, open, &mut self.tools));
            ui.horizontal(|ui| {
                self.swatches.show_buttons(ui, cx, open, self.tools.color);

                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.status(ui, open));
            });
        });
        self.follow_place(open);
        let onion = self.animation.onion_skin(open, &self.place);
        let hovered = self.canvas.hovered;
        self.canvas.show(ui, cx, open, &mut self.tools, self.place.area, onion);
        if self.canvas.hovered != hovered {
            ui.ctx().request_repaint();
        }
    }

    fn follow_place(&mut self, open: &OpenPicture) {
        self.place.area = self.place.area.inside(open.art.whole);
        if std::mem::replace(&mut self.worked, self.place.area) != self.place.area {
            self.tools.reset();
        }
    }

    fn follow_keys(&mut self, ui: &Ui, cx: &mut Context, open: &mut OpenPicture) {
        let arrow = arrow(ui, Modifiers::NONE);
        let (selection, area) = (&mut self.tools.selection, self.place.area);
        match selection.area().zip(arrow) {
            Some((selected, arrow)) => {
                selection.move_to(cx, open, area, each(|n| selected.corner[n] + arrow[n]))
            }
            None => self.place.follow_keys(ui, &open.art, arrow),
        }
        if pressed(ui, Modifiers::COMMAND, Key::A) {
            (*selection, self.tools.tool) = (Selection::of(area), Tool::Select);
        } else if selection.area().is_some() && pressed_deselect(ui) {
            *selection = Selection::default();
        }
    }

    fn transform(&mut self, ui: &mut Ui, cx: &mut Context, open: &mut OpenPicture) {
        let (selection, area, can_edit) =
            (&mut self.tools.selection, self.place.area, open.art.refusal.is_none());
        for (axis, button) in [buttons::FLIP_X, buttons::FLIP_Y].into_iter().enumerate() {
            let flip = button.control("Flip the selection, or all that is on the canvas.");
            if flip.enabled(can_edit).show(ui) {
                selection.flip(cx, open, area, axis);
            }
        }
        let turn =
            buttons::TURN.control("Turn the selection clockwise, or all that is on the canvas.");
        if turn.enabled(can_edit).show(ui) {
            selection.turn(cx, open, area);
        }
    }

    fn copy_and_paste(&mut self, ui: &mut Ui, cx: &mut Context, open: &mut OpenPicture) {
        let (area, can_edit) = (self.place.area, open.art.refusal.is_none());
        let paste_tip = "Paste a picture from here or from another program, in the cart's colours.";
        let what = "the selection, or all that is on the canvas";
        let action = ClipboardButtons { what, paste_tip, can_copy: true, can_edit }.show(ui);
        let cuts = action == Some(ClipboardAction::Cut);
        if cuts || action == Some(ClipboardAction::Copy) {
            let block = self.tools.selection.pixels(&open.art, area);
            self.clipboard.copy(cx, &open.art, &block);
        }
        if action == Some(ClipboardAction::Paste)
            && let Some(block) = self.clipboard.paste(cx, &open.art)
        {
            if (0..2).any(|n| block.size[n] > area.size[n]) {
                let size = Area::of_size(each(|n| block.size[n].max(area.size[n])))
                    .snapped([CELL; 2])
                    .size;
                self.place.area.size = size;
                self.follow_place(open);
            }
            self.tools.selection.paste(cx, open, self.place.area, block);
            self.tools.tool = Tool::Select;
        }
        let erase = Control::new("Erase all", "Erase the selection, or all that is on the canvas.")
            .icon(&icons::BIN);
        if erase.key(Key::Delete).enabled(can_edit).show(ui) || cuts || pressed_delete(ui) {
            self.tools.selection.erase(cx, open, area);
        }
    }

    /// From the right.
    fn status(&mut self, ui: &mut Ui, open: &OpenPicture) {
        self.canvas.pan_zoom.buttons(ui);
        let area = self.place.area;
        let [width, height] = self.tools.selection.area().unwrap_or(area).size;
        let at = self.canvas.hovered.map(|point| each(|n| point[n] - area.corner[n]));
        let at = at.map(|[x, y]| format!("{x}, {y}   ")).unwrap_or_default();
        ui.add(Label::new(RichText::new(format!("{at}{width}x{height}")).weak()).truncate());
        if let Some(refusal) = open.art.refusal {
            ui.add(Label::new(RichText::new(refusal).color(theme::WARNING)).truncate());
        }
    }
}
