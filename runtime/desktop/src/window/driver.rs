//! All of a window that is not its platform's. A back end feeds it keys and the time, and does what
//! it asks. Ticks come from the clock alone, so a hidden window plays on.

use std::ops::ControlFlow;
use std::time::Instant;

use recre8_machine::Picture;
use recre8_machine::devices::{Clock, Devices};
use recre8_machine::shell::{Hotkey, TickControls};

use super::{Backend, WindowStats};
use crate::App;
use crate::input::{KeyMap, Pads};

pub struct Driver<'a> {
    pub app: &'a mut dyn App,
    pub devices: Devices,
    pads: Pads,
    clock: Clock,
    /// The clock starts with the first tick, so that opening the window is not a stall.
    start: Option<Instant>,
    picture: Picture,
    title: String,
    fullscreen_held: bool,
    /// As the back end last said.
    pub is_fullscreen: bool,
    shows_cursor: bool,
    stats: WindowStats,
}

/// What a back end has to do after some ticks.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub redraw: bool,
    pub title: Option<String>,
    pub toggle_fullscreen: bool,
    pub show_cursor: Option<bool>,
    pub set_typing: Option<bool>,
}

impl<'a> Driver<'a> {
    pub fn new(app: &'a mut dyn App, backend: Backend, keys: KeyMap, pads: Pads) -> Self {
        Self {
            devices: keys.into_devices(),
            pads,
            clock: Clock::default(),
            start: None,
            picture: app.picture(),
            title: app.title(),
            fullscreen_held: false,
            is_fullscreen: false,
            shows_cursor: true,
            stats: WindowStats { backend, ..WindowStats::default() },
            app,
        }
    }

    /// Runs the ticks that are due. `Break` means that the app has ended.
    pub fn advance(&mut self, now: Instant) -> ControlFlow<(), Changes> {
        let elapsed = now - *self.start.get_or_insert(now);
        let mut changes = Changes::default();
        let due = self.clock.take_due(elapsed);
        if due == 0 {
            return ControlFlow::Continue(changes);
        }
        self.stats.elapsed = elapsed;
        self.stats.ticks_dropped = self.clock.dropped();
        self.pads.poll(&mut self.devices);
        if let Some(help) = self.devices.take_changed_help() {
            self.app.keys_changed(help);
        }
        for _ in 0..due {
            let mut controls = self.devices.tick();
            changes.toggle_fullscreen ^= self.take_fullscreen_press(&mut controls);
            self.stats.ticks += 1;
            self.app.tick_with(&controls)?;
        }

        self.follow_input_mode(&mut changes);
        let picture = self.app.picture();
        changes.redraw = picture != self.picture;
        self.picture = picture;
        let title = self.app.title();
        if title != self.title {
            self.title = title;
            changes.title = Some(self.title());
        }
        ControlFlow::Continue(changes)
    }

    fn follow_input_mode(&mut self, changes: &mut Changes) {
        let mode = self.app.input_mode();
        if mode.is_typing != self.devices.is_typing() {
            self.devices.set_typing(mode.is_typing);
            changes.set_typing = Some(mode.is_typing);
        }
        // A cart can't draw its own cursor in the black around the screen.
        let is_drawn_by_cart = mode.hides_cursor && self.devices.mouse.is_over_screen();
        let is_in_the_way = self.is_fullscreen && !mode.uses_pointer;
        let shows_cursor = !is_drawn_by_cart && !is_in_the_way;
        if std::mem::replace(&mut self.shows_cursor, shows_cursor) != shows_cursor {
            changes.show_cursor = Some(shows_cursor);
        }
    }

    fn take_fullscreen_press(&mut self, controls: &mut TickControls) -> bool {
        let held = controls.hotkeys.contains(Hotkey::Fullscreen);
        controls.hotkeys.remove(Hotkey::Fullscreen);
        !std::mem::replace(&mut self.fullscreen_held, held) && held
    }

    /// When to call [`advance`](Self::advance) again.
    pub fn next_deadline(&self) -> Instant {
        self.start.map_or_else(Instant::now, |start| start + self.clock.next_deadline())
    }

    /// The title, less the control characters that a platform would refuse.
    pub fn title(&self) -> String {
        recre8_files::printable(&self.title)
    }

    /// The picture to draw, which is counted as shown.
    pub fn show(&mut self) -> &Picture {
        self.stats.frames_shown += 1;
        &self.picture
    }

    /// For a window that has had to fall back on another.
    pub fn set_backend(&mut self, backend: Backend) {
        self.stats.backend = backend;
    }

    pub fn stats(&self) -> WindowStats {
        self.stats
    }
}
