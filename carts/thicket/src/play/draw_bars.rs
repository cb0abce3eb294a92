//! Drawing the counts above the garden, and the tray below it.

use recre8::ui::Panel;
use recre8::*;

use super::spot::{GEAR, GO, TRAY, packet};
use crate::assets::sprites;
use crate::rules::{BERRIES, FIELD, Garden, Seed, Wave};
use crate::{art, look};

const BAR: Rect = Rect::new(0.0, 0.0, 128.0, FIELD.y);
const NUMBER: TextStyle = TextStyle::new(Color::WHITE).outline(Color::BLACK);

/// The water, the berries, the wave's number and the bugs that are in it.
pub fn draw_counts(gfx: &mut Graphics, garden: &Garden, is_short_of_water: bool) {
    gfx.within(BAR).fill(Color::DARK_GREEN);
    gfx.rect_fill(0, BAR.bottom() - 1.0, BAR.w, 1, Color::BLACK);
    gfx.sprite(sprites::DROP, 1, 1);
    let is_red = is_short_of_water && gfx.time().blink(0.15, 0.1);
    gfx.print(
        garden.water,
        9,
        2,
        look::LARGE.color(if is_red { Color::RED } else { Color::WHITE }),
    );
    for n in 0..BERRIES {
        let berry = if n < garden.berries { sprites::BERRY } else { sprites::BERRY_GONE };
        gfx.sprite(berry, 27 + 6 * n, 1);
    }
    let waves = garden.level.waves.len();
    gfx.sprite(sprites::FLAG, 61, 1);
    gfx.print(format_args!("{}/{waves}", waves.min(garden.waves_done + 1)), 69, 3, NUMBER);
    for (n, species) in (0..).zip(garden.wave().into_iter().flat_map(Wave::species)) {
        gfx.sprite_centered(art::bug_icon(species), (89 + 11 * n, 4));
    }
    gfx.sprite_centered(sprites::GEAR, GEAR.center() + vec2(1.0, -1.0));
}

/// The packets, of which `raised` stands out.
pub fn draw_tray(gfx: &mut Graphics, garden: &Garden, raised: Option<Seed>) {
    gfx.within(TRAY).fill(Color::DARK_GRAY);
    gfx.rect_fill(0, TRAY.y, TRAY.w, 1, Color::BLACK);
    for seed in Seed::ALL {
        let gfx = &mut gfx.at(packet(seed).pos());
        if !garden.level.seeds().contains(&seed) {
            gfx.sprite(sprites::LOCK, 6, 7);
            continue;
        }
        let (cost, is_raised) = (seed.traits().cost, raised == Some(seed));
        let paper = match (cost <= garden.water, is_raised) {
            (false, _) => Color::LAVENDER,
            (true, false) => Color::PEACH,
            (true, true) => Color::YELLOW,
        };
        let gfx = &mut gfx.at((0, if is_raised { 0 } else { 2 }));
        Panel::new(paper).rounded().draw(gfx, Rect::new(0.0, 0.0, 19.0, 17.0));
        gfx.sprite(art::plant(seed, 1), 0, 1);
        let ink = if cost <= garden.water { Color::WHITE } else { Color::PINK };
        gfx.print(cost, 18, 10, NUMBER.color(ink).right_aligned());
    }
}

/// The button that starts a wave, or hurries it.
pub fn draw_go(gfx: &mut Graphics, garden: &Garden, is_fast: bool, is_pressed: bool) {
    let (icon, color) = match (&garden.raid, is_fast) {
        (None, _) => (sprites::GO, Color::GREEN),
        (Some(_), false) => (sprites::FAST, Color::LAVENDER),
        (Some(_), true) => (sprites::FAST, Color::ORANGE),
    };
    let base = Rect::new(GO.x + 1.0, GO.y + 4.0, GO.w - 3.0, GO.h - 5.0);
    let top = base.offset(vec2(0.0, if is_pressed { 0.0 } else { -2.0 }));
    Panel::new(Color::BLACK).rounded().draw(gfx, base);
    Panel::new(color).rounded().draw(gfx, top);
    gfx.sprite_centered(icon, top.center());
}

/// Covers the tray while a plant is carried, to show that it can be dropped there for its water.
pub fn draw_compost(gfx: &mut Graphics, label: &str, water: u32, is_lit: bool) {
    let edge = if is_lit { Color::YELLOW } else { Color::LAVENDER };
    Panel::new(Color::DARK_PURPLE).border(edge).draw(gfx, TRAY);
    look::NOTE.print(gfx, &format!("{label} [blue]+{water}"), TRAY.center().y);
}
