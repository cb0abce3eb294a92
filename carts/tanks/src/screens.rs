//! The status bar and the messages.

use recre8::Button::{A, B, Down, Left, Right, Up};
use recre8::ui::Panel;
use recre8::*;

use crate::assets::sprites;
use crate::draw::{FIELD_TOP, paint};
use crate::field::FIELD_NAMES;
use crate::fighter::FULL_ARMOR;
use crate::teams::{TEAM_COLORS, TEAM_NAMES, key, keys};
use crate::{Battle, Phase};

pub const TEXT: TextStyle = TextStyle::new(Color::WHITE).centered().outline(Color::BLACK);
pub const HINT: TextStyle = TEXT.color(Color::LIGHT_GRAY);
const PANEL: Panel = Panel::new(Color::BLACK);
/// Where each team's part of the status bar starts. The clock is between them.
const STATUS_COLUMNS: [i32; MAX_PLAYERS] = [1, 29, 74, 102];

pub fn status_bar(gfx: &mut Graphics, battle: &Battle) {
    gfx.rect_fill(0, 0, SCREEN_SIZE, FIELD_TOP, Color::BLACK);
    for (team, x) in STATUS_COLUMNS.into_iter().enumerate() {
        if !battle.lobby.has_tank(team) {
            continue;
        }
        let gfx = &mut gfx.at((x, 1));
        paint(gfx, TEAM_COLORS[team]);
        for plate in 0..FULL_ARMOR {
            let whole = plate < battle.round.fighters[team].armor;
            gfx.rect_fill(plate * 3, 0, 2, 5, if whole { Color::RED } else { Color::DARK_GRAY });
        }
        for flag in 0..battle.flags[team] {
            gfx.sprite(sprites::FLAG, 10 + flag * 5, 0);
        }
    }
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
                introduce(&mut gfx.at(fighter.tank.pos() + vec2(0.0, FIELD_TOP)), team);
            }
        }
        Phase::Fight if !battle.phase_time.has_reached(0.5) => {
            gfx.print("GO!", 64, 63, TEXT.scale(2))
        }
        Phase::Fight if battle.only_bots_are_left() => gfx.print(">> bots play on", 64, 120, TEXT),
        Phase::Fight => {}
        Phase::Scored(None) => banner(gfx, "A draw", Color::WHITE),
        Phase::Scored(Some(team)) => {
            banner(gfx, format_args!("{} takes a flag", TEAM_NAMES[team]), TEAM_COLORS[team][1]);
        }
        Phase::Won(team) => ending(gfx, battle, team),
    }
}

/// Rings a person's tank, which is at 0, 0, and shows their keys under it.
fn introduce(gfx: &mut Graphics, team: usize) {
    gfx.circle(0, 0, gfx.time().cycle(&[7, 8], 0.13), Color::WHITE);
    gfx.print(format_args!("P{}", team + 1), 0, -15, TEXT);
    let [up, down, left, right, fire] = [Up, Down, Left, Right, A].map(|it| key(team, it));
    gfx.rect_fill(-23, 10, 46, 9, Color::BLACK);
    gfx.print(format_args!("{up}{down} {left}{right}  {fire}"), 0, 12, TEXT);
}

fn banner(gfx: &mut Graphics, text: impl std::fmt::Display, color: Color) {
    // Its ends are off the screen.
    PANEL.border(color).draw(gfx, Rect::new(-2.0, 61.0, Rect::SCREEN.w + 4.0, 15.0));
    gfx.print(text, 64, 66, TEXT.color(color));
}

fn ending(gfx: &mut Graphics, battle: &Battle, team: usize) {
    let by_a_person = battle.lobby.people[team];
    let color = TEAM_COLORS[team][1];
    PANEL.border(color).draw(gfx, Rect::new(14.0, 33.0, 100.0, 76.0));
    let (headline, shade) =
        if by_a_person { ("VICTORY!", Color::YELLOW) } else { ("DEFEAT", Color::LAVENDER) };
    gfx.print(headline, 64, 40, TEXT.color(shade).scale(2).shadow(shade.darker()));
    gfx.rect_fill(16, 54, 96, 19, Color::DARK_BLUE);
    portrait(gfx, team, 67, 57);
    gfx.print(format_args!("{} wins the battle", TEAM_NAMES[team]), 64, 78, TEXT.color(color));
    let [again, leave] = [A, B].map(|button| keys(battle.lobby.joined(), button));
    gfx.print(format_args!("{again}rematch"), 64, 88, TEXT.color(prompt_color(gfx)));
    gfx.print(format_args!("{leave}menu"), 64, 98, HINT);
}

pub fn portrait(gfx: &mut Graphics, team: usize, middle: i32, top: i32) {
    let gfx = &mut gfx.scope();
    paint(gfx, TEAM_COLORS[team]);
    gfx.sprite(sprites::PORTRAIT, middle - 16, top);
}

pub fn prompt_color(gfx: &Graphics) -> Color {
    if gfx.time().blink(0.47, 0.2) { Color::YELLOW } else { Color::ORANGE }
}
