//! The title, the status bar and the two endings.

use recre8::ui::Panel;
use recre8::*;

use crate::assets::{classes, objects, sprites};
use crate::hero::MOST_HEARTS;
use crate::light::{self, Light};
use crate::{Delve, Outcome, Quest, Species, draw};

const TEXT: TextStyle = TextStyle::new(Color::WHITE).centered().outline(Color::BLACK);
const HINT: TextStyle = TEXT.color(Color::LIGHT_GRAY);
const COUNT: TextStyle = TextStyle::new(Color::WHITE);
/// The ending's panel waits for so long, to let the last moment be seen.
const PANEL_SECONDS: f32 = 0.77;

pub fn title(gfx: &mut Graphics, best: u32) {
    let view = Rect::SCREEN.at(objects::START - vec2(56.0, 68.0));
    let flicker = gfx.time().cycle(&[0, 1], draw::FLICKER_SECONDS);
    let lantern = Light { center: objects::START + vec2(8.0, -4.0), radius: 40.0 + flicker as f32 };
    light::map(&mut gfx.at(-view.pos()), &[lantern]);
    draw::figure(gfx, sprites::HERO_SIDE[0], vec2(56.0, 68.0), 0.0);
    gfx.sprite(sprites::LANTERN[flicker], 59, 63);
    let slime = gfx.time().cycle(&sprites::SLIME, draw::BOB_SECONDS);
    draw::figure(gfx, slime, vec2(80.0, 70.0), 0.0);

    gfx.sprite(sprites::LOGO, 20, 6);
    gfx.rect_fill(0, 84, SCREEN_SIZE, 44, Color::BLACK);
    gfx.print("Three keys lead to daylight.", 64, 86, HINT);
    gfx.print("D-pad walk   Ⓐ sword   Ⓑ hop", 64, 97, TEXT);
    gfx.print("Ⓐ start", 64, 109, TEXT.color(prompt_color(gfx)));
    if best > 0 {
        gfx.print(format_args!("Best {best}"), 64, 119, TEXT.color(Color::BLUE));
    }
}

pub fn status_bar(gfx: &mut Graphics, quest: &Quest) {
    gfx.rect_fill(0, 0, SCREEN_SIZE, 9, Color::BLACK);
    for heart in 0..MOST_HEARTS {
        let sprite = if heart < quest.hero.hearts { sprites::HEART } else { sprites::LOST_HEART };
        gfx.sprite(sprite, 1 + heart * 7, 1);
    }
    gfx.sprite(sprites::KEY, 44, 1);
    gfx.print(quest.hero.keys, 53, 2, COUNT);
    gfx.sprite(sprites::GEM[0], 65, 1);
    gfx.print(format_args!("{}/{}", quest.gems, classes::GEM.len()), 73, 2, COUNT);
    let seconds = quest.time.seconds() as u32;
    let clock = COUNT.color(Color::LAVENDER).right_aligned();
    gfx.print(format_args!("{}:{:02}", seconds / 60, seconds % 60), 126, 2, clock);

    let warden = quest.monsters.iter().find(|it| it.species == Species::Warden && it.has_hunted());
    if let Some(warden) = warden {
        gfx.print("The Warden", 64, 113, TEXT);
        gfx.rect_fill(26, 120, 76, 6, Color::BLACK);
        gfx.rect_fill(28, 122, 72, 2, Color::DARK_PURPLE);
        gfx.rect_fill(28, 122, 72 * warden.health / Species::Warden.full_health(), 2, Color::RED);
    } else if quest.effects.hint_timer.is_running() && quest.outcome.is_none() {
        gfx.print(quest.effects.hint, 64, 119, TEXT);
    }
}

pub fn ending(gfx: &mut Graphics, quest: &Quest, game: &Delve) {
    let Some(outcome) = quest.outcome.filter(|_| quest.ending_time.has_reached(PANEL_SECONDS))
    else {
        return;
    };
    let (headline, color) = match outcome {
        Outcome::Escaped => ("DAYLIGHT!", Color::YELLOW),
        Outcome::Perished => ("DARKNESS", Color::RED),
    };
    Panel::new(Color::BLACK).border(color.darker()).draw(gfx, Rect::new(14.0, 42.0, 100.0, 62.0));
    gfx.print(headline, 64, 49, TEXT.color(color).scale(2).shadow(color.darker()));
    let gems = classes::GEM.len();
    if outcome == Outcome::Perished {
        gfx.print("Your lantern goes out.", 64, 68, TEXT);
        gfx.print(format_args!("You found {} of {gems} gems", quest.gems), 64, 76, HINT);
    } else {
        gfx.print(format_args!("Out, with {} of {gems} gems", quest.gems), 64, 65, TEXT);
        gfx.print(format_args!("Score {}", quest.score()), 64, 73, TEXT);
        if game.is_record {
            gfx.print("A new best!", 64, 81, TEXT.color(Color::BLUE));
        } else {
            gfx.print(format_args!("Best {}", game.best), 64, 81, HINT);
        }
    }
    if game.again.is_ready() {
        gfx.print("Ⓐ delve again", 64, 93, TEXT.color(prompt_color(gfx)));
    }
}

fn prompt_color(gfx: &Graphics) -> Color {
    if gfx.time().blink(0.47, 0.2) { Color::YELLOW } else { Color::ORANGE }
}
