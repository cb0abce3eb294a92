//! A piece's patterns: a row for each, and a column for each channel.

use egui::{
    Key, Modifiers, Rangef, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo,
    WidgetType, vec2,
};
use recre8::MAX_PATTERNS;
use recre8_assets::sound::editing::PieceOutline;
use recre8_machine::Synthesiser;

use super::parts::{self, Cell};
use super::rows;
use crate::panel::Context;
use crate::sound::icons::{MUTE, SOLO};
use crate::sound::peaks::Peaks;
use crate::sound::player::CHANNELS;
use crate::sound::project_sound::ProjectSound;
use crate::theme;
use crate::widgets::{Control, arrow};

const ROW_HEIGHT: f32 = 28.0;
const NUMBER_WIDTH: f32 = 44.0;
const METER_WIDTH: f32 = 48.0;
/// Kept for the scroll bar, so that the columns stay under their headings.
const BAR_WIDTH: f32 = 12.0;
const MUTE_KEYS: [Key; CHANNELS] = [Key::Q, Key::W, Key::E, Key::R];
const SOLO_KEYS: [Key; CHANNELS] = [Key::A, Key::S, Key::D, Key::F];

#[derive(Default)]
pub struct Table {
    pub follows: bool,
    cell: Cell,
    /// The row that was last scrolled to.
    shown: Option<usize>,
    muted: [bool; CHANNELS],
    solo: [bool; CHANNELS],
    peaks: Peaks,
    /// It stays while a pattern is measured again, or the rows would jump at each edit.
    warning: Option<String>,
}

/// The number of a row's pattern in the cart.
fn pattern_of(sound: &ProjectSound, piece: &PieceOutline, row: usize) -> Option<u8> {
    let number = usize::from(sound.linked.piece(&piece.name)?) + row;
    (number < MAX_PATTERNS).then_some(number as u8)
}

pub fn play(sound: &ProjectSound, piece: &PieceOutline, row: usize, samples: u32) {
    if let Some(pattern) = pattern_of(sound, piece, row) {
        sound.playback.with(|player| player.play_music(pattern, samples));
    }
}

impl Table {
    pub fn cell(&self, piece: &PieceOutline) -> Cell {
        (self.cell.0.min(piece.rows.len() - 1), self.cell.1)
    }

    pub fn go_to(&mut self, cell: Cell) {
        (self.cell, self.shown) = (cell, None);
    }

    pub fn go_to_row(&mut self, row: usize) {
        self.cell.0 = row;
    }

    fn is_silenced(&self, channel: usize) -> bool {
        if self.solo.contains(&true) { !self.solo[channel] } else { self.muted[channel] }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        sound: &mut ProjectSound,
        piece: &PieceOutline,
    ) {
        let [across, down] =
            arrow(ui, Modifiers::COMMAND).unwrap_or_default().map(|by| by as isize);
        self.cell.0 = self.cell(piece).0.saturating_add_signed(down);
        self.cell.1 = self.cell.1.saturating_add_signed(across).min(CHANNELS - 1);
        let head = sound.heads().music.and_then(|(playing, samples)| {
            let row = (0..piece.rows.len())
                .find(|&row| pattern_of(sound, piece, row) == Some(playing))?;
            Some((
                row,
                samples as f32 / Synthesiser::pattern_samples(&sound.linked.bank, playing) as f32,
            ))
        });
        // Notes that are being drawn must not land in the next pattern.
        if let Some((row, _)) =
            head.filter(|_| self.follows && !ui.input(|input| input.pointer.any_down()))
        {
            self.cell.0 = row;
        }
        self.cell = self.cell(piece);

        let across = Rangef::new(ui.cursor().left(), ui.max_rect().right() - BAR_WIDTH);
        let cells = Rangef::new(across.min + NUMBER_WIDTH, across.max - METER_WIDTH);
        let edge = |channel: usize| egui::lerp(cells, channel as f32 / CHANNELS as f32);
        let columns =
            std::array::from_fn(|channel| Rangef::new(edge(channel), edge(channel + 1) - 2.0));
        self.show_headings(ui, columns);
        sound
            .playback
            .with(|player| player.mute(std::array::from_fn(|channel| self.is_silenced(channel))));

        let peaks = Vec::from_iter((0..piece.rows.len()).map(|row| {
            let window = ui.ctx().clone();
            self.peaks.of(&sound.linked.bank, pattern_of(sound, piece, row)?, move || {
                window.request_repaint()
            })
        }));
        let clipping = Vec::from_iter(
            (1..)
                .zip(&peaks)
                .filter(|(_, peak)| **peak >= Some(1.0))
                .map(|(row, _)| format!("{row}")),
        );
        if !clipping.is_empty() {
            self.warning = Some(format!(
                "The mix clips in pattern {}. Make some notes softer.",
                clipping.join(", ")
            ));
        } else if peaks.iter().all(Option::is_some) {
            self.warning = None;
        }
        let room = ui.available_height() - if self.warning.is_some() { theme::ROW } else { 0.0 };
        ScrollArea::vertical()
            .id_salt("rows")
            .auto_shrink(false)
            .max_height(room)
            .min_scrolled_height(ROW_HEIGHT)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (row, peak) in peaks.into_iter().enumerate() {
                    let (_, rect) = ui.allocate_space(vec2(across.span(), ROW_HEIGHT));
                    if row == self.cell.0 && self.shown.replace(row) != Some(row) {
                        ui.scroll_to_rect(rect, None);
                    }
                    let part = |columns: Rangef| Rect::from_x_y_ranges(columns, rect.y_range());
                    let progress = head.filter(|head| head.0 == row).map(|head| head.1);
                    if rows::number(
                        ui,
                        sound,
                        piece,
                        row,
                        part(Rangef::new(across.min, cells.min - 2.0)),
                        progress.is_some(),
                    ) {
                        self.cell.0 = row;
                        play(sound, piece, row, 0);
                    }
                    for (channel, column) in columns.into_iter().enumerate() {
                        self.show_cell(
                            ui,
                            cx,
                            sound,
                            piece,
                            (row, channel),
                            part(column),
                            progress,
                        );
                    }
                    rows::meter(ui, row, part(Rangef::new(cells.max + 2.0, across.max)), peak);
                }
            });
        if let Some(warning) = &self.warning {
            ui.label(RichText::new(warning).color(theme::ERROR));
        }
    }

    fn show_headings(&mut self, ui: &mut Ui, columns: [Rangef; CHANNELS]) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), theme::ROW));
        for (channel, column) in columns.into_iter().enumerate() {
            let place = UiBuilder::new().max_rect(Rect::from_x_y_ranges(column, rect.y_range()));
            let ui =
                &mut ui.new_child(place.layout(egui::Layout::right_to_left(egui::Align::Center)));
            ui.spacing_mut().item_spacing.x = 2.0;
            let (solo, mute) =
                (format!("Solo channel {channel}"), format!("Mute channel {channel}"));
            let solo = Control::new(&solo, "Hear only this channel. The game is not changed.");
            solo.icon(&SOLO)
                .shortcut(Modifiers::ALT, SOLO_KEYS[channel])
                .toggle(ui, &mut self.solo[channel]);
            let mute = Control::new(&mute, "Leave this channel out. The game is not changed.");
            mute.icon(&MUTE)
                .shortcut(Modifiers::ALT, MUTE_KEYS[channel])
                .toggle(ui, &mut self.muted[channel]);
            let at = egui::pos2(column.min + 4.0, rect.center().y);
            let font = egui::TextStyle::Small.resolve(ui.style());
            ui.painter().text(
                at,
                egui::Align2::LEFT_CENTER,
                format!("Channel {channel}"),
                font,
                theme::QUIET,
            );
        }
    }

    #[expect(clippy::too_many_arguments)]
    fn show_cell(
        &mut self,
        ui: &Ui,
        cx: &mut Context,
        sound: &mut ProjectSound,
        piece: &PieceOutline,
        cell: Cell,
        rect: Rect,
        progress: Option<f32>,
    ) {
        let response = ui.interact(rect, ui.id().with(cell), Sense::CLICK);
        let label = format!("Pattern {}, channel {}", cell.0 + 1, cell.1);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, true, cell == self.cell, &label)
        });
        if response.clicked() || response.secondary_clicked() {
            self.cell = cell;
        }
        let samples = pattern_of(sound, piece, cell.0)
            .map_or(0, |it| Synthesiser::pattern_samples(&sound.linked.bank, it));
        let look = rows::Look {
            is_chosen: cell == self.cell,
            is_hovered: response.hovered(),
            is_silenced: self.is_silenced(cell.1),
            progress,
        };
        if ui.is_rect_visible(rect) {
            rows::cell(
                ui.painter(),
                sound,
                piece.rows[cell.0].names[cell.1].as_deref(),
                rect,
                samples,
                look,
            );
        }
        response.context_menu(|ui| {
            ScrollArea::vertical()
                .max_height(360.0)
                .show(ui, |ui| parts::choices(ui, cx, sound, piece, cell));
        });
        response.on_hover_text(
            "Click to edit its notes below (Ctrl+arrows). Right-click to choose its effect.",
        );
    }
}
