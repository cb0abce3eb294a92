//! A mouse and keys for the studio's real window.

use std::path::Path;

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use recre8_studio::{Studio, Tab};

use crate::support::display::{Display, Window};
use crate::support::project::target_folder;

/// The room that a harness leaves round what it shows.
const MARGIN: f32 = 8.0;

pub fn display() -> Display {
    Display::start_with(&["-screen", "0", "1280x720x24"])
}

pub struct Hands<'a> {
    pub window: Window<'a>,
    display: &'a Display,
    /// A second studio on the same files, which is only asked where things are.
    pub twin: Harness<'static, Studio>,
}

impl<'a> Hands<'a> {
    pub fn open(display: &'a Display, project: &Path) -> Self {
        let mut edit = display.command(env!("CARGO_BIN_EXE_recre8"));
        edit.arg("edit").arg(project).env("CARGO_TARGET_DIR", target_folder());
        edit.envs(std::env::vars_os().filter(|(name, _)| name == "HOME"));
        let window = display.open_command(&mut edit);
        let twin = Harness::builder().with_size([1280.0 + 2.0 * MARGIN, 720.0 + 2.0 * MARGIN]);
        let twin = twin
            .build_ui_state(|ui, studio: &mut Studio| studio.show(ui), Studio::offline(project));
        Self { window, display, twin }
    }

    pub fn keys(&self, keys: &str) {
        self.display.xdotool(&format!("key {keys}"));
    }

    /// Presses Ctrl and the tab's number.
    pub fn go_to(&mut self, tab: Tab) {
        self.keys(&format!("ctrl+{}", tab as u8 + 1));
        self.twin.state_mut().tab = tab;
    }

    /// The pixel of the window that is these shares of the way across and down a widget.
    pub fn place(&mut self, label: &str, across: f32, down: f32) -> (usize, usize) {
        self.twin.run_steps(3);
        let at = self.twin.get_by_label(label).rect().lerp_inside([across, down]);
        in_window(at.x, at.y)
    }

    pub fn click(&mut self, label: &str) {
        let place = self.place(label, 0.5, 0.5);
        self.drag(place, place);
    }

    pub fn drag(&self, (x0, y0): (usize, usize), (x1, y1): (usize, usize)) {
        let to = |x, y| format!("mousemove --window {} {x} {y}", self.window.id);
        self.display.xdotool(&format!("{} mousedown 1 {} mouseup 1", to(x0, y0), to(x1, y1)));
    }
}

/// A point of the twin, as a pixel of the window.
pub fn in_window(x: f32, y: f32) -> (usize, usize) {
    ((x - MARGIN) as usize, (y - MARGIN) as usize)
}
