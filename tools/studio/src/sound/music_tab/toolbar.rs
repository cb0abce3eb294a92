//! The buttons that play a piece, and those that change its patterns.

use egui::{Key, Modifiers, Ui};
use recre8_assets::sound::editing::PieceOutline;
use recre8_machine::Synthesiser;

use super::table::{Table, play};
use crate::panel::Context;
use crate::sound::file::{Flag, MusicEdit};
use crate::sound::player::Player;
use crate::sound::project_sound::ProjectSound;
use crate::widgets::{Control, buttons, icons};

pub fn transport(
    ui: &mut Ui,
    sound: &ProjectSound,
    piece: &PieceOutline,
    table: &mut Table,
    cursor: usize,
) {
    let (row, channel) = table.cell(piece);
    if sound.heads().music.is_none() {
        if buttons::PLAY.control("Play from the chosen pattern on.").show(ui) {
            play(sound, piece, row, 0);
        }
    } else if buttons::STOP.control("Stop the music.").show(ui) {
        sound.playback.with(Player::stop);
    }
    if buttons::PLAY_FROM_CURSOR
        .control("Play from the marked note of the chosen pattern on.")
        .show(ui)
    {
        let part =
            piece.rows[row].names[channel].as_ref().and_then(|name| sound.linked.effect(name));
        let note = part.map_or(0, |part| {
            Synthesiser::note_samples(&sound.linked.bank.sounds[usize::from(part)])
        });
        play(sound, piece, row, cursor as u32 * note);
    }
    let follow = Control::new("Follow", "Choose each pattern as it is played.").command(Key::F);
    follow.toggle(ui, &mut table.follows);
}

pub fn pattern_buttons(
    ui: &mut Ui,
    cx: &mut Context,
    sound: &mut ProjectSound,
    piece: &PieceOutline,
    table: &mut Table,
) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let (row, count) = (table.cell(piece).0, piece.rows.len());
    let (plain, moving) = (Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
    let above = row.saturating_sub(1);
    for (label, tip, icon, (modifiers, key), is_possible, edit, then) in [
        (
            "Add a pattern",
            "Put a copy of the chosen pattern below it.",
            &icons::PLUS,
            (plain, Key::D),
            true,
            MusicEdit::Duplicate(row),
            row + 1,
        ),
        (
            "Remove the pattern",
            "Take the chosen pattern out.",
            &icons::BIN,
            (plain, Key::Backspace),
            count > 1,
            MusicEdit::Remove(row),
            row,
        ),
        (
            "Move up",
            "Play the chosen pattern earlier.",
            &icons::UP,
            (moving, Key::ArrowUp),
            row > 0,
            MusicEdit::Swap(above),
            above,
        ),
        (
            "Move down",
            "Play the chosen pattern later.",
            &icons::DOWN,
            (moving, Key::ArrowDown),
            row + 1 < count,
            MusicEdit::Swap(row),
            row + 1,
        ),
    ] {
        if Control::new(label, tip)
            .icon(icon)
            .shortcut(modifiers, key)
            .enabled(is_possible)
            .show(ui)
            && sound.edit(cx, "a change to the patterns", |library| {
                library.edit_piece(&piece.name, edit)
            })
        {
            table.go_to_row(then);
        }
    }
    ui.add_space(4.0);
    for (flag, label, tip, key) in [
        (
            Flag::Loop,
            "Loop here",
            "At its end, the piece comes back to this pattern. With no loop, it stops.",
            Key::L,
        ),
        (
            Flag::Repeat,
            "Repeat",
            "Go back to the loop after this pattern, and not at the end.",
            Key::B,
        ),
        (Flag::Stop, "End", "End the music after this pattern.", Key::T),
    ] {
        let is_on = piece.rows[row].flags[flag as usize];
        if !Control::new(label, tip).command(key).on(is_on).show(ui) {
            continue;
        }
        // A later loop is the one that counts, so a new one takes the place of the others.
        let others = (0..count).filter(|&other| other != row && flag == Flag::Loop && !is_on);
        let mut edits = others
            .map(|other| MusicEdit::Flag(other, flag, false))
            .chain([MusicEdit::Flag(row, flag, !is_on)]);
        sound.edit(cx, "a change to the loop", |library| {
            edits.try_for_each(|edit| library.edit_piece(&piece.name, edit))
        });
    }
}
