//! Running the screens in a window, and writing the play's files however that window ends.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use recre8_desktop::{App, KeyMap, WindowOptions, WindowStats};
use recre8_files::terminal;
use recre8_machine::shell::{Controls, KeyHelp, TickControls};
use recre8_machine::{InputMode, Picture};

use crate::picker::Picker;
use crate::play::Play;
use crate::screens::{Builds, Screens};
use crate::settings::{Settings, WindowSettings};

thread_local! {
    /// When the X server dies, Xlib calls `exit` in the middle of a call. That drops this thread's locals
    /// and nothing on its stack, so they are kept here.
    static SCREENS: RefCell<Screens> = RefCell::default();
}

pub fn launcher(picker: Picker, settings: &WindowSettings, keys: KeyMap) -> Result<()> {
    SCREENS.with_borrow_mut(|screens| screens.picker = Some(picker));
    let stats = open(settings, keys);
    let play = SCREENS.take().play.take();
    stats.and(play.map_or(Ok(()), Play::finish))
}

pub fn play(play: Play, builds: Option<Builds>, settings: &Settings, keys: KeyMap) -> Result<()> {
    SCREENS.with_borrow_mut(|screens| (screens.play, screens.builds) = (Some(play), builds));
    let stats = open(&settings.window, keys);
    let Some(play) = SCREENS.take().play.take() else { return stats.map(drop) };
    if let Ok(stats) = &stats
        && settings.stats
    {
        play.print_stats(stats.ticks.saturating_sub(1), stats.elapsed);
        terminal::output(format_args!(
            "ticks dropped: {}\nback end: {}",
            stats.ticks_dropped, stats.backend
        ));
    }
    // A window that failed part-way must not cost the play so far.
    let finished = if stats.is_ok() || play.ticks() > 0 { play.finish() } else { Ok(()) };
    stats.and(finished)
}

fn open(settings: &WindowSettings, keys: KeyMap) -> Result<WindowStats> {
    let &WindowSettings { scale, fullscreen, backend } = settings;
    let options = WindowOptions { scale, fullscreen, backend: backend.into(), keys };
    Ok(recre8_desktop::run(&mut Window, options)?)
}

struct Window;

impl App for Window {
    fn tick(&mut self, controls: Controls) -> ControlFlow<()> {
        self.tick_with(&controls.into())
    }

    fn tick_with(&mut self, controls: &TickControls) -> ControlFlow<()> {
        SCREENS.with_borrow_mut(|screens| screens.tick(controls))
    }

    fn keys_changed(&mut self, help: KeyHelp) {
        SCREENS.with_borrow_mut(|screens| screens.set_help(help));
    }

    fn picture(&self) -> Picture {
        SCREENS.with_borrow(Screens::picture)
    }

    fn input_mode(&self) -> InputMode {
        SCREENS.with_borrow(Screens::input_mode)
    }

    fn title(&self) -> String {
        SCREENS.with_borrow(Screens::title)
    }

    fn icon(&self) -> Option<Picture> {
        SCREENS.with_borrow(Screens::icon)
    }

    fn file_dropped(&mut self, path: PathBuf) {
        SCREENS.with_borrow_mut(|screens| screens.open_file(&path));
    }

    fn terminating(&mut self) {
        SCREENS.with_borrow_mut(Screens::stop);
    }
}
