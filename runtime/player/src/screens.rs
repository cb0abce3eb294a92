//! What the window shows: a cart, or the launcher that it came from.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::Receiver;

use anyhow::Result;
use recre8_files::terminal;
use recre8_machine::shell::{Controls, KeyHelp, TickControls};
use recre8_machine::{InputMode, Picture};

use crate::cart::Loaded;
use crate::failure::report;
use crate::interrupt;
use crate::news::News;
use crate::outputs::Outputs;
use crate::picker::{Choice, Picker};
use crate::play::Play;
use crate::setup::Setup;
use crate::sound::Sound;

/// New builds of a cart as they are made, or why one failed.
pub type Builds = Receiver<Result<Loaded>>;

#[derive(Default)]
pub struct Screens {
    pub picker: Option<Picker>,
    pub play: Option<Play>,
    pub builds: Option<Builds>,
    sound: Sound,
    help: KeyHelp,
}

impl Screens {
    pub fn tick(&mut self, controls: &TickControls) -> ControlFlow<()> {
        self.tick_screen(controls)?;
        self.sound.tick(self.play.as_mut());
        if interrupt::requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn tick_screen(&mut self, controls: &TickControls) -> ControlFlow<()> {
        let Some(play) = &mut self.play else {
            match self.picker.as_mut().and_then(|picker| picker.tick(controls)) {
                Some(Choice::Play(cart)) => self.start(*cart, controls.to_controls()),
                Some(Choice::Quit) => return ControlFlow::Break(()),
                None => {}
            }
            return ControlFlow::Continue(());
        };
        if let Some(build) = self.builds.as_ref().and_then(|builds| builds.try_recv().ok()) {
            play.reload(build);
        }
        if !play.is_over() {
            play.tick(controls);
        }
        if play.is_over() {
            let Some(picker) = &mut self.picker else { return ControlFlow::Break(()) };
            picker.resume(controls.to_controls());
            self.stop();
        }
        ControlFlow::Continue(())
    }

    fn start(&mut self, cart: Loaded, held: Controls) {
        // The old cart's save must be on disk before the new one, which may be the same, reads it.
        self.stop();
        let play = Play::start(cart, Setup::in_launcher(held), Outputs::default(), News::default());
        self.play.insert(play).set_help(self.help.clone());
    }

    /// Ends the cart that is playing, and writes its files.
    pub fn stop(&mut self) {
        self.builds = None;
        if let Some(Err(error)) = self.play.take().map(Play::finish) {
            report(&error);
        }
    }

    pub fn set_help(&mut self, help: KeyHelp) {
        if let Some(play) = &mut self.play {
            play.set_help(help.clone());
        }
        if let Some(picker) = &mut self.picker {
            picker.set_help(help.clone());
        }
        self.help = help;
    }

    pub fn picture(&self) -> Picture {
        match (&self.play, &self.picker) {
            (Some(play), _) => play.session().picture(),
            (None, Some(picker)) => picker.picture(),
            (None, None) => Picture::default(),
        }
    }

    pub fn input_mode(&self) -> InputMode {
        let mut launcher = InputMode::default();
        launcher.uses_pointer = true;
        self.play.as_ref().map_or(launcher, |play| play.session().input_mode())
    }

    pub fn title(&self) -> String {
        self.play.as_ref().map_or("Recre8".into(), Play::window_title)
    }

    pub fn icon(&self) -> Option<Picture> {
        self.play.as_ref()?.setup().exported_label.clone()
    }

    pub fn open_file(&mut self, path: &Path) {
        if self.play.as_ref().is_some_and(|play| play.setup().is_exported()) {
            return;
        }
        let error = match Loaded::from_file(path) {
            Ok(cart) => return self.start(cart, Controls::default()),
            Err(error) => error,
        };
        terminal::error(format_args!("{error:#}"));
        let cause = error.root_cause().to_string();
        match (&mut self.play, &mut self.picker) {
            (Some(play), _) => play.notify(cause),
            (None, Some(picker)) => picker.notify(cause),
            (None, None) => {}
        }
    }
}

impl Drop for Screens {
    fn drop(&mut self) {
        self.stop();
    }
}
