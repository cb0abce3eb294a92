//! What the window shows: a cart, or the launcher that it came from.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use recre8_desktop::{App, KeyMap, WindowOptions, WindowStats};
use recre8_machine::Picture;
use recre8_machine::shell::{Controls, KeyHelp};

use super::interrupt;
use super::options::Options;
use super::play::Play;
use super::reload::Reloader;
use super::shelf::{Choice, Shelf};
use super::sound::Sound;
use crate::args::{RunArgs, WindowArgs};
use crate::source::Loaded;
use crate::terminal::{self, AlreadyReported};

/// How much of a tick a catch-up may take, so that the window still answers.
const CATCH_UP_SLICE: Duration = Duration::from_millis(15);

pub fn launcher(shelf: Shelf, args: &WindowArgs, keys: KeyMap) -> Result<()> {
    let mut screens = Screens { shelf: Some(shelf), ..Screens::default() };
    open(&mut screens, args, keys)?;
    screens.play.map_or(Ok(()), Play::finish)
}

pub fn play(play: Play, reloader: Option<Reloader>, args: &RunArgs, keys: KeyMap) -> Result<()> {
    let mut screens = Screens { play: Some(play), reloader, ..Screens::default() };
    let stats = open(&mut screens, &args.window, keys);
    let Some(play) = screens.play else { return stats.map(drop) };
    if let (Ok(stats), true) = (&stats, args.stats) {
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

fn open(screens: &mut Screens, args: &WindowArgs, keys: KeyMap) -> Result<WindowStats> {
    screens.help = keys.help();
    let options = WindowOptions {
        scale: args.scale,
        fullscreen: args.fullscreen,
        backend: args.backend.into(),
        keys,
    };
    Ok(recre8_desktop::run(screens, options)?)
}

#[derive(Default)]
struct Screens {
    shelf: Option<Shelf>,
    play: Option<Play>,
    reloader: Option<Reloader>,
    sound: Sound,
    help: KeyHelp,
}

impl Screens {
    fn start(&mut self, cart: Loaded, held: Controls) {
        // The old cart's save must be on disk before the new one, which may be the same, reads it.
        self.stop();
        self.play = Some(Play::start(cart, Options::in_launcher(self.help.clone(), held)));
    }

    fn stop(&mut self) {
        self.reloader = None;
        if let Some(Err(error)) = self.play.take().map(Play::finish)
            && !error.is::<AlreadyReported>()
        {
            terminal::error(format_args!("{error:#}"));
        }
    }

    fn tick_screen(&mut self, controls: Controls) -> ControlFlow<()> {
        let Some(play) = &mut self.play else {
            match self.shelf.as_mut().and_then(|shelf| shelf.tick(controls)) {
                Some(Choice::Play(cart)) => self.start(*cart, controls),
                Some(Choice::Quit) => return ControlFlow::Break(()),
                None => {}
            }
            return ControlFlow::Continue(());
        };
        if let Some(build) = self.reloader.as_ref().and_then(Reloader::take_build) {
            play.reload(build);
        }
        if !play.is_over() {
            let start = Instant::now();
            play.step(|session| session.tick_while(controls, || start.elapsed() < CATCH_UP_SLICE));
            play.save_keepsakes();
        }
        if play.is_over() {
            let Some(shelf) = &mut self.shelf else { return ControlFlow::Break(()) };
            shelf.resume(controls);
            self.stop();
        }
        ControlFlow::Continue(())
    }
}

impl App for Screens {
    fn tick(&mut self, controls: Controls) -> ControlFlow<()> {
        self.tick_screen(controls)?;
        self.sound.tick(self.play.as_mut());
        if interrupt::requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn picture(&self) -> Picture {
        let playing = self.play.as_ref().map(|play| play.session().picture());
        playing.or_else(|| self.shelf.as_ref().map(Shelf::picture)).unwrap_or_default()
    }

    fn title(&self) -> String {
        self.play.as_ref().map_or("Recre8".into(), |play| format!("Recre8 - {}", play.title()))
    }

    fn file_dropped(&mut self, path: PathBuf) {
        match Loaded::from_file(&path) {
            Ok(cart) => self.start(cart, Controls::default()),
            Err(error) => {
                terminal::error(format_args!("{error:#}"));
                let cause = error.root_cause().to_string();
                match (&mut self.play, &mut self.shelf) {
                    (Some(play), _) => play.notify(cause),
                    (None, shelf) => shelf.iter_mut().for_each(|shelf| shelf.notify(cause.clone())),
                }
            }
        }
    }
}
