//! The title screen, where players join and see their keys.

use recre8::Button::{A, B, Down, Left, Right, Up};
use recre8::*;

use crate::assets::sprites;
use crate::screens::{HINT, TEXT, portrait, prompt_color};
use crate::teams::{TEAM_COLORS, key, keys};
use crate::{FLAGS_TO_WIN, Lobby};

pub fn draw(gfx: &mut Graphics, lobby: Lobby, medals: [u32; 3]) {
    backdrop(gfx);
    for (team, x) in (0..MAX_PLAYERS).zip((16..).step_by(32)) {
        seat(gfx, lobby, team, x);
    }
    let leader = lobby.joined().next().unwrap_or(0);
    let (left, right) = (key(leader, Left), key(leader, Right));
    let bots = lobby.bots.map_or("No", |skill| skill.name());
    gfx.print(format_args!("{left} {bots} bots {right}"), 64, 100, TEXT.color(Color::BLUE));
    if let Some(won @ 1..) = lobby.bots.map(|skill| medals[skill as usize]) {
        gfx.sprite(sprites::FLAG, 104, 100);
        gfx.print(won, 110, 100, Color::YELLOW);
    }
    gfx.print(format_args!("Outlast the rest {FLAGS_TO_WIN} times."), 64, 109, HINT);
    let call = TEXT.color(prompt_color(gfx));
    if lobby.can_start() {
        gfx.print(format_args!("{}start", keys(lobby.joined(), A)), 64, 119, call);
    } else if lobby.bots.is_none() {
        gfx.print("Two must join", 64, 119, call);
    } else {
        gfx.print("Shells bounce. Edges wrap.", 64, 117, HINT);
    }
}

fn backdrop(gfx: &mut Graphics) {
    gfx.clear(Color::DARK_BLUE);
    {
        let gfx = &mut gfx.scope();
        gfx.fill_pattern(0b0101_1010_0101_1010, Some(Color::DARK_BLUE));
        gfx.rect_fill(0, 26, SCREEN_SIZE, 8, Color::DARK_PURPLE);
    }
    gfx.rect_fill(0, 34, SCREEN_SIZE, 17, Color::DARK_PURPLE);
    gfx.rect_fill(0, 51, SCREEN_SIZE, 2, Color::BROWN);
    gfx.rect_fill(0, 53, SCREEN_SIZE, 75, Color::BLACK);
    gfx.sprite(sprites::LOGO, 16, 6);
}

/// A team's column, around `x`: its tank, who drives it, and their keys.
fn seat(gfx: &mut Graphics, lobby: Lobby, team: usize, x: i32) {
    let own = TEXT.color(TEAM_COLORS[team][1]);
    if lobby.has_tank(team) {
        let rumble = if lobby.people[team] { gfx.time().cycle(&[0, 1], 0.13) } else { 0 };
        portrait(gfx, team, x, 39 + rumble);
    }
    gfx.print(format_args!("P{}", team + 1), x, 56, own);
    let [a, b, up, down, left, right] = [A, B, Up, Down, Left, Right].map(|it| key(team, it));
    if lobby.people[team] {
        gfx.print(format_args!("{up}{down} go"), x, 64, TEXT);
        gfx.print(format_args!("{left}{right} aim"), x, 72, TEXT);
        gfx.print(format_args!("{a} fire"), x, 80, TEXT);
        gfx.print(format_args!("{b} quit"), x, 89, HINT);
    } else {
        gfx.print(format_args!("{a} join"), x, 68, TEXT.color(prompt_color(gfx)));
        if lobby.bots.is_some() {
            gfx.print("or bot", x, 77, TEXT.color(Color::LAVENDER));
        }
    }
}
