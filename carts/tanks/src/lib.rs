//! Tank combat for one to four players, on [`recre8::tank`]. Start at `round.rs`.

use recre8::*;

mod battle;
mod bot;
mod draw;
mod effects;
mod field;
mod fighter;
mod round;
mod route;
mod screens;
mod shell;
mod teams;

pub use battle::{Battle, FLAGS_TO_WIN, Phase};
pub use bot::{Bot, Skill};
pub use fighter::Fighter;
pub use round::Round;

include_assets!();

/// The whole cart.
#[derive(Clone, Default)]
pub struct Tanks {
    /// The battle under way, or `None` on the title screen.
    pub battle: Option<Battle>,
    /// Who will play the next one.
    pub lobby: Lobby,
    /// How many battles player 1 has won alone, against bots of each skill.
    pub medals: [u32; 3],
}

/// The choices of the title screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lobby {
    /// Which tanks people drive. Bots take the rest.
    pub people: [bool; MAX_PLAYERS],
    /// How well the bots play.
    pub skill: Skill,
}

impl Default for Lobby {
    fn default() -> Self {
        Self { people: [true, false, false, false], skill: Skill::Rookie }
    }
}

impl Lobby {
    fn update(&mut self, ctx: &mut Context) {
        let before = *self;
        for (team, joined) in self.people.iter_mut().enumerate().skip(1) {
            *joined ^= ctx.player(team + 1).just_pressed(Button::A);
        }
        if ctx.just_pressed(Button::Left | Button::Right) {
            self.skill = self.skill.shifted(ctx.buttons_down().horizontal());
        }
        if *self != before {
            ctx.play_sound(assets::sounds::CHOOSE);
        }
    }
}

impl Game for Tanks {
    const ASSETS: Assets = assets::ASSETS;

    fn boot(&mut self, ctx: &mut Context) {
        self.medals = ctx.load("medals").unwrap_or_default();
        ctx.play_music(assets::music::MUSTER);
    }

    fn update(&mut self, ctx: &mut Context) {
        if let Some(battle) = &mut self.battle {
            battle.update(ctx);
            let just_won = battle.phase == Phase::Won(0) && battle.phase_ticks == 0;
            if just_won && self.lobby.people == Lobby::default().people {
                self.medals[self.lobby.skill as usize] += 1;
                ctx.save("medals", &self.medals);
            }
            if battle.can_be_left() && ctx.just_pressed(Button::A) {
                self.battle = None;
                ctx.play_music(assets::music::MUSTER);
            }
        } else {
            self.lobby.update(ctx);
            if ctx.just_pressed(Button::A) {
                self.battle = Some(Battle::new(ctx, self.lobby));
            }
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        match &self.battle {
            None => screens::title(gfx, self.lobby, self.medals[self.lobby.skill as usize]),
            Some(battle) => {
                draw::round(gfx, &battle.round);
                screens::status_bar(gfx, battle);
                screens::message(gfx, battle);
            }
        }
    }
}

game!(Tanks::default());
