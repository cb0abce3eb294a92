//! A switch for each flag of the sprites on the canvas.

use egui::{Key, Modifiers, Ui};
use recre8_assets::editing::identifier;

use super::open_picture::OpenPicture;
use crate::panel::Context;
use crate::widgets::{Answer, Control, TextField, heading, icons, select_all, typing_ended};

/// Most games need it, so it is offered before it exists.
const SOLID: &str = "solid";
const KEYS: [Key; 8] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];

#[derive(Default)]
pub struct Flags {
    /// The name of a new flag, while it is typed.
    draft: Option<String>,
}

impl Flags {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, open: &mut OpenPicture, sprites: &[u8]) {
        heading(ui, "Flags");
        let mut flags = open.manifest.flags().to_vec();
        let is_named = |flags: &[(String, u8)], name: &str| {
            flags.iter().any(|it| identifier(&it.0) == identifier(name))
        };
        for (name, bit) in open.compiled.iter().flat_map(|it| &it.pictures.tileset_flag_names) {
            if !is_named(&flags, name) {
                flags.push((name.clone(), *bit));
            }
        }
        let free_bit = free_bit(open, &flags);
        flags.extend(free_bit.filter(|_| !is_named(&flags, SOLID)).map(|bit| (SOLID.into(), bit)));
        flags.sort_by_key(|&(_, bit)| bit);

        ui.horizontal_wrapped(|ui| {
            for (name, bit) in &flags {
                switch(ui, cx, open, sprites, name, *bit);
            }
            let tip = if free_bit.is_some() {
                "Name another of the eight flags."
            } else {
                "All eight flags are taken."
            };
            let add =
                Control::new("New flag", tip).icon(&icons::PLUS).shortcut(Modifiers::ALT, Key::N);
            if add.enabled(free_bit.is_some()).show(ui) {
                self.draft = Some(String::new());
            }
        });
        if let Some(bit) = free_bit {
            self.type_name(ui, cx, open, &flags, bit);
        }
    }

    /// Shows the field for a new flag's name, once it has been asked for.
    fn type_name(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        open: &mut OpenPicture,
        flags: &[(String, u8)],
        free_bit: u8,
    ) {
        let Some(text) = &mut self.draft else { return };
        let field = TextField::new("Flag's name", "Type it, and press Enter.")
            .hint("the flag's name")
            .show(ui, text);
        let Some(answer) = typing_ended(ui, &field) else {
            if !field.has_focus() {
                select_all(&field, text);
            }
            return;
        };
        let name = self.draft.take().unwrap_or_default();
        if answer == Answer::Cancelled || name.trim().is_empty() {
            return;
        }
        let known = flags.iter().find(|it| identifier(&it.0) == identifier(&name));
        let bit = known.map_or(free_bit, |&(_, bit)| bit);
        match open.edit_manifest(cx, "a new flag", |manifest| manifest.add_flag(name.trim(), bit)) {
            Ok(()) => {
                cx.tell(format!("It is assets::flags::{}", identifier(&name).unwrap_or_default()))
            }
            Err(why) => cx.warn(why),
        }
    }
}

/// A bit that has no name, and that no sprite has.
fn free_bit(open: &OpenPicture, named: &[(String, u8)]) -> Option<u8> {
    let of_tiles = open.compiled.iter().flat_map(|compiled| {
        compiled
            .pack
            .flags
            .iter()
            .copied()
            .chain(compiled.pack.more_cells.iter().map(|cell| cell.flags))
    });
    let taken =
        of_tiles.chain(named.iter().map(|(_, bit)| 1 << bit)).fold(0, |all, mask| all | mask);
    (0..8).find(|bit| taken >> bit & 1 == 0)
}

fn switch(
    ui: &mut Ui,
    cx: &mut Context,
    open: &mut OpenPicture,
    sprites: &[u8],
    name: &str,
    bit: u8,
) {
    let from_elsewhere = |cell: &u8| {
        let flags = open.compiled.as_ref().and_then(|it| it.pictures.other_flags.get(cell));
        flags.is_some_and(|flags| flags >> bit & 1 == 1)
    };
    let has_it =
        |cell: &&u8| open.manifest.flags_of(**cell) >> bit & 1 == 1 || from_elsewhere(cell);
    let count = sprites.iter().filter(has_it).count();
    let (is_on, is_from_elsewhere) = (count == sprites.len(), sprites.iter().any(from_elsewhere));

    let mut tip = format!(
        "Turn assets::flags::{} on or off for the cells on the canvas.",
        identifier(name).unwrap_or_default()
    );
    let label = if is_on || count == 0 {
        name.into()
    } else {
        format!("{name} ({count} of {})", sprites.len())
    };
    if is_from_elsewhere {
        tip += " Here, it comes from another program's file.";
    }
    if !Control::new(&label, &tip)
        .shortcut(Modifiers::ALT, KEYS[usize::from(bit)])
        .on(is_on)
        .show(ui)
    {
        return;
    }
    if is_on && is_from_elsewhere {
        return cx.warn(format!(
            "A tileset or a PICO-8 cart gives it the flag {name}. Turn it off there."
        ));
    }
    let outcome = open.edit_manifest(cx, "a flag", |manifest| {
        if !manifest.flags().iter().any(|(known, _)| known == name) {
            manifest.add_flag(name, bit)?;
        }
        manifest.set_flag(sprites, name, !is_on);
        Ok(())
    });
    if let Err(why) = outcome {
        cx.warn(why);
    }
}
