//! The title, the status bar and the messages.

use recre8::*;

use crate::assets::sprites;
use crate::draw::{FIELD_TOP, paint};
use crate::field::FIELD_NAMES;
use crate::fighter::FULL_ARMOR;
use crate::teams::{TEAM_COLORS, TEAM_NAMES};
use crate::{Battle, FLAGS_TO_WIN, Lobby, Phase};

const TEXT: TextStyle = TextStyle::new(Color::WHITE).centered().outline(Color::BLACK);
const HINT: TextStyle = TEXT.color(Color::LIGHT_GRAY);
/// Where each team's part of the status bar starts. The clock is between them.
const STATUS_COLUMNS: [i32; MAX_PLAYERS] = [1, 29, 74, 102];

pub fn title(gfx: &mut Graphics, lobby: Lobby, medals: u32) {
    gfx.clear(Color::DARK_BLUE);
    gfx.fill_pattern(0b0101_1010_0101_1010, Some(Color::DARK_BLUE));
    gfx.rect_fill(0, 26, SCREEN_SIZE, 8, Color::DARK_PURPLE);
    gfx.fill_pattern(0, None);
    gfx.rect_fill(0, 34, SCREEN_SIZE, 17, Color::DARK_PURPLE);
    gfx.rect_fill(0, 51, SCREEN_SIZE, 2, Color::BROWN);
    gfx.rect_fill(0, 53, SCREEN_SIZE, 75, Color::BLACK);
    gfx.sprite(sprites::LOGO, 16, 6);

    for (team, x) in (0..MAX_PLAYERS).zip((16..).step_by(32)) {
        let rumble = u32::from(lobby.people[team]) * (gfx.frame() / 8 % 2);
        portrait(gfx, team, x, 39 + rumble as i32);
        if lobby.people[team] {
            gfx.print(format_args!("P{}", team + 1), x, 56, TEXT.color(TEAM_COLORS[team][1]));
        } else {
            gfx.print("bot", x, 56, HINT);
            gfx.print("Ⓐ join", x, 63, TEXT.color(Color::LAVENDER));
        }
    }
    gfx.print("↑ ↓ drive   ← → turn   Ⓐ fire", 64, 77, TEXT);
    gfx.print("Shells bounce. Edges wrap.", 64, 87, HINT);
    gfx.print(format_args!("Outlast the rest {FLAGS_TO_WIN} times."), 64, 94, HINT);
    gfx.print(format_args!("← {} bots →", lobby.skill.name()), 64, 106, TEXT.color(Color::BLUE));
    if medals > 0 {
        gfx.sprite(sprites::FLAG, 104, 106);
        gfx.print(medals, 110, 106, Color::YELLOW);
    }
    gfx.print("Ⓐ start", 64, 117, TEXT.color(blink(gfx)));
}

pub fn status_bar(gfx: &mut Graphics, battle: &Battle) {
    gfx.rect_fill(0, 0, SCREEN_SIZE, FIELD_TOP, Color::BLACK);
    for (team, x) in STATUS_COLUMNS.into_iter().enumerate() {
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
                let pos = fighter.tank.pos() + vec2(0.0, FIELD_TOP);
                gfx.circle(pos.x, pos.y, 7 + gfx.frame() / 8 % 2, Color::WHITE);
                gfx.print(format_args!("P{}", team + 1), pos.x, pos.y - 15.0, TEXT);
            }
        }
        Phase::Fight if battle.phase_ticks < 30 => gfx.print("GO!", 64, 63, TEXT.scale(2)),
        Phase::Fight if battle.only_bots_are_left() => gfx.print(">> bots play on", 64, 120, TEXT),
        Phase::Fight => {}
        Phase::Scored(None) => banner(gfx, "A draw", Color::WHITE),
        Phase::Scored(Some(team)) => {
            banner(gfx, format_args!("{} takes a flag", TEAM_NAMES[team]), TEAM_COLORS[team][1]);
        }
        Phase::Won(team) => ending(gfx, team, battle.lobby.people[team]),
    }
}

fn banner(gfx: &mut Graphics, text: impl std::fmt::Display, color: Color) {
    gfx.rect_fill(0, 61, SCREEN_SIZE, 15, Color::BLACK);
    gfx.rect(-1, 62, SCREEN_SIZE + 2, 13, color);
    gfx.print(text, 64, 66, TEXT.color(color));
}

fn ending(gfx: &mut Graphics, team: usize, by_a_person: bool) {
    let color = TEAM_COLORS[team][1];
    gfx.rect_fill(18, 33, 92, 68, Color::BLACK);
    gfx.rect(19, 34, 90, 66, color);
    let (headline, shade) =
        if by_a_person { ("VICTORY!", Color::YELLOW) } else { ("DEFEAT", Color::LAVENDER) };
    gfx.print(headline, 64, 40, TEXT.color(shade).scale(2).shadow(shade.darker()));
    gfx.rect_fill(20, 54, 88, 19, Color::DARK_BLUE);
    portrait(gfx, team, 67, 57);
    gfx.print(format_args!("{} wins the battle", TEAM_NAMES[team]), 64, 78, TEXT.color(color));
    gfx.print("Ⓐ play again", 64, 89, TEXT.color(blink(gfx)));
}

fn portrait(gfx: &mut Graphics, team: usize, middle: i32, top: i32) {
    paint(gfx, TEAM_COLORS[team]);
    gfx.sprite(sprites::PORTRAIT, middle - 16, top);
    gfx.reset_remap();
}

fn blink(gfx: &Graphics) -> Color {
    if gfx.frame() % 40 < 28 { Color::YELLOW } else { Color::ORANGE }
}
