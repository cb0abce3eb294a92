//! Checkpoints, from which a reload or a test carries on: as each round begins, and now and then on the
//! title and the ending.

use recre8::scene::Confirm;
use recre8::tank::Heading;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::assets::music;
use crate::fighter::Fighter;
use crate::{Battle, Phase, Tanks};

const WAITING_SECONDS: f32 = 10.0;

/// A battle as a round begins, or once it is won.
#[derive(Serialize, Deserialize)]
struct BattleState {
    luck: u32,
    flags: [u32; MAX_PLAYERS],
    ending: Option<Ending>,
}

/// Who has won, and the last round as it was left, since that shows behind the result.
#[derive(Serialize, Deserialize)]
struct Ending {
    winner: usize,
    time: Stopwatch,
    again: Confirm,
    /// Each one's position, heading and armour.
    tanks: [(Vec2, Heading, u32); MAX_PLAYERS],
    broken_crates: Vec<(i32, i32)>,
    clock: Timer,
}

impl Tanks {
    /// Call it last in a tick: a medal is then in the save already, and is never given again.
    pub(crate) fn checkpoint_if_due(&self, ctx: &mut Context, has_left_battle: bool) {
        let battle = match &self.battle {
            None if has_left_battle || ctx.time().every(WAITING_SECONDS) => None,
            Some(battle) if battle.phase_time.every(WAITING_SECONDS) => {
                let ending = match battle.phase {
                    Phase::Ready => None,
                    Phase::Won(team) => Some(Ending::of(battle, team)),
                    Phase::Fight | Phase::Scored(_) => return,
                };
                Some(BattleState { luck: battle.luck, flags: battle.flags, ending })
            }
            _ => return,
        };
        ctx.checkpoint(&(self.lobby, battle));
    }

    pub(crate) fn resume(&mut self, ctx: &mut Context) {
        let Some((lobby, battle)) = ctx.resumed() else { return };
        self.lobby = lobby;
        let Some(BattleState { luck, flags, ending }) = battle else { return };
        // The title's music has only just been started, so it needs no fading out.
        ctx.stop_music();
        let battle = self.battle.insert(Battle::with_luck(ctx, lobby, luck));
        battle.flags = flags;
        if let Some(ending) = ending {
            ending.apply_to(battle);
            ctx.play_music(music::VICTORY);
        }
    }
}

impl Ending {
    fn of(battle: &Battle, winner: usize) -> Self {
        let round = &battle.round;
        Self {
            winner,
            time: battle.phase_time,
            again: battle.again,
            tanks: round.fighters.map(|it| (it.tank.pos(), it.tank.heading(), it.armor)),
            broken_crates: round.field.broken.clone(),
            clock: round.clock,
        }
    }

    fn apply_to(self, battle: &mut Battle) {
        battle.phase = Phase::Won(self.winner % MAX_PLAYERS);
        (battle.phase_time, battle.again) = (self.time, self.again);
        let round = &mut battle.round;
        for (fighter, (pos, heading, armor)) in round.fighters.iter_mut().zip(self.tanks) {
            (fighter.tank, fighter.armor) = (Fighter::new(pos, heading).tank, armor);
        }
        for (x, y) in self.broken_crates {
            round.field.break_crate(x, y);
        }
        round.clock = self.clock;
    }
}
