//! The wave, volume and effect that new notes get. Choosing one gives it to the selected notes too.

use egui::{ComboBox, Event, Key, Modifiers, RichText, Stroke, Ui};
use recre8::host::bank::{Effect as Mark, MAX_VOLUME, Note};
use recre8_assets::sound::editing::{MARKS, Written};

use super::draft::{Caret, Draft};
use super::settings::Number;
use crate::sound::effect::Effect;
use crate::sound::icons::{self, INSTRUMENT_COLOR, WAVE_COLORS};
use crate::sound::library::Library;
use crate::theme;
use crate::widgets::{Control, named, pressed, takes_keys};

const WAVES: [(&str, Key); 8] = [
    ("Triangle", Key::Num1),
    ("Tilted saw", Key::Num2),
    ("Saw", Key::Num3),
    ("Square", Key::Num4),
    ("Pulse", Key::Num5),
    ("Organ", Key::Num6),
    ("Noise", Key::Num7),
    ("Phaser", Key::Num8),
];
const EFFECTS: [(&str, &str); 8] = [
    ("Plain", "Nothing changes during the note."),
    ("Slide", "The pitch and the volume slide from those of the note before."),
    ("Vibrato", "The pitch wavers."),
    ("Drop", "The pitch falls away to nothing."),
    ("Fade in", "The volume rises from nothing."),
    ("Fade out", "The volume falls to nothing, which also parts two notes of one pitch."),
    ("Fast arpeggio", "It runs quickly through the pitches of its group of four notes."),
    ("Slow arpeggio", "It runs through the pitches of its group of four notes."),
];
const APPLIES: &str =
    "It is for new notes, the selected ones, and those that you paint in its row below the grid.";

pub struct Pen {
    /// Its pitch is the last that was tried.
    pub ink: Written,
    /// Of the lower row of the keyboard.
    pub octave: u8,
}

impl Default for Pen {
    fn default() -> Self {
        // Loud enough to hear, and soft enough to leave room for other channels.
        let note = Note { pitch: 24, volume: 4, ..Note::default() };
        Self { ink: Written { note, instrument: None }, octave: 4 }
    }
}

impl Pen {
    /// Goes on in the voice that an effect begins in.
    pub fn match_voice(&mut self, effect: &Effect) {
        let first = effect.notes.iter().find(|note| note.note.volume > 0);
        self.ink = first.cloned().unwrap_or(Self::default().ink);
        self.ink.note.effect = Mark::None;
    }

    pub fn note(&self, pitch: u8) -> Written {
        Written { note: Note { pitch, ..self.ink.note }, ..self.ink.clone() }
    }

    pub fn give_wave(&self, note: &mut Written) {
        (note.note.wave, note.instrument) = (self.ink.note.wave, self.ink.instrument.clone());
    }

    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, caret: &Caret, library: &Library) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let instruments = Vec::from_iter(library.instruments().filter(|&name| name != draft.name));
        self.ink.instrument.take_if(|name| !instruments.contains(&name.as_str()));
        if self.show_waves(ui) | self.show_instruments(ui, &instruments) {
            self.apply(draft, caret, "a wave", |note| self.give_wave(note));
        }
        ui.add_space(6.0);
        for (mark, (label, does)) in Mark::ALL.into_iter().zip(EFFECTS) {
            let sign = if mark == Mark::None { "=" } else { MARKS[mark as usize] };
            let tip = format!("{does} {APPLIES}");
            let button =
                Control::new(label, &tip).icon(&icons::MARKS[mark as usize]).key_name(Some(sign));
            if button.on(self.ink.note.effect == mark).show(ui) | was_typed(ui, sign) {
                self.ink.note.effect = mark;
                self.apply(draft, caret, "a note's effect", |note| note.note.effect = mark);
            }
        }
        ui.add_space(6.0);
        let tip =
            "How loud new notes are, and the selected ones. Music under effects wants 2 to 4.";
        let keys = (Modifiers::ALT, Key::ArrowDown, Key::ArrowUp);
        let volume = Number { label: "Volume", tip, range: 1..=MAX_VOLUME, keys };
        if let Some(volume) = volume.show(ui, self.ink.note.volume) {
            self.ink.note.volume = volume;
            self.apply(draft, caret, "a volume", |note| note.note.volume = volume);
        }
        let tip = "The keyboard is a piano: Z to M play this octave, and Q to P the next. Each key writes a note at the cursor, - holds the last, and . is a rest.";
        let keys = (Modifiers::NONE, Key::OpenBracket, Key::CloseBracket);
        let octave = Number { label: "Keys", tip, range: 2..=6, keys };
        self.octave = octave.show(ui, self.octave).unwrap_or(self.octave);
    }

    fn show_waves(&mut self, ui: &mut Ui) -> bool {
        let mut has_chosen = false;
        for (wave, (label, key)) in WAVES.into_iter().enumerate() {
            let is_on = self.ink.instrument.is_none() && usize::from(self.ink.note.wave) == wave;
            let tip = format!("A wave. {APPLIES}");
            let button =
                Control::new(label, &tip).icon(&icons::WAVES[wave]).shortcut(Modifiers::ALT, key);
            let shown = ui.scope(|ui| button.on(is_on).show(ui));
            let rect = shown.response.rect.shrink2([3.0, 1.0].into());
            ui.painter().hline(rect.x_range(), rect.bottom(), Stroke::new(2.0, WAVE_COLORS[wave]));
            if shown.inner {
                (self.ink.note.wave, self.ink.instrument, has_chosen) = (wave as u8, None, true);
            }
        }
        has_chosen
    }

    fn show_instruments(&mut self, ui: &mut Ui, instruments: &[&str]) -> bool {
        if instruments.is_empty() {
            return false;
        }
        let held =
            instruments.iter().position(|&name| Some(name) == self.ink.instrument.as_deref());
        let next = held.map_or(0, |held| (held + 1) % instruments.len());
        let mut chosen = pressed(ui, Modifiers::ALT, Key::Num9).then_some(next);
        let text = match held {
            Some(held) => RichText::new(instruments[held]).color(INSTRUMENT_COLOR),
            None => RichText::new("@").color(theme::QUIET),
        };
        let menu = ComboBox::from_id_salt("instruments").selected_text(text).width(40.0);
        let menu = menu.show_ui(ui, |ui| {
            for (at, name) in instruments.iter().enumerate() {
                if ui.selectable_label(held == Some(at), format!("@{name}")).clicked() {
                    chosen = Some(at);
                }
            }
        });
        let tip = format!("One of your own, in place of a wave. {APPLIES}");
        named(menu.response, "Instruments", Some("Alt+9"), &tip).surrender_focus();
        if let Some(at) = chosen {
            self.ink.instrument = Some(instruments[at].into());
        }
        chosen.is_some()
    }

    fn apply(
        &self,
        draft: &mut Draft,
        caret: &Caret,
        label: &'static str,
        give: impl Fn(&mut Written),
    ) {
        if let Some(selection) = caret.selection() {
            draft.change(label).change_notes(selection, give);
        }
        draft.heard = Some(self.ink.clone());
    }
}

/// These signs are on other keys in each layout, so it goes by what was typed.
fn was_typed(ui: &Ui, sign: &str) -> bool {
    let is_sign = |event: &Event| matches!(event, Event::Text(text) if text == sign);
    takes_keys(ui) && ui.input(|input| input.events.iter().any(is_sign))
}
