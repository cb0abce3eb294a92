//! A battle: rounds are played until a team has enough flags.

use recre8::scene::Confirm;
use recre8::timing::Stopwatch;
use recre8::*;

use crate::assets::{music, sounds};
use crate::field::FIELD_NAMES;
use crate::{Bot, Lobby, Round};

/// The last tank that stands in a round takes a flag, and so many win the battle.
pub const FLAGS_TO_WIN: u32 = 3;

const READY_SECONDS: f32 = 1.68;
const SCORED_SECONDS: f32 = 1.85;
const FIREWORK_SECONDS: f32 = 0.25;
/// Once only bots are left, so many ticks of the round pass for each of the console's.
const FAST_FORWARD: u32 = 3;

/// What a battle is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Showing who starts where.
    Ready,
    /// Fighting.
    Fight,
    /// Showing which team took the flag, if any did.
    Scored(Option<usize>),
    /// Over, and won by this team.
    Won(usize),
}

/// Four teams, numbered from 0, and their flags.
#[derive(Clone, Debug)]
pub struct Battle {
    /// What it is doing.
    pub phase: Phase,
    /// For how long it has done so.
    pub phase_time: Stopwatch,
    /// The round that is on the screen.
    pub round: Round,
    /// How many flags each team has taken.
    pub flags: [u32; MAX_PLAYERS],
    pub(crate) lobby: Lobby,
    /// A is also the trigger, which a player may still be tapping when the battle ends.
    pub(crate) again: Confirm,
    /// The bot of each team that has one.
    bots: [Option<Bot>; MAX_PLAYERS],
    /// Chooses the field and the bots' timing. It is drawn once and then counts up, so
    /// the random numbers that explosions use can't change a battle.
    pub(crate) luck: u32,
}

impl Battle {
    pub(crate) fn new(ctx: &mut Context, lobby: Lobby) -> Self {
        play_start_sound(ctx);
        let luck = ctx.random(0..10_000);
        Self::with_luck(ctx, lobby, luck)
    }

    pub(crate) fn with_luck(ctx: &Context, lobby: Lobby, luck: u32) -> Self {
        let (round, bots) = new_round(ctx, lobby, luck);
        Self {
            phase: Phase::Ready,
            phase_time: Stopwatch::new(),
            round,
            flags: [0; MAX_PLAYERS],
            lobby,
            again: Confirm::default(),
            bots,
            luck,
        }
    }

    pub(crate) fn only_bots_are_left(&self) -> bool {
        self.round.living().all(|(team, _)| !self.lobby.people[team])
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) {
        let is_firework_due = self.phase_time.every(FIREWORK_SECONDS);
        self.phase_time.tick();
        self.round.effects.update();
        match self.phase {
            Phase::Ready if self.phase_time.has_reached(READY_SECONDS) => {
                self.enter(ctx, Phase::Fight)
            }
            Phase::Fight => self.fight(ctx),
            Phase::Scored(_) if self.phase_time.has_reached(SCORED_SECONDS) => self.next_round(ctx),
            Phase::Won(team) if is_firework_due => self.round.effects.firework(ctx, team),
            _ => {}
        }
    }

    fn enter(&mut self, ctx: &mut Context, phase: Phase) {
        match phase {
            Phase::Ready => play_start_sound(ctx),
            // Gunfire may drown the chords and the drums, but not the melody or the bass.
            Phase::Fight => ctx.play_music(Music::new(music::IRON_MARCH).reserve(0).reserve(1)),
            Phase::Scored(_) => ctx.play_music(music::FLAG),
            Phase::Won(_) => ctx.play_music(music::VICTORY),
        }
        (self.phase, self.phase_time) = (phase, Stopwatch::new());
    }

    fn fight(&mut self, ctx: &mut Context) {
        for _ in 0..if self.only_bots_are_left() { FAST_FORWARD } else { 1 } {
            let buttons = std::array::from_fn(|team| match &mut self.bots[team] {
                Some(bot) => bot.buttons(&self.round),
                None => ctx.player(team + 1).buttons_down(),
            });
            self.round.update(ctx, buttons);
            if self.round.is_over() {
                let winner = self.round.leader();
                if let Some(team) = winner {
                    self.flags[team] += 1;
                }
                self.round.shells.clear();
                return self.enter(ctx, Phase::Scored(winner));
            }
        }
    }

    fn next_round(&mut self, ctx: &mut Context) {
        if let Some(team) = self.flags.iter().position(|&flags| flags == FLAGS_TO_WIN) {
            return self.enter(ctx, Phase::Won(team));
        }
        self.luck += 1;
        (self.round, self.bots) = new_round(ctx, self.lobby, self.luck);
        self.enter(ctx, Phase::Ready);
    }
}

fn play_start_sound(ctx: &mut Context) {
    ctx.fade_out_music(0.3);
    ctx.play_sound(sounds::BUGLE);
}

fn new_round(ctx: &Context, lobby: Lobby, luck: u32) -> (Round, [Option<Bot>; MAX_PLAYERS]) {
    let round = Round::new(ctx, luck as usize % FIELD_NAMES.len(), lobby);
    let bots = std::array::from_fn(|team| {
        let skill = lobby.bots.filter(|_| !lobby.people[team])?;
        Some(Bot::new(team, skill, luck * (2 * team as u32 + 1) / 3))
    });
    (round, bots)
}
