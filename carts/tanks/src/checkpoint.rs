//! Checkpoints, from which a reload or a test carries on: as each round begins, and now and then on the
//! title and the ending.

use recre8::scene::Confirm;
use recre8::tank::Heading;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;

use crate::assets::music;
use crate::fighter::Fighter;
use crate::lobby::BOT_CHOICES;
use crate::{Battle, Lobby, Phase, Round, Tanks};

const WAITING_SECONDS: f32 = 10.0;

/// Who has joined, the choice of bots, and the battle if there is one.
type Place = ([bool; MAX_PLAYERS], usize, Option<Standing>);
/// The battle's luck and the flags. Once it is won, also the ending.
type Standing = (u32, [u32; MAX_PLAYERS], Option<Ending>);
/// The winner, the time since, the wait for a rematch, and the last round.
type Ending = (usize, Stopwatch, Confirm, Aftermath);
/// Each tank's position, heading and armour; the broken crates; and the round's clock.
type Aftermath = ([(Vec2, Heading, u32); MAX_PLAYERS], Vec<(i32, i32)>, Timer);

impl Tanks {
    /// Call it last in a tick: a medal is then in the save already, and is never given again.
    pub(crate) fn checkpoint_if_due(&self, ctx: &mut Context, has_left_battle: bool) {
        let standing = match &self.battle {
            None if has_left_battle || ctx.time().every(WAITING_SECONDS) => None,
            Some(battle) if battle.phase_time.every(WAITING_SECONDS) => {
                let ending = match battle.phase {
                    Phase::Ready => None,
                    Phase::Won(team) => {
                        Some((team, battle.phase_time, battle.again, aftermath(&battle.round)))
                    }
                    Phase::Fight | Phase::Scored(_) => return,
                };
                Some((battle.luck, battle.flags, ending))
            }
            _ => return,
        };
        ctx.checkpoint::<Place>(&(self.lobby.people, self.lobby.bot_choice(), standing));
    }

    pub(crate) fn resume(&mut self, ctx: &mut Context) {
        let Some((people, bots, standing)) = ctx.resumed::<Place>() else { return };
        self.lobby = Lobby { people, bots: BOT_CHOICES[bots % BOT_CHOICES.len()] };
        let Some((luck, flags, ending)) = standing else { return };
        // The title's music has only just been started, so it needs no fading out.
        ctx.stop_music();
        let battle = self.battle.insert(Battle::with_luck(ctx, self.lobby, luck));
        battle.flags = flags;
        if let Some((team, time, again, aftermath)) = ending {
            (battle.phase, battle.phase_time) = (Phase::Won(team % MAX_PLAYERS), time);
            battle.again = again;
            lay_out(&mut battle.round, aftermath);
            ctx.play_music(music::VICTORY);
        }
    }
}

fn aftermath(round: &Round) -> Aftermath {
    let tanks = round.fighters.map(|it| (it.tank.pos(), it.tank.heading(), it.armor));
    (tanks, round.field.broken.clone(), round.clock)
}

fn lay_out(round: &mut Round, (tanks, broken, clock): Aftermath) {
    for (fighter, (pos, heading, armor)) in round.fighters.iter_mut().zip(tanks) {
        (fighter.tank, fighter.armor) = (Fighter::new(pos, heading).tank, armor);
    }
    for (x, y) in broken {
        round.field.break_crate(x, y);
    }
    round.clock = clock;
}
