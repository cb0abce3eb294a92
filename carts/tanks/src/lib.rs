//! Tank combat for one to four players, on [`recre8::tank`]. Start at `round.rs`.

use recre8::text::Font;
use recre8::*;

mod battle;
mod bot;
mod checkpoint;
mod draw;
mod effects;
mod field;
mod fighter;
mod lobby;
mod round;
mod screens;
mod shell;
mod teams;
mod title;

pub use battle::{Battle, FLAGS_TO_WIN, Phase};
pub use bot::{Bot, Skill};
pub use fighter::Fighter;
pub use lobby::Lobby;
pub use round::Round;

include_assets!();

/// The whole cart.
#[derive(Clone, Default)]
pub struct Tanks {
    /// The battle under way, or `None` on the title screen.
    pub battle: Option<Battle>,
    /// Who will play the next one.
    pub lobby: Lobby,
    /// How many battles a person has won alone, against bots of each skill.
    pub medals: [u32; 3],
}

impl Tanks {
    fn advance(&mut self, ctx: &mut Context) {
        let Some(battle) = &mut self.battle else {
            if self.lobby.update(ctx) {
                self.battle = Some(Battle::new(ctx, self.lobby));
            }
            return;
        };
        battle.update(ctx);
        if let Phase::Won(team) = battle.phase
            && battle.phase_time.ticks() == 0
            && let Some(skill) = self.lobby.bots
            && self.lobby.joined().eq([team])
        {
            self.medals[skill as usize] += 1;
            ctx.save("medals", &self.medals);
        }
        let [rematch, leave] = [Button::A, Button::B].map(|it| self.lobby.anyone_pressed(ctx, it));
        if !(matches!(battle.phase, Phase::Won(_)) && battle.again.tick(rematch || leave)) {
            return;
        }
        if rematch {
            *battle = Battle::new(ctx, self.lobby);
        } else {
            self.battle = None;
            ctx.play_music(assets::music::MUSTER);
        }
    }
}

impl Game for Tanks {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;

    fn boot(&mut self, ctx: &mut Context) {
        self.medals = ctx.load("medals").unwrap_or_default();
        ctx.play_music(assets::music::MUSTER);
        self.resume(ctx);
    }

    fn update(&mut self, ctx: &mut Context) {
        let was_in_battle = self.battle.is_some();
        self.advance(ctx);
        self.checkpoint_if_due(ctx, was_in_battle && self.battle.is_none());
    }

    fn draw(&self, gfx: &mut Graphics) {
        match &self.battle {
            None => title::draw(gfx, self.lobby, self.medals),
            Some(battle) => {
                draw::round(gfx, &battle.round);
                screens::status_bar(gfx, battle);
                screens::message(gfx, battle);
            }
        }
    }
}

game!(Tanks::default());
