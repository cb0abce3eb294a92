//! Bots. They see what a person sees, and answer with the same buttons.

use recre8::collide::{cell_at, cell_rect};
use recre8::tank::Heading;
use recre8::timing::Timer;
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::Round;
use crate::round::SUPPLY_SPOT;
use crate::shell::{Impact, Shell};

/// The angle between two of a tank's 32 directions.
const DIRECTION: i32 = 2048;
/// A bot drives while it turns if its goal is within so many directions.
const DRIVING_ARC: i32 = 3;
/// While it reloads, a bot backs away from a tank that is nearer than this.
const MIN_DISTANCE: f32 = 24.0;
/// Shells that are only imagined take strides of so many ticks.
const STRIDE_TICKS: u32 = 3;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    /// Slow to notice, slow to fire, and blind to ricochets.
    Rookie,
    /// Banks a shot off one wall.
    Veteran,
    /// Sees every shot there is.
    Ace,
}

struct Habits {
    /// The seconds between plans.
    think: f32,
    /// The seconds between shots, if that is longer than reloading takes.
    trigger: f32,
    /// How many directions to each side it looks for a shot.
    sight: i32,
    /// How many strides it follows an imagined shell for.
    range: u32,
    ricochets: u32,
}

impl Skill {
    pub(crate) fn name(self) -> &'static str {
        ["Rookie", "Veteran", "Ace"][self as usize]
    }

    fn habits(self) -> Habits {
        match self {
            Self::Rookie => Habits { think: 0.43, trigger: 2.5, sight: 4, range: 10, ricochets: 0 },
            Self::Veteran => {
                Habits { think: 0.27, trigger: 1.33, sight: 8, range: 15, ricochets: 1 }
            }
            Self::Ace => Habits { think: 0.15, trigger: 0.0, sight: 16, range: 20, ricochets: 2 },
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Plan {
    Wait,
    Shoot(Heading),
    DriveTo(Vec2),
    /// Leaves the steering to the tank, which finds its own way off a wall or another tank.
    Barge,
    BackOff,
}

/// The driver of one team's tank.
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    team: usize,
    skill: Skill,
    plan: Plan,
    next_plan: Timer,
    next_shot: Timer,
}

impl Bot {
    /// A bot whose first plan waits for a time that `luck` decides, so that no two act alike.
    pub fn new(team: usize, skill: Skill, luck: u32) -> Self {
        Self {
            team,
            skill,
            plan: Plan::Wait,
            next_plan: Timer::new((luck % 31) as f32 * DT),
            next_shot: Timer::new(1.0),
        }
    }

    /// What it holds on this tick.
    pub fn buttons(&mut self, round: &Round) -> Buttons {
        let fighter = &round.fighters[self.team];
        if !fighter.is_alive() {
            return Buttons::NONE;
        }
        let (tank, habits) = (&fighter.tank, self.skill.habits());
        self.next_shot.tick();
        if !self.next_plan.is_running() {
            (self.plan, self.next_plan) = (self.think(round), Timer::new(habits.think));
        }
        self.next_plan.tick();

        match self.plan {
            Plan::Wait => Buttons::NONE,
            Plan::Barge => Button::Up.into(),
            Plan::BackOff => Button::Down.into(),
            Plan::Shoot(aim) if directions_between(tank.heading(), aim) == 0 => {
                (self.plan, self.next_shot) = (Plan::Wait, Timer::new(habits.trigger));
                Button::A.into()
            }
            Plan::Shoot(aim) => turning(directions_between(tank.heading(), aim)),
            Plan::DriveTo(stop) => {
                let way = round.field.arena.offset(tank.pos(), stop);
                if way.length() < 3.0 {
                    self.next_plan = Timer::DONE;
                }
                let turn = directions_between(tank.heading(), Heading::toward(way));
                let mut held = turning(turn / 2);
                held.set(Button::Up, turn.abs() <= DRIVING_ARC);
                held
            }
        }
    }

    fn think(&self, round: &Round) -> Plan {
        let fighter = &round.fighters[self.team];
        let (tank, field) = (&fighter.tank, &round.field);
        let loaded = !(fighter.reload.is_running() || self.next_shot.is_running());
        if loaded && let Some(aim) = self.find_shot(round) {
            return Plan::Shoot(aim);
        }
        let enemies =
            round.living().filter(|&(team, _)| team != self.team).map(|(_, it)| it.tank.pos());
        let is_close_ahead = |enemy| {
            let way = field.arena.offset(tank.pos(), enemy);
            way.length() < MIN_DISTANCE && way.dot(tank.heading().vector()) > 0.0
        };
        if !loaded && enemies.clone().any(is_close_ahead) {
            return Plan::BackOff;
        }
        let goals = enemies.chain(round.supply.map(|_| SUPPLY_SPOT.center()));
        let to_nearest = field.ways.distances(goals.map(cell_at));
        let Some((x, y)) = to_nearest.next(cell_at(tank.pos())) else { return Plan::Barge };
        let stop = cell_rect(x, y).center();
        if field.is_crate(x, y) && loaded {
            Plan::Shoot(Heading::toward(field.arena.offset(tank.pos(), stop)))
        } else if tank.is_blocked() && !matches!(self.plan, Plan::Barge) {
            Plan::Barge
        } else {
            Plan::DriveTo(stop)
        }
    }

    /// The nearest direction in which a shell would hit another tank, if that tank stood still.
    fn find_shot(&self, round: &Round) -> Option<Heading> {
        let (tank, habits) = (&round.fighters[self.team].tank, self.skill.habits());
        let hits = |&aim: &Heading| {
            let mut shell = Shell::new(self.team, tank.pos(), aim);
            let end = (0..habits.range)
                .map(|_| shell.fly(&round.field, &round.fighters, STRIDE_TICKS))
                .find(|impact| !matches!(impact, Impact::Nothing | Impact::Ricochet));
            matches!(end, Some(Impact::Tank(team)) if team != self.team)
                && shell.ricochets <= habits.ricochets
        };
        let turns = (1..=habits.sight).flat_map(|turn| [turn, -turn]);
        [0].into_iter().chain(turns).map(|turn| tank.heading().turned(turn * DIRECTION)).find(hits)
    }
}

/// The shorter turn, in directions: positive to the right.
fn directions_between(from: Heading, to: Heading) -> i32 {
    (i32::from(to.direction()) - i32::from(from.direction()) + 16).rem_euclid(32) - 16
}

fn turning(directions: i32) -> Buttons {
    match directions {
        ..0 => Button::Left.into(),
        0 => Buttons::NONE,
        1.. => Button::Right.into(),
    }
}
