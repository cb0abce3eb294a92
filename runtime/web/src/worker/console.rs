//! A session, reporting to the page.

use recre8_machine::replay::{Check, Replay};
use recre8_machine::shell::{Controls, Event, Hotkey, KeyHelp, Session};
use recre8_machine::{Crash, Input, PowerOn, SCREEN_PIXELS};

use super::cart::{BrowserCart, StandIn};
use super::worker::report;

/// The names of the keys that `keyboard.js` binds.
const PLAYER_KEYS: [[&str; 8]; 2] =
    [["←", "→", "↑", "↓", "Z", "X", "C", "V"], ["S", "F", "E", "D", "G", "H", "J", "K"]];
const HOTKEYS: [(Hotkey, &str); 4] = [
    (Hotkey::Pause, "P"),
    (Hotkey::Start, "Enter"),
    (Hotkey::Fullscreen, "Alt+Enter"),
    (Hotkey::Mute, "M"),
];

pub struct Console {
    session: Session,
    /// As the page last heard it.
    save: Vec<u8>,
    /// What to say when the playback ends.
    ending: Option<&'static str>,
    /// The recording's hashes are then of a blank screen.
    is_stand_in: bool,
}

impl Console {
    pub fn power_on(start: PowerOn) -> Self {
        report("save", &start.save);
        Self::new(Session::new(Box::new(BrowserCart { seed: start.seed }), start))
    }

    pub fn playing(replay: Replay) -> Self {
        report("playback", []);
        report("save", &replay.start.save);
        let has_hashes = replay.marks.iter().any(|mark| matches!(mark.check, Check::Hash(_)));
        let ending = match has_hashes {
            true => "The replay has ended, and matched its recording.",
            false => "The replay has ended.",
        };
        let cart = BrowserCart { seed: replay.start.seed };
        Self { ending: Some(ending), ..Self::new(Session::playing(Box::new(cart), replay)) }
    }

    /// The error screen of a run whose worker was lost on the last tick of `journal`.
    pub fn after_loss(journal: Replay, last_save: Vec<u8>, crash: Crash) -> Self {
        let stand_in = StandIn::new(&journal, last_save, crash);
        let mut session = Session::playing(Box::new(stand_in), journal);
        while session.is_playing_back() {
            session.take_events();
            session.advance(Input::NONE);
        }
        Self { is_stand_in: true, ..Self::new(session) }
    }

    fn new(session: Session) -> Self {
        let help = KeyHelp {
            players: PLAYER_KEYS.map(|keys| keys.map(String::from)).into(),
            hotkeys: HOTKEYS.map(|(hotkey, key)| (hotkey, key.into())).into(),
        };
        let mut session = session.without_quit().without_snapshots().with_help(help);
        session.enable_sound();
        let mut console = Self { session, save: Vec::new(), ending: None, is_stand_in: false };
        console.report_news();
        console
    }

    pub fn tick(&mut self, controls: Controls) {
        let frame = self.session.machine().frame();
        self.session.tick(controls);
        let has_crashed = self.session.machine().crash().is_some();
        self.is_stand_in &= has_crashed;
        if has_crashed || self.session.machine().frame() < frame {
            self.ending = None;
        }
        self.report_news();
        let samples = self.session.samples().iter().flat_map(|sample| sample.to_le_bytes());
        report("samples", samples.collect::<Vec<_>>());
    }

    fn report_news(&mut self) {
        for event in self.session.take_events() {
            match event {
                Event::Logged(line) => report("log", line),
                Event::Crashed(crash) => report("crash", crash.to_string()),
                Event::Diverged(divergence) => {
                    self.ending = None;
                    report("notice", format!("The replay, {divergence}."));
                }
                _ => {}
            }
        }
        if let Some(ending) = self.ending.take_if(|_| !self.session.is_playing_back()) {
            report("notice", ending);
        }
        if self.save != self.session.save() {
            self.save = self.session.save().into();
            report("save", &self.save);
        }
    }

    pub fn report_picture(&self) {
        let mut rgba = vec![0; 4 * SCREEN_PIXELS];
        self.session.picture().write_rgba(&mut rgba);
        report("picture", rgba);
    }

    pub fn report_recording(&self) {
        let mut recording = self.session.recording_to_keep();
        if self.is_stand_in {
            recording.marks.clear();
        }
        report("recording", recording.to_string());
    }
}
