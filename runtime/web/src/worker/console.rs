//! A session, reporting to the page.

use recre8_machine::replay::{CartName, Replay};
use recre8_machine::shell::{Event, KeyHelp, Session, TickControls};
use recre8_machine::{Crash, Input, PowerOn, SCREEN_PIXELS};

use super::cart::{BrowserCart, StandIn};
use super::playback::Playback;
use crate::bridge::report;

pub struct Console {
    session: Session,
    cart: CartName,
    /// Until its verdict has been given.
    playback: Option<Playback>,
    /// The recording's hashes are then of a blank screen.
    is_stand_in: bool,
}

impl Console {
    pub fn power_on(cart: CartName, start: PowerOn) -> Self {
        report("own_game", []);
        report("save", &start.save);
        Self::new(cart, Session::new(Box::new(BrowserCart { seed: start.seed }), start))
    }

    pub fn playing(cart: CartName, replay: Replay) -> Self {
        report("playback", []);
        report("save", &replay.start.save);
        let playback = Some(Playback::of(&replay));
        let program = Box::new(BrowserCart { seed: replay.start.seed });
        Self { playback, ..Self::new(cart, Session::playing(program, replay)) }
    }

    /// The error screen of a run whose worker was lost on the last tick of `journal`.
    pub fn after_loss(cart: CartName, journal: Replay, last_save: Vec<u8>, crash: Crash) -> Self {
        let stand_in = StandIn::new(&journal, last_save, crash);
        let mut session = Session::playing(Box::new(stand_in), journal);
        while session.is_playing_back() {
            session.take_events();
            session.advance(Input::NONE);
        }
        Self { is_stand_in: true, ..Self::new(cart, session) }
    }

    fn new(cart: CartName, session: Session) -> Self {
        let mut session = session.without_quit().without_snapshots();
        session.enable_sound();
        Self { session, cart, playback: None, is_stand_in: false }
    }

    pub fn set_help(&mut self, help: KeyHelp) {
        self.session.set_help(help);
    }

    pub fn pause(&mut self) {
        self.session.pause();
    }

    pub fn tick(&mut self, controls: &TickControls) {
        self.session.tick_with(controls, || true);
        self.report_news();
        let samples = self.session.samples().iter().flat_map(|sample| sample.to_le_bytes());
        report("samples", samples.collect::<Vec<_>>());
    }

    pub fn report_news(&mut self) {
        for event in self.session.take_events() {
            match event {
                Event::Logged(line) => report("log", line),
                Event::Crashed(crash) => {
                    report("crash_recording", self.recording());
                    report("crash", crash.to_string());
                }
                Event::Diverged(divergence) => {
                    self.playback = None;
                    report("notice", format!("The replay, {divergence}."));
                }
                Event::Reset(_) => {
                    (self.playback, self.is_stand_in) = (None, false);
                    report("reset", []);
                }
                _ => {}
            }
        }
        if let Some(verdict) =
            self.playback.as_ref().and_then(|playback| playback.verdict(&self.session))
        {
            self.playback = None;
            report("notice", verdict);
        }
        if let Some(save) = self.session.take_changed_save() {
            report("save", save);
        }
    }

    pub fn is_playing_back(&self) -> bool {
        self.session.is_playing_back() && self.session.machine().crash().is_none()
    }

    /// Reports which input is wanted, as words between spaces, and then the picture.
    pub fn report_picture(&self) {
        let mode = self.session.input_mode();
        let words = [
            (mode.uses_pointer, "pointer "),
            (mode.is_typing, "typing "),
            (mode.hides_cursor, "own-cursor "),
            (mode.hides_thumb_pad, "no-pad "),
        ];
        report("mode", words.iter().filter(|word| word.0).map(|word| word.1).collect::<String>());
        let mut rgba = vec![0; 4 * SCREEN_PIXELS];
        self.session.picture().write_rgba(&mut rgba);
        report("picture", rgba);
    }

    pub fn recording(&self) -> String {
        let mut recording = self.session.recording_to_keep();
        recording.cart = Some(self.cart.clone());
        if self.is_stand_in {
            recording.marks.clear();
        }
        recording.to_string()
    }
}
