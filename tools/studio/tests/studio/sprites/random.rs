//! Random edits, made through the panel's own controls.

use egui::Key;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use recre8_assets::Compiled;
use recre8_seeded::seeded;

use super::bench::{Bench, Pixels, area, picture, png};

const PICTURES: [&str; 4] = ["sheet.png", "apple.png", "big.png", "wall.png"];
const MANIFESTS: [&str; 3] = [
    "# Names\r\n[sprites]\r\nhero = 1 # him\r\n",
    "palette = \"art\"\n[flags]\nsolid = 3\n[sprites]\nground = { at = [1, 16], flags = [\"solid\"] }",
    "clear = \"#ff77a8\"\n",
];

#[derive(Clone, Debug)]
enum Edit {
    Draw { tool: Key, color: u8, points: Vec<[i32; 2]> },
    Press(Key),
    Command(Key),
    Choose(u8),
    Open(&'static str),
    Name(&'static str),
    Flag,
}

fn edit() -> impl Strategy<Value = Edit> {
    use Key::*;
    // The odd pixel of each small picture is its first.
    let along = || prop_oneof![Just(0), 0..8];
    let draw =
        (select(&[B, E, G, G, L, U, O, M]), select(&[0, 0, 8, 14]), vec([along(), along()], 1..3));
    prop_oneof![
        6 => draw.prop_map(|(tool, color, points)| Edit::Draw { tool, color, points }),
        4 => select(&[F, R, X, S, Delete, Delete, ArrowRight, Num1, Num2, Num4]).prop_map(Edit::Press),
        2 => select(&[A, X, C, V]).prop_map(Edit::Command),
        2 => select(&[1, 1, 2, 16, 17, 40]).prop_map(Edit::Choose),
        1 => select(&PICTURES).prop_map(Edit::Open),
        1 => select(&["", "bat", "apple"]).prop_map(Edit::Name),
        1 => Just(Edit::Flag),
    ]
}

fn make(bench: &mut Bench, edit: Edit) {
    let is_on_sheet = bench.place().0 == "sheet.png" && bench.place().2 != [128, 128];
    match edit {
        Edit::Draw { tool, color, points } => {
            bench.click(&format!("Colour {color}"));
            bench.key(tool);
            bench.draw(&points);
        }
        Edit::Press(key) => bench.key(key),
        Edit::Command(key) => bench.command(key),
        Edit::Open(name) => bench.open(name),
        Edit::Choose(cell) => {
            bench.open("sheet.png");
            bench.choose(&[cell]);
        }
        Edit::Name(name) if is_on_sheet => bench.name(name),
        Edit::Flag if is_on_sheet => {
            bench.click(if bench.window.says("solid (") { "8" } else { "solid" })
        }
        Edit::Name(_) | Edit::Flag => {}
    }
}

/// The sheet as the game has it, without the other pictures that lie on it.
fn sheet(compiled: &Compiled) -> Pixels {
    let mut pixels = area(&compiled.pack, 0, [128, 128]);
    for other in
        compiled.pictures.all.iter().filter(|it| it.sheet_gaps.is_none() && !it.cells.is_empty())
    {
        let (first, [width, height]) = (usize::from(other.cells[0]), other.size);
        (0..height).for_each(|y| {
            pixels[(first / 16 * 8 + y) * 128 + first % 16 * 8..][..width].fill(None)
        });
    }
    pixels
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn edits_import_as_shown_leave_other_sprites_alone_and_undo_to_the_same_bytes(
        manifest in select(&MANIFESTS),
        backdrop in select(&[None, Some(0)]),
        first in select(&PICTURES),
        edits in vec(edit(), 12),
    ) {
        let art = |x, y| (y < 16 && (8..16).contains(&x) || (x, y) == (0, 8)).then_some((x + y) as usize % 3);
        let mut bench = Bench::with(&[
            ("assets.toml", manifest.as_bytes()),
            ("sheet.png", &png([128, 128], |x, y| art(x, y).or(backdrop))),
            ("apple.png", &png([8, 8], |x, y| (x + y > 0).then_some(y as usize / 7))),
            ("big.png", &png([160, 160], |x, y| (x < 10 && y < 10).then_some(0))),
            ("wall.png", &png([8, 8], |x, _| Some(x as usize % 2))),
        ]);
        bench.open(first);
        let (files, mut before) = (bench.files(), bench.compiled());
        for edit in edits {
            make(&mut bench, edit);
            let (after, (open, [left, top], [width, height])) = (bench.compiled(), bench.place());
            let saved = if open == "sheet.png" { sheet(&after) } else { picture(&after, &open).1 };
            prop_assert!(bench.panel().pixels().unwrap().1 == saved, "{open} imports as something else");

            for name in &PICTURES[1..] {
                let (old, new) = (picture(&before, name), picture(&after, name));
                prop_assert!(old.0 == new.0 && (*name == open || old.1 == new.1), "{name} has changed");
            }
            let is_on_canvas = |at: i32| {
                open == "sheet.png" && (left..left + width).contains(&(at % 128)) && (top..top + height).contains(&(at / 128))
            };
            let pairs = (0..).zip(sheet(&before).into_iter().zip(sheet(&after)));
            prop_assert_eq!(pairs.into_iter().find(|(at, (old, new))| old != new && !is_on_canvas(*at)), None);
            let flags = (0..).zip(before.pack.flags.into_iter().zip(after.pack.flags));
            let is_other = |cell: i32| !is_on_canvas(cell / 16 * 1024 + cell % 16 * 8);
            prop_assert_eq!(flags.into_iter().find(|(cell, (old, new))| old != new && is_other(*cell)), None);
            before = after;
        }
        while bench.window.studio().files.undo() {}
        bench.window.settle();
        prop_assert!(bench.files() == files);
    }
}
