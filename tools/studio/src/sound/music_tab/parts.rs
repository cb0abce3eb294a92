//! The part in the chosen cell: which effect it is, and its notes. A part is an effect that music plays.

use egui::{ComboBox, Key, Modifiers, Rangef, Ui};
use recre8::NOTES_PER_SOUND;
use recre8::host::bank::Sfx;
use recre8_assets::sound::editing::PieceOutline;
use recre8_machine::Synthesiser;

use crate::panel::Context;
use crate::sound::editor::{Backdrop, Editor, settings};
use crate::sound::effect::{Effect, Extent};
use crate::sound::file::{MusicEdit, uses};
use crate::sound::library::Library;
use crate::sound::list::{NameField, RENAME_PART};
use crate::sound::project_sound::ProjectSound;
use crate::theme;
use crate::widgets::{Control, empty_state, named};

/// A row and a channel.
pub type Cell = (usize, usize);

/// Eighth notes at 150 beats a minute.
const NEW_SPEED: u8 = 24;
/// A part of very short notes is shown only so far behind a slow one.
const MAX_FAINT_NOTES: usize = 256;

pub fn show(
    ui: &mut Ui,
    cx: &mut Context,
    sound: &mut ProjectSound,
    editor: &mut Editor,
    piece: &PieceOutline,
    cell: Cell,
    name_field: &mut NameField,
) {
    let name = piece.rows[cell.0].names[cell.1].clone();
    let effect = name.as_ref().and_then(|name| sound.library.effect(name));
    let mut draft = name.as_ref().zip(effect).map(|(name, effect)| editor.open(name, effect));
    let mut renamed = None;
    ui.horizontal_wrapped(|ui| {
        let tip = "The name of this cell's effect. Every pattern that plays it follows a new name.";
        ui.add_enabled_ui(draft.is_some(), |ui| {
            renamed = name_field.show(ui, name.as_deref().unwrap_or("silent"), tip, RENAME_PART)
        });
        chooser(ui, cx, sound, piece, cell);
        if let Some(draft) = &mut draft {
            ui.separator();
            settings::timing(ui, draft);
            ui.separator();
            editor.show_tools(ui, cx, draft);
        }
    });
    if let Some(mut draft) = draft {
        sound.effect = name;
        editor.show(ui, sound, &mut draft, &backdrop(sound, piece, cell));
        editor.close(cx, sound, draft);
    } else {
        let advice = "Choose an effect for it above, or press New part.";
        empty_state(ui, "This channel is silent in this pattern", theme::INK, advice, |_| {});
    }
    if let Some((old, new)) = renamed {
        sound.edit_everywhere(cx, "renaming a part", |library| library.rename_effect(&old, &new));
    }
}

fn chooser(
    ui: &mut Ui,
    cx: &mut Context,
    sound: &mut ProjectSound,
    piece: &PieceOutline,
    cell: Cell,
) {
    let name = piece.rows[cell.0].names[cell.1].as_deref();
    let menu = ComboBox::from_id_salt("part").selected_text("Choose").width(0.0).height(360.0);
    let menu = menu.show_ui(ui, |ui| choices(ui, cx, sound, piece, cell)).response;
    let tip = "The effect that this channel plays in this pattern. A right click on a cell offers them too.";
    named(menu, "Part", None, tip).surrender_focus();

    let tip = "Give this cell an empty effect, as long as its pattern.";
    if Control::new("New part", tip).key(Key::Enter).show(ui) {
        sound.edit(cx, "a new part", |library| add(library, &piece.name, cell, None));
    }
    let places: usize =
        sound.library.pieces().map(|it| name.map_or(0, |name| uses(it, name).len())).sum();
    let tip = format!(
        "Give this cell its own copy of its effect, so that a change is heard only here. Cells that share it now: {places}."
    );
    if Control::new("Own copy", &tip)
        .shortcut(Modifiers::SHIFT, Key::Enter)
        .enabled(name.is_some())
        .show(ui)
    {
        sound.edit(cx, "copying a part", |library| add(library, &piece.name, cell, name));
    }
}

/// The effects that a cell may play, with those of the piece's own file first.
pub fn choices(
    ui: &mut Ui,
    cx: &mut Context,
    sound: &mut ProjectSound,
    piece: &PieceOutline,
    (row, channel): Cell,
) {
    let library = sound.library.clone();
    let mut files = Vec::from_iter(library.files.iter().map(|(_, file)| file));
    files.sort_by_key(|file| file.piece(&piece.name).is_none());
    let effects = files.iter().flat_map(|file| file.effects()).filter(|effect| !effect.has_samples);
    let mut names = Vec::from_iter(effects.map(|effect| Some(effect.name.clone())));
    names.sort_by_key(|name| !piece.rows.iter().any(|row| row.names.contains(name)));
    ui.spacing_mut().item_spacing.y = 0.0;
    for name in [None].into_iter().chain(names) {
        let is_chosen = name == piece.rows[row].names[channel];
        if ui.selectable_label(is_chosen, name.as_deref().unwrap_or("silent")).clicked() {
            let edit = MusicEdit::Set(row, channel, name);
            sound.edit(cx, "choosing a part", |library| library.edit_piece(&piece.name, edit));
        }
    }
}

/// Gives a cell a new effect: a copy of `original`, or one that keeps the piece's time.
pub fn add(
    library: &mut Library,
    piece: &str,
    (row, channel): Cell,
    original: Option<&str>,
) -> Result<(), String> {
    let rows = library.piece(piece).map(|piece| piece.rows.clone()).unwrap_or_default();
    let mut neighbours =
        rows.get(row).into_iter().chain(&rows).flat_map(|row| row.names.iter().flatten());
    let leader = neighbours
        .find_map(|name| library.effect(name).filter(|it| matches!(it.extent, Extent::Length(_))));
    let (speed, length) =
        leader.map_or((NEW_SPEED, NOTES_PER_SOUND as u8), |it| (it.speed, it.extent.end()));
    let effect =
        original.and_then(|name| library.effect(name)).unwrap_or(Effect::silent(speed, length));
    let name = library
        .free_name(original.unwrap_or(&format!("{piece}_{}", ["a", "b", "c", "d"][channel])));
    let home = library.file_of_piece(piece).ok_or("that music is gone")?.to_owned();
    library.file(&home).add_effect(&name, &effect)?;
    library.edit_piece(piece, MusicEdit::Set(row, channel, Some(name)))
}

/// Each note that is heard in the first `samples` of an effect: when it begins and ends, and its pitch.
pub fn timeline(sfx: &Sfx, samples: u32) -> impl Iterator<Item = (Rangef, u8)> {
    let step = Synthesiser::note_samples(sfx);
    let indices = std::iter::successors(Some(0), |&index| match index + 1 {
        next if sfx.loops() => Some(if next < sfx.loop_end { next } else { sfx.loop_start }),
        next => (next < sfx.length()).then_some(next),
    });
    let notes = (0..samples).step_by(step as usize).zip(indices.map(|index| sfx.note(index)));
    let heard = notes.take(MAX_FAINT_NOTES).filter(|(_, note)| note.volume > 0);
    heard.map(move |(start, note)| {
        (Rangef::new(start as f32, (start + step).min(samples) as f32), note.pitch)
    })
}

/// The pattern's other parts.
fn backdrop(sound: &ProjectSound, piece: &PieceOutline, (row, channel): Cell) -> Backdrop {
    let sfx = |name: &Option<String>| {
        Some(&sound.linked.bank.sounds[usize::from(sound.linked.effect(name.as_ref()?)?)])
    };
    let names = &piece.rows[row].names;
    let Some(step) = sfx(&names[channel]).map(Synthesiser::note_samples) else {
        return Backdrop::default();
    };
    let others = names.iter().filter(|name| **name != names[channel]).filter_map(sfx);
    let notes = others.flat_map(|other| timeline(other, step * NOTES_PER_SOUND as u32));
    Backdrop(
        notes
            .map(|(span, pitch)| {
                (Rangef::new(span.min / step as f32, span.max / step as f32), pitch)
            })
            .collect(),
    )
}
