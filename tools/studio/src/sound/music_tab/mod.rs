//! The music tab: a piece's patterns above, and below them the notes of the part that is chosen.

mod parts;
mod rows;
mod table;
mod toolbar;

use egui::{Frame, Key, Margin, Ui};
use recre8_assets::sound::editing::PieceOutline;

use super::editor::Editor;
use super::library::{Library, as_in_code};
use super::list::{self, Item, List, NameField};
use super::player::CHANNELS;
use super::project_sound::ProjectSound;
use crate::panel::Context;
use crate::theme;
use crate::widgets::{Control, empty_state, icons};
use parts::Cell;
use table::Table;

/// The share of the height that the patterns get at first.
const TABLE_SHARE: f32 = 0.36;
const MIN_TABLE_HEIGHT: f32 = 130.0;
const MIN_EDITOR_HEIGHT: f32 = 280.0;

#[derive(Default)]
pub struct MusicTab {
    list: List,
    name: NameField,
    part_name: NameField,
    piece: Option<String>,
    table: Table,
}

impl MusicTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        sound: &mut ProjectSound,
        editor: &mut Editor,
    ) {
        if sound.library.pieces().next().is_none() {
            return self.show_nothing(ui, cx, sound);
        }
        let height = ui.available_height();
        let most = (height - MIN_EDITOR_HEIGHT).max(MIN_TABLE_HEIGHT);
        let top = egui::Panel::top("patterns").resizable(true).default_size(TABLE_SHARE * height);
        let frame = |margin| Frame::new().inner_margin(margin);
        top.size_range(MIN_TABLE_HEIGHT..=most)
            .frame(frame(Margin { bottom: 6, ..Margin::ZERO }))
            .show(ui, |ui| {
                let left = egui::Panel::left("pieces").exact_size(list::WIDTH).resizable(false);
                left.frame(frame(Margin { right: 8, ..Margin::ZERO }))
                    .show(ui, |ui| self.show_list(ui, cx, sound));
                frame(Margin { left: 8, ..Margin::ZERO })
                    .show(ui, |ui| self.show_piece(ui, cx, sound, editor));
            });
        ui.add_space(6.0);
        if let Some(piece) = self.outline(sound) {
            parts::show(
                ui,
                cx,
                sound,
                editor,
                &piece,
                self.table.cell(&piece),
                &mut self.part_name,
            );
        }
    }

    /// Chooses a cell that differs in `after`, unless the chosen one does.
    pub fn go_to_change(&mut self, before: &Library, after: &Library) {
        let is_open = |piece: &&PieceOutline| self.piece.as_ref() == Some(&piece.name);
        for piece in after.pieces().filter(is_open).chain(after.pieces()) {
            let changed = changed_cells(piece, before, after);
            let Some(&first) = changed.first() else { continue };
            if !is_open(&piece) || !changed.contains(&self.table.cell(piece)) {
                self.table.go_to(first);
            }
            self.piece = Some(piece.name.clone());
            return;
        }
    }

    fn outline(&self, sound: &ProjectSound) -> Option<PieceOutline> {
        sound.library.piece(self.piece.as_ref()?).filter(|piece| !piece.rows.is_empty()).cloned()
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Context, sound: &mut ProjectSound) {
        list::show_silence(ui, sound.playback.silence());
        ui.horizontal(|ui| {
            if Control::new("New music", "Add a piece of music.")
                .icon(&icons::PLUS)
                .command(Key::N)
                .show(ui)
            {
                self.add(cx, sound);
            }
            let delete =
                Control::new("Delete music", "Delete this piece. The effects that it plays stay.");
            if delete.icon(&icons::BIN).command(Key::Delete).show(ui)
                && let Some(name) = &self.piece
                && sound.edit(cx, "deleting music", |library| library.remove_piece(name))
            {
                cx.tell(format!("Deleted {name}"));
            }
        });
        let library = sound.library.clone();
        let items = library.files.iter().flat_map(|(file, text)| {
            text.pieces().iter().map(move |piece| Item {
                file,
                name: &piece.name,
                color: theme::INK,
            })
        });
        let before = self.piece.clone();
        self.list.show(ui, &Vec::from_iter(items), &mut self.piece);
        if self.piece != before {
            self.table.go_to((0, 0));
            if let Some(piece) = self.outline(sound).filter(|_| sound.heads().music.is_some()) {
                table::play(sound, &piece, 0, 0);
            }
        }
    }

    fn show_piece(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        sound: &mut ProjectSound,
        editor: &Editor,
    ) {
        let Some(piece) = self.outline(sound) else { return };
        let tip = format!(
            "The game knows it as assets::music::{}. Parts that are named after it follow a new name, but your code must be changed to match.",
            as_in_code(&piece.name)
        );
        let renamed = ui.horizontal_wrapped(|ui| {
            toolbar::transport(ui, sound, &piece, &mut self.table, editor.cursor());
            let renamed = self.name.show(ui, &piece.name, &tip, list::RENAME);
            toolbar::pattern_buttons(ui, cx, sound, &piece, &mut self.table);
            renamed
        });
        if let Some((old, new)) = renamed.inner
            && sound
                .edit_everywhere(cx, "renaming music", |library| library.rename_piece(&old, &new))
            && old == piece.name
        {
            self.piece = Some(new);
        }
        if let Some(piece) = self.outline(sound) {
            self.table.show(ui, cx, sound, &piece);
        }
    }

    /// It begins with a part, so that there is a grid to draw on.
    fn add(&mut self, cx: &mut Context, sound: &mut ProjectSound) {
        let name = sound.library.free_name("tune");
        let near = self.piece.as_ref().and_then(|piece| sound.library.file_of_piece(piece));
        let home = sound.file_for_new(cx, true, near);
        let is_added = sound.edit(cx, "new music", |library| {
            library.file(&home).add_piece(&name)?;
            parts::add(library, &name, (0, 0), None)
        });
        if is_added {
            cx.tell(format!("Play it with ctx.play_music(assets::music::{})", as_in_code(&name)));
            self.piece = Some(name);
            self.table.go_to((0, 0));
        }
    }

    fn show_nothing(&mut self, ui: &mut Ui, cx: &mut Context, sound: &mut ProjectSound) {
        let advice = "A piece is a list of patterns. Each plays up to four effects at once, one on each channel.";
        empty_state(ui, "There is no music yet", theme::INK, advice, |ui| {
            let tip = "Add a piece of music. With no sound file, it goes in assets/music.sound.";
            if Control::new("Start a tune", tip).key(Key::Enter).show(ui) {
                self.add(cx, sound);
            }
        });
    }
}

/// The cells of `piece`, which is one of `after`'s, whose part, notes or flags were not the same `before`.
fn changed_cells(piece: &PieceOutline, before: &Library, after: &Library) -> Vec<Cell> {
    let old_rows = before.piece(&piece.name).map_or(&[][..], |old| &old.rows);
    let has_changed = |&(row, channel): &Cell| {
        let (new, Some(old)) = (&piece.rows[row], old_rows.get(row)) else { return true };
        let part = &new.names[channel];
        let lost_next_row = row + 1 == piece.rows.len() && row + 1 < old_rows.len();
        lost_next_row
            || (part, new.flags) != (&old.names[channel], old.flags)
            || part.as_ref().is_some_and(|name| after.has_changed(before, name))
    };
    let cells =
        (0..piece.rows.len()).flat_map(|row| (0..CHANNELS).map(move |channel| (row, channel)));
    cells.filter(has_changed).collect()
}
