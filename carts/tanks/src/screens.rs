//! The status bar and the messages.

use recre8::Button::{A, B, Down, Left, Right, Up};
use recre8::*;

use crate::assets::sprites;
use crate::draw::{FIELD_TOP, paint};
use crate::field::FIELD_NAMES;
use crate::fighter::FULL_ARMOR;
use crate::teams::{TEAM_COLORS, TEAM_NAMES, key, keys};
use crate::{Battle, Phase};

pub const TEXT: TextStyle = TextStyle::new(Color::WHITE).centered().outline(Color::BLACK);
pub const HINT: TextStyle = TEXT.color(Color::LIGHT_GRAY);
/// Where each team's part of the status bar starts. The clock is between them.
const STATUS_COLUMNS: [i32; MAX_PLAYERS] = [1, 29, 74, 102];

pub fn status_bar(gfx: &mut Graphics, battle: &Battle) {
    gfx.rect_fill(0, 0, SCREEN_SIZE, FIELD_TOP, Color::BLACK);
    for (team, x) in STATUS_COLUMNS.into_iter().enumerate() {
        if !battle.lobby.fields(team) {
            continue;
        }
        paint(gfx, TEAM_COLORS[team]);
        for plate in 0..FULL_ARMOR {
            let whole = plate < battle.round.fighters[team].armor;
            gfx.rect_fill(
                x + plate as i32 * 3,
                1,
                2,
                5,
                if whole { Color::RED } else { Color::DARK_GRAY },
            );
        }
        for flag in 0..battle.flags[team] as i32 {
            gfx.sprite(sprites::FLAG, x + 10 + flag * 5, 1);
        }
    }
    gfx.reset_remap();
    let seconds = battle.round.seconds_left();
    gfx.print(seconds, 64, 1, TEXT.color(if seconds <= 10 { Color::RED } else { Color::WHITE }));
}

pub fn message(gfx: &mut Graphics, battle: &Battle) {
    match battle.phase {
        Phase::Ready => {
            banner(gfx, FIELD_NAMES[battle.round.field.number], Color::WHITE);
            for (team, fighter) in
                battle.round.living().filter(|&(team, _)| battle.lobby.people[team])
            {
                introduce(gfx, team, fighter.tank.pos() + vec2(0.0, FIELD_TOP));
            }
        }
        Phase::Fight if battle.phase_ticks < 30 => gfx.print("GO!", 64, 63, TEXT.scale(2)),
        Phase::Fight if battle.only_bots_are_left() => gfx.print(">> bots play on", 64, 120, TEXT),
        Phase::Fight => {}
        Phase::Scored(None) => banner(gfx, "A draw", Color::WHITE),
        Phase::Scored(Some(team)) => {
            banner(gfx, format_args!("{} takes a flag", TEAM_NAMES[team]), TEAM_COLORS[team][1]);
        }
        Phase::Won(team) => ending(gfx, battle, team),
    }
}

/// Rings a person's tank, and shows their keys under it.
fn introduce(gfx: &mut Graphics, team: usize, pos: Vec2) {
    gfx.circle(pos.x, pos.y, 7 + gfx.frame() / 8 % 2, Color::WHITE);
    gfx.print(format_args!("P{}", team + 1), pos.x, pos.y - 15.0, TEXT);
    let [up, down, left, right, fire] = [Up, Down, Left, Right, A].map(|it| key(team, it));
    gfx.rect_fill(pos.x - 23.0, pos.y + 10.0, 46, 9, Color::BLACK);
    gfx.print(format_args!("{up}{down} {left}{right}  {fire}"), pos.x, pos.y + 12.0, TEXT);
}

fn banner(gfx: &mut Graphics, text: impl std::fmt::Display, color: Color) {
    gfx.rect_fill(0, 61, SCREEN_SIZE, 15, Color::BLACK);
    gfx.rect(-1, 62, SCREEN_SIZE + 2, 13, color);
    gfx.print(text, 64, 66, TEXT.color(color));
}

fn ending(gfx: &mut Graphics, battle: &Battle, team: usize) {
    let by_a_person = battle.lobby.people[team];
    let color = TEAM_COLORS[team][1];
    gfx.rect_fill(14, 33, 100, 76, Color::BLACK);
    gfx.rect(15, 34, 98, 74, color);
    let (headline, shade) =
        if by_a_person { ("VICTORY!", Color::YELLOW) } else { ("DEFEAT", Color::LAVENDER) };
    gfx.print(headline, 64, 40, TEXT.color(shade).scale(2).shadow(shade.darker()));
    gfx.rect_fill(16, 54, 96, 19, Color::DARK_BLUE);
    portrait(gfx, team, 67, 57);
    gfx.print(format_args!("{} wins the battle", TEAM_NAMES[team]), 64, 78, TEXT.color(color));
    let [again, leave] = [A, B].map(|button| keys(battle.lobby.joined(), button));
    gfx.print(format_args!("{again}rematch"), 64, 88, TEXT.color(blink(gfx)));
    gfx.print(format_args!("{leave}menu"), 64, 98, HINT);
}

pub fn portrait(gfx: &mut Graphics, team: usize, middle: i32, top: i32) {
    paint(gfx, TEAM_COLORS[team]);
    gfx.sprite(sprites::PORTRAIT, middle - 16, top);
    gfx.reset_remap();
}

pub fn blink(gfx: &Graphics) -> Color {
    if gfx.frame() % 40 < 28 { Color::YELLOW } else { Color::ORANGE }
}
