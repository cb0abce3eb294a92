//! Making parts of a game in the studio's real window.

use std::fs;

use recre8::host::bank::Bank;
use recre8::{Color, DisplayColor};
use recre8_machine::{Synthesiser, encode_wav};
use recre8_studio::Tab;
use recre8_studio::map::MapPanel;

use super::hands::{Hands, display, in_window};
use crate::support::Scratch;
use crate::support::display::eventually;

/// It plays the first effect at power-on. Its hero falls down column 8 over and over, unless something stops that.
const GAME: &str = r#"use recre8::*;
use recre8::platformer::{Platformer, Preset};
include_assets!();
#[derive(Clone)]
pub struct Planted(Platformer);
impl Default for Planted {
    fn default() -> Self { Self(Platformer::new(vec2(65.0, 0.0), Preset::Precise)) }
}
impl Game for Planted {
    const ASSETS: Assets = assets::ASSETS;
    fn boot(&mut self, ctx: &mut Context) { ctx.play_sound(SoundId(0)); }
    fn update(&mut self, ctx: &mut Context) {
        self.0.tick(ctx.buttons_down(), &ctx.terrain(collide::Terrain::new().solid(1)));
        if self.0.hitbox().y > 128.0 { *self = Self::default(); }
        if ctx.frame() % 60 == 0 {
            let feet = self.0.on_ground().then(|| self.0.hitbox().bottom());
            ctx.log(format_args!("standing at {feet:?}"));
        }
    }
    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLUE);
        gfx.map(0, 0);
    }
}"#;

/// The first build is too slow to wait for in a window.
fn built_project(name: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.plant(name, GAME);
    scratch.write(&format!("{name}/assets/map.csv"), format!("{}0\n", "0,".repeat(15)).repeat(16));
    scratch.run(&format!("run {name} --headless --frames 1")).succeeds();
    scratch
}

fn bank_of(text: &str) -> Bank {
    Bank::decode(&recre8_assets::sound::from_text(text).unwrap())
}

#[test]
fn a_jump_is_made_changed_undone_and_redone_and_the_file_and_the_game_have_just_that() {
    let (scratch, display) = (built_project("leap"), display());
    let mut hands = Hands::open(&display, &scratch.path("leap"));
    let read = || fs::read_to_string(scratch.path("leap/assets/effects.sound")).ok();
    let next_text = |last: &str| eventually("an edit", || read().filter(|text| text != last));
    let game_plays = |bank: &Bank| {
        scratch.run("run leap --headless --frames 30 --wav heard.wav").succeeds();
        let mut synthesiser = Synthesiser::default();
        synthesiser.set_bank(bank.clone().into());
        synthesiser.play_sound(0, 0);
        let samples: Vec<_> = (0..30).flat_map(|_| synthesiser.tick().to_vec()).collect();
        fs::read(scratch.path("heard.wav")).unwrap() == encode_wav(&samples)
    };

    hands.keys("F1");
    hands.go_to(Tab::Sound);
    hands.click("Jump");
    let jump = next_text("");
    assert!(jump.contains("sound jump"), "{jump}");

    // The second of the grid's 32 notes, at the foot of the grid, which is lower than any note of a jump.
    let place = hands.place("Notes", 1.5 / 32.0, 0.99);
    hands.drag(place, place);
    let changed = next_text(&jump);
    let (before, mut after) = (bank_of(&jump), bank_of(&jump));
    after.sounds[0].notes[1].pitch = bank_of(&changed).sounds[0].notes[1].pitch;
    assert!(after != before && after == bank_of(&changed), "{jump}{changed}");
    assert_eq!(jump.lines().zip(changed.lines()).filter(|(old, new)| old != new).count(), 1);

    hands.keys("ctrl+z");
    assert_eq!(next_text(&changed), jump);
    assert!(game_plays(&before));
    hands.keys("ctrl+y");
    assert_eq!(next_text(&jump), changed);
    hands.window.close();
    assert!(game_plays(&after) && !game_plays(&before));
}

#[test]
fn a_tile_is_drawn_flagged_and_painted_and_the_hero_stands_on_it() {
    let (scratch, display) = (built_project("perch"), display());
    let mut hands = Hands::open(&display, &scratch.path("perch"));
    hands.window.wait_to_print("standing at None");

    // Sprite 2 gets a red top row.
    let sprite = hands.place("Whole picture", 2.5 / 16.0, 0.5 / 16.0);
    hands.drag(sprite, sprite);
    hands.click("Colour 8");
    let row = [0.5, 7.5].map(|pixel| hands.place("Canvas", pixel / 8.0, 0.5 / 8.0));
    hands.drag(row[0], row[1]);
    hands.click("solid");
    eventually("the flag", || {
        scratch.text("perch/assets/assets.toml").contains("solid").then_some(())
    });

    hands.go_to(Tab::Map);
    let tile = hands.place("The game", 67.5 / 128.0, 80.5 / 128.0);
    let map = hands.twin.state_mut().panel::<MapPanel>().unwrap();
    for rect in [map.tile_rect([2, 0]), map.cell_rect([8, 10])].map(Option::unwrap) {
        let place = in_window(rect.center().x, rect.center().y);
        hands.drag(place, place);
    }
    hands.window.wait_to_print("standing at Some(80.0)");
    let red = DisplayColor::from(Color::RED).rgb();
    hands.window.wait_for("the tile", |shot| shot.pixel(tile.0, tile.1) == red);

    scratch.write("perch/src/lib.rs", scratch.text("perch/src/lib.rs").replace("BLUE", "BLEU"));
    hands.window.wait_to_print("no associated item named `BLEU`");
    // The last good build plays on, and still takes what is painted.
    hands.keys("ctrl+z");
    hands.window.wait_for("the tile to go", |shot| shot.pixel(tile.0, tile.1) != red);
    hands.window.close();
}
