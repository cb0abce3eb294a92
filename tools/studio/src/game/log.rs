//! What the game has to say: the compiler's errors, or else its watches and its log.

use egui::{Align, Label, Layout, RichText, ScrollArea, TextStyle, Ui};
use recre8_files::printable;
use recre8_player::Line;

use super::link::Game;
use super::view::{Build, Request, View};
use crate::theme;
use crate::widgets::{heading, well};

/// No more of the errors than this is laid out, since it is done on every frame.
const SHOWN_LINES: usize = 100;

pub fn show(ui: &mut Ui, game: &Game, view: &View) {
    well(ui, |ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        ui.style_mut().override_text_style = Some(TextStyle::Monospace);
        match &view.build {
            Build::Failed(errors) => show_errors(ui, errors, view.picture.is_some()),
            _ => {
                show_watches(ui, &view.status.watches);
                show_log(ui, game, view);
            }
        }
    });
}

fn show_errors(ui: &mut Ui, errors: &str, has_older_build: bool) {
    heading(
        ui,
        if has_older_build { "Not built, so the last good build plays on" } else { "Not built" },
    );
    ScrollArea::both().id_salt("errors").auto_shrink(false).show(ui, |ui| {
        for line in printable(errors).lines().take(SHOWN_LINES) {
            // The others are code with marks under it, which wrapping would part.
            let label = match line.starts_with("error") {
                true => Label::new(RichText::new(line).color(theme::ERROR)).wrap(),
                false => Label::new(line).extend(),
            };
            ui.add(label.selectable(true));
        }
    });
}

fn show_watches(ui: &mut Ui, watches: &[(String, String)]) {
    ScrollArea::vertical().id_salt("watches").max_height(ui.available_height() / 2.0).show(
        ui,
        |ui| {
            for (name, value) in watches {
                ui.horizontal(|ui| {
                    ui.label(RichText::new(name).color(theme::QUIET));
                    ui.add(Label::new(RichText::new(value).color(theme::ACCENT)).truncate());
                });
            }
        },
    );
}

fn show_log(ui: &mut Ui, game: &Game, view: &View) {
    ui.horizontal(|ui| {
        heading(ui, "Log");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !view.log.is_empty()
                && ui
                    .link(RichText::new("Clear the log").small())
                    .on_hover_text("Empty it.")
                    .clicked()
            {
                game.send(Request::ClearLog);
            }
        });
    });
    ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        if view.log.is_empty() {
            ui.label(RichText::new("debug::log and debug::watch show here.").color(theme::QUIET));
        }
        for line in view.log.iter() {
            let (text, color) = match line {
                Line::Log(text) => (text, theme::INK),
                Line::News(text) => (text, theme::BLUE),
                Line::Problem(text) => (text, theme::ERROR),
            };
            ui.add(Label::new(RichText::new(printable(text)).color(color)).wrap().selectable(true));
        }
    });
}
