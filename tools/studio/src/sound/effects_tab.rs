//! The sound tab: the list of effects, the buttons that make one, and the editor.

use egui::{Frame, Key, Margin, Modifiers, Ui};
use fastrand::Rng;

use super::editor::{Backdrop, Editor, settings};
use super::effect::{Effect, SAMPLES};
use super::generate::{Kind, vary};
use super::icons::{INSTRUMENT_COLOR, WAVES};
use super::library::{as_in_code, without_number};
use super::list::{self, Item, List, NameField};
use super::player::Player;
use super::project_sound::ProjectSound;
use crate::panel::Context;
use crate::theme;
use crate::widgets::{Control, buttons, empty_state, icons};

const KEYS: [Key; 7] = [Key::C, Key::J, Key::H, Key::S, Key::E, Key::P, Key::B];
/// What a new effect begins with: short notes, as most effects have.
const NEW_SPEED: u8 = 8;

#[derive(Default)]
pub struct EffectsTab {
    list: List,
    name: NameField,
    rng: Rng,
}

impl EffectsTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        sound: &mut ProjectSound,
        editor: &mut Editor,
    ) {
        let frame = Frame::new().inner_margin(Margin { right: 8, ..Margin::ZERO });
        let panel = egui::Panel::left("effects").exact_size(list::WIDTH).resizable(false);
        panel.frame(frame).show(ui, |ui| self.show_list(ui, cx, sound));
        Frame::new().inner_margin(Margin { left: 8, ..Margin::ZERO }).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.show_generators(ui, cx, sound));
            let chosen = sound.chosen_effect();
            match chosen {
                Some((effect, name)) => self.show_effect(ui, cx, sound, editor, &name, effect),
                None => show_nothing(ui, cx, sound),
            }
        });
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Context, sound: &mut ProjectSound) {
        list::show_silence(ui, sound.playback.silence());
        ui.horizontal(|ui| list_buttons(ui, cx, sound));
        let library = sound.library.clone();
        let items = library.files.iter().flat_map(|(file, text)| {
            text.effects().iter().map(move |effect| Item {
                file,
                name: &effect.name,
                color: if effect.is_instrument { INSTRUMENT_COLOR } else { theme::INK },
            })
        });
        if self.list.show(ui, &Vec::from_iter(items), &mut sound.effect) {
            play_over_silence(sound);
        }
    }

    fn show_generators(&mut self, ui: &mut Ui, cx: &mut Context, sound: &mut ProjectSound) {
        let chosen = sound.chosen_effect();
        let chosen = chosen.filter(|(effect, _)| effect.samples.is_none());
        for (kind, key) in Kind::ALL.into_iter().zip(KEYS) {
            let tip = format!(
                "Make an effect called {}, and press again for another in its place. With Shift, a click replaces whichever effect is open.",
                kind.name()
            );
            if !Control::new(kind.label(), &tip).shortcut(Modifiers::ALT, key).show(ui) {
                continue;
            }
            let made = kind.make(&mut self.rng);
            let is_asked = ui.input(|input| input.modifiers.shift);
            let label = format!("making a {}", kind.label().to_lowercase());
            match &chosen {
                Some((old, name))
                    if is_asked
                        || (old.is_blank() && sound.library.users(name).is_empty())
                        || without_number(name) == kind.name() =>
                {
                    sound.edit(cx, &label, |library| library.set_effect(name, &made));
                }
                _ => add(cx, sound, &label, &kind.name(), &made),
            }
            play(sound);
        }
        ui.separator();
        let chosen = chosen.filter(|(effect, _)| !effect.is_blank());
        let tip = "Change the open effect a little, by chance.";
        let button = Control::new("Vary", tip).shortcut(Modifiers::ALT, Key::V);
        if button.enabled(chosen.is_some()).show(ui)
            && let Some((effect, name)) = chosen
        {
            let varied = vary(&effect, &mut self.rng);
            sound.edit(cx, "varying an effect", |library| library.set_effect(&name, &varied));
            play(sound);
        }
    }

    fn show_effect(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        sound: &mut ProjectSound,
        editor: &mut Editor,
        name: &str,
        effect: Effect,
    ) {
        let mut draft = editor.open(name, effect);
        let (mut renamed, mut is_instrument) = (None, false);
        let has_notes = draft.effect.samples.is_none();
        let was_instrument = sound.library.effects().any(|it| it.name == name && it.is_instrument);
        let switches = ui.horizontal_wrapped(|ui| {
            match has_notes {
                true => transport(ui, sound, name, editor.cursor()),
                false => editor.try_wave(ui, sound, &draft),
            }
            let tip = format!(
                "The game knows it as assets::sounds::{}. Music follows a new name, but your code must be changed to match.",
                as_in_code(name)
            );
            renamed = self.name.show(ui, name, &tip, list::RENAME);
            settings::timing(ui, &mut draft);
            is_instrument = was_instrument;
            let tip = "Let other effects have this one as their wave. It plays as written at c4. A cart has up to eight.";
            let switch = Control::new("Instrument", tip).shortcut(Modifiers::ALT, Key::I);
            switch.enabled(has_notes).toggle(ui, &mut is_instrument)
        });
        ui.horizontal_wrapped(|ui| {
            settings::filters(ui, &mut draft);
            if has_notes {
                ui.separator();
                editor.show_tools(ui, cx, &mut draft);
            }
        });
        editor.show(ui, sound, &mut draft, &Backdrop::default());
        editor.close(cx, sound, draft);
        if switches.inner {
            sound.edit_everywhere(cx, "the instrument switch", |it| {
                it.set_instrument(name, is_instrument)
            });
        }
        if let Some((old, new)) = renamed
            && sound.edit_everywhere(cx, "renaming an effect", |it| it.rename_effect(&old, &new))
            && old == name
        {
            sound.effect = Some(new);
        }
    }
}

fn list_buttons(ui: &mut Ui, cx: &mut Context, sound: &mut ProjectSound) {
    let chosen = sound.chosen_effect();
    if Control::new("New effect", "Add an empty effect.")
        .icon(&icons::PLUS)
        .command(Key::N)
        .show(ui)
    {
        add(cx, sound, "a new effect", "effect", &Effect::silent(NEW_SPEED, 1));
    }
    let tip = "Add an instrument that is one cycle of a wave, which you draw.";
    let shift = Modifiers::COMMAND | Modifiers::SHIFT;
    if Control::new("New wave", tip).icon(&WAVES[5]).shortcut(shift, Key::N).show(ui) {
        let sine =
            |n: usize| (100.0 * (std::f32::consts::TAU * n as f32 / SAMPLES as f32).sin()) as i8;
        let wave = Effect { samples: Some(std::array::from_fn(sine)), ..Effect::silent(16, 32) };
        add(cx, sound, "a new wave", "wave", &wave);
    }
    let duplicate = Control::new("Duplicate effect", "Add a copy of the open effect.");
    if duplicate.icon(&icons::COPY).command(Key::D).enabled(chosen.is_some()).show(ui)
        && let Some((effect, name)) = &chosen
    {
        add(cx, sound, "duplicating an effect", name, effect);
    }
    let delete =
        Control::new("Delete effect", "Delete the open effect, and take it out of any music.");
    if delete.icon(&icons::BIN).command(Key::Delete).enabled(chosen.is_some()).show(ui)
        && let Some((_, name)) = &chosen
    {
        let users = sound.library.users(name).join(", ");
        if sound.edit_everywhere(cx, "deleting an effect", |library| library.remove_effect(name)) {
            let from =
                if users.is_empty() { users } else { format!(", and took it out of {users}") };
            cx.tell(format!("Deleted {name}{from}"));
        }
    }
}

fn add(cx: &mut Context, sound: &mut ProjectSound, label: &str, stem: &str, effect: &Effect) {
    let name = sound.library.free_name(stem);
    let near = sound.effect.as_ref().and_then(|chosen| sound.library.file_of_effect(chosen));
    let home = sound.file_for_new(cx, false, near);
    if sound.edit(cx, label, |library| library.file(&home).add_effect(&name, effect)) {
        if effect.samples.is_none() {
            cx.tell(format!("Play it with ctx.play_sound(assets::sounds::{})", as_in_code(&name)));
        }
        sound.effect = Some(name);
    }
}

fn play(sound: &ProjectSound) {
    let has_notes =
        |name: &&String| sound.library.effect(name).is_some_and(|it| it.samples.is_none());
    if let Some(name) = sound.effect.as_ref().filter(has_notes) {
        sound.play_effect(name, 0);
    }
}

/// A tune goes on while its parts are looked through.
fn play_over_silence(sound: &ProjectSound) {
    if sound.heads().music.is_none() {
        sound.playback.with(Player::stop);
        play(sound);
    }
}

fn transport(ui: &mut Ui, sound: &ProjectSound, name: &str, cursor: usize) {
    if sound.heads() == Default::default() {
        if buttons::PLAY.control("Play the effect.").show(ui) {
            sound.play_effect(name, 0);
        }
    } else if buttons::STOP.control("Stop what is playing.").show(ui) {
        sound.playback.with(Player::stop);
    }
    if buttons::PLAY_FROM_CURSOR.control("Play from the marked note on.").show(ui) {
        sound.play_effect(name, cursor);
    }
}

fn show_nothing(ui: &mut Ui, cx: &mut Context, sound: &mut ProjectSound) {
    let advice = "Press a button above for one that is ready to use, or draw your own.";
    empty_state(ui, "There are no sound effects yet", theme::INK, advice, |ui| {
        let label = if sound.has_files() { "Start an effect" } else { "Make a sound file" };
        let tip = "Add an empty effect. With no sound file, it goes in assets/effects.sound.";
        if Control::new(label, tip).key(Key::Enter).show(ui) {
            add(cx, sound, "a new effect", "effect", &Effect::silent(NEW_SPEED, 1));
        }
    });
}
