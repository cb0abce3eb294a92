//! The title, the status bar and the two endings.

use recre8::*;

use crate::assets::{classes, objects, sprites};
use crate::hero::MOST_HEARTS;
use crate::light::{self, Light};
use crate::{Delve, Outcome, Quest, Species, draw};

const TEXT: TextStyle = TextStyle::new(Color::WHITE).centered().outline(Color::BLACK);
const HINT: TextStyle = TEXT.color(Color::LIGHT_GRAY);
const COUNT: TextStyle = TextStyle::new(Color::WHITE);
/// The ending's panel waits for so long, to let the last moment be seen.
const PANEL_TICKS: u32 = 45;

pub fn title(gfx: &mut Graphics, best: u32) {
    let view = Rect::SCREEN.at(objects::START - vec2(56.0, 68.0));
    let flicker = (gfx.frame() / 9 % 2) as usize;
    let lantern = Light { center: objects::START + vec2(8.0, -4.0), radius: 40.0 + flicker as f32 };
    gfx.camera(view.x, view.y);
    light::map(gfx, view, [lantern].into_iter());
    gfx.camera(0, 0);
    draw::figure(gfx, sprites::HERO_SIDE[0], vec2(56.0, 68.0), 0.0);
    gfx.sprite(sprites::LANTERN[flicker], 59, 63);
    draw::figure(gfx, sprites::SLIME[(gfx.frame() / 20 % 2) as usize], vec2(80.0, 70.0), 0.0);

    gfx.sprite(sprites::LOGO, 20, 6);
    gfx.rect_fill(0, 84, SCREEN_SIZE, 44, Color::BLACK);
    gfx.print("Three keys lead to daylight.", 64, 86, HINT);
    gfx.print("D-pad walk   Ⓐ sword   Ⓑ hop", 64, 97, TEXT);
    gfx.print("Ⓐ start", 64, 109, TEXT.color(blink(gfx)));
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
    let seconds = quest.ticks / TICKS_PER_SECOND;
    let clock = COUNT.color(Color::LAVENDER).right_aligned();
    gfx.print(format_args!("{}:{:02}", seconds / 60, seconds % 60), 126, 2, clock);

    let warden =
        quest.monsters.iter().find(|it| it.species == Species::Warden && it.hunt_ticks > 0);
    if let Some(warden) = warden {
        gfx.print("The Warden", 64, 113, TEXT);
        gfx.rect_fill(26, 120, 76, 6, Color::BLACK);
        gfx.rect_fill(28, 122, 72, 2, Color::DARK_PURPLE);
        gfx.rect_fill(28, 122, 72 * warden.health / Species::Warden.full_health(), 2, Color::RED);
    } else if let ((hint, 1..), None) = (quest.effects.hint, quest.outcome) {
        gfx.print(hint, 64, 119, TEXT);
    }
}

pub fn ending(gfx: &mut Graphics, quest: &Quest, game: &Delve) {
    let Some(outcome) = quest.outcome.filter(|_| quest.ending_ticks > PANEL_TICKS) else { return };
    let (headline, color) = match outcome {
        Outcome::Escaped => ("DAYLIGHT!", Color::YELLOW),
        Outcome::Perished => ("DARKNESS", Color::RED),
    };
    gfx.rect_fill(14, 42, 100, 62, Color::BLACK);
    gfx.rect(15, 43, 98, 60, color.darker());
    gfx.print(headline, 64, 49, TEXT.color(color).scale(2).shadow(color.darker()));
    let gems = classes::GEM.len();
    if outcome == Outcome::Perished {
        gfx.print("Your lantern goes out.", 64, 68, TEXT);
        gfx.print(format_args!("You found {} of {gems} gems", quest.gems), 64, 76, HINT);
    } else {
        gfx.print(format_args!("Out, with {} of {gems} gems", quest.gems), 64, 65, TEXT);
        gfx.print(format_args!("Score {}", quest.score()), 64, 73, TEXT);
        match game.is_record {
            true => gfx.print("A new best!", 64, 81, TEXT.color(Color::BLUE)),
            false => gfx.print(format_args!("Best {}", game.best), 64, 81, HINT),
        }
    }
    if game.again.is_ready() {
        gfx.print("Ⓐ delve again", 64, 93, TEXT.color(blink(gfx)));
    }
}

fn blink(gfx: &Graphics) -> Color {
    if gfx.frame() % 40 < 28 { Color::YELLOW } else { Color::ORANGE }
}
