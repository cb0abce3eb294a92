//! What the window shows: a cart, or the launcher that it came from.

use std::ops::ControlFlow;

use anyhow::Result;
use recre8_desktop::{App, KeyMap, WindowOptions, WindowStats};
use recre8_machine::Picture;
use recre8_machine::shell::{Controls, Hotkey};

use super::interrupt;
use super::play::Play;
use super::shelf::{Choice, Shelf};
use crate::args::{RunArgs, WindowArgs};
use crate::terminal;

pub fn launcher(args: &WindowArgs, keys: KeyMap) -> Result<()> {
    let mut screens = Screens { shelf: Some(Shelf::new(keys.help())), play: None };
    open(&mut screens, args, keys)?;
    screens.play.map_or(Ok(()), Play::finish)
}

pub fn play(play: Play, args: &RunArgs, keys: KeyMap) -> Result<()> {
    let mut screens = Screens { shelf: None, play: Some(play) };
    let stats = open(&mut screens, &args.window, keys);
    let Some(play) = screens.play else { return stats.map(drop) };
    if let (Ok(stats), true) = (&stats, args.stats) {
        play.print_stats(stats.ticks.saturating_sub(1), stats.elapsed);
        terminal::output(format_args!("back end: {}", stats.backend));
    }
    // A window that failed part-way must not cost the play so far.
    let finished = if stats.is_ok() || play.ticks() > 0 { play.finish() } else { Ok(()) };
    stats.and(finished)
}

fn open(screens: &mut Screens, args: &WindowArgs, keys: KeyMap) -> Result<WindowStats> {
    let options = WindowOptions {
        scale: args.scale,
        fullscreen: args.fullscreen,
        backend: args.backend.into(),
        keys,
    };
    Ok(recre8_desktop::run(screens, options)?)
}

struct Screens {
    shelf: Option<Shelf>,
    play: Option<Play>,
}

impl App for Screens {
    fn tick(&mut self, controls: Controls) -> ControlFlow<()> {
        if let Some(play) = &mut self.play {
            if !play.is_over() {
                play.step(|session| session.tick(controls));
                if play.session().hotkeys_pressed().contains(Hotkey::Screenshot) {
                    play.save_screenshot();
                }
            }
            if play.is_over() {
                let Some(shelf) = &mut self.shelf else { return ControlFlow::Break(()) };
                shelf.resume(controls);
                // The error screen has already said what there was to say.
                let _ = self.play.take().map(Play::finish);
            }
        } else {
            match self.shelf.as_mut().and_then(|shelf| shelf.tick(controls)) {
                Some(Choice::Play(play)) => self.play = Some(*play),
                Some(Choice::Quit) => return ControlFlow::Break(()),
                None => {}
            }
        }
        if interrupt::requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn picture(&self) -> Picture {
        let playing = self.play.as_ref().map(|play| play.session().picture());
        playing.or_else(|| self.shelf.as_ref().map(Shelf::picture)).unwrap_or_default()
    }

    fn title(&self) -> String {
        self.play.as_ref().map_or("Recre8".into(), |play| format!("Recre8 - {}", play.title()))
    }
}
