//! One round: up to four tanks, their shells, and supplies.

use recre8::collide::cell_rect;
use recre8::tank::Heading;
use recre8::timing::Timer;
use recre8::*;

use crate::effects::Effects;
use crate::field::{FIELD, Field};
use crate::fighter::Supply;
use crate::shell::{Impact, Shell};
use crate::{Fighter, Lobby};

const STARTS: [(Vec2, Heading); MAX_PLAYERS] = [
    (vec2(28.0, 28.0), Heading::EAST),
    (vec2(100.0, 92.0), Heading::WEST),
    (vec2(100.0, 28.0), Heading::SOUTH),
    (vec2(28.0, 92.0), Heading::NORTH),
];
const ROUND_SECONDS: f32 = 60.0;
const SUPPLY_SECONDS: f32 = 7.0;
pub const SUPPLY_SPOT: Rect = Rect::around(FIELD.center(), vec2(8.0, 8.0));

/// A fight on one field.
#[derive(Clone, Debug)]
pub struct Round {
    /// Each team's tank, wrecks included.
    pub fighters: [Fighter; MAX_PLAYERS],
    pub(crate) field: Field,
    pub(crate) shells: Vec<Shell>,
    pub(crate) supply: Option<Supply>,
    pub(crate) effects: Effects,
    pub(crate) clock: Timer,
}

impl Round {
    pub(crate) fn new(ctx: &Context, field: usize, lobby: Lobby) -> Self {
        let fighter = |team: usize| match STARTS[team] {
            (pos, heading) if lobby.has_tank(team) => Fighter::new(pos, heading),
            _ => Fighter::absent(),
        };
        Self {
            fighters: std::array::from_fn(fighter),
            field: Field::new(ctx, field),
            shells: Vec::new(),
            supply: None,
            effects: Effects::new(),
            clock: Timer::new(ROUND_SECONDS),
        }
    }

    /// The tanks that still stand, with their teams.
    pub fn living(&self) -> impl Iterator<Item = (usize, &Fighter)> + Clone {
        self.fighters.iter().enumerate().filter(|(_, fighter)| fighter.is_alive())
    }

    pub(crate) fn seconds_left(&self) -> u32 {
        ceil(self.clock.seconds_left()) as u32
    }

    pub(crate) fn is_over(&self) -> bool {
        self.living().count() <= 1 || !self.clock.is_running()
    }

    /// The team that has more armour than any other.
    pub(crate) fn leader(&self) -> Option<usize> {
        let most = self.living().map(|(_, fighter)| fighter.armor).max()?;
        let mut leaders = self.living().filter(|(_, fighter)| fighter.armor == most);
        leaders.next().filter(|_| leaders.next().is_none()).map(|(team, _)| team)
    }

    /// Runs one tick. People and bots alike give only their buttons.
    pub(crate) fn update(&mut self, ctx: &mut Context, buttons: [Buttons; MAX_PLAYERS]) {
        self.clock.tick();
        let time = self.clock.elapsed();
        if time.every(SUPPLY_SECONDS) {
            self.supply = Some(time.cycle(&[Supply::Repair, Supply::Spread], SUPPLY_SECONDS));
        }
        for (team, held) in buttons.into_iter().enumerate() {
            if self.fighters[team].is_alive() {
                self.drive(ctx, team, held);
            }
            self.effects.emit_smoke(ctx, &self.fighters[team]);
        }
        let mut shells = std::mem::take(&mut self.shells);
        shells.retain_mut(|shell| self.fly(ctx, shell));
        self.shells = shells;
    }

    fn drive(&mut self, ctx: &mut Context, team: usize, held: Buttons) {
        let mut fighter = self.fighters[team];
        let others =
            self.living().filter(|&(other, _)| other != team).map(|(_, it)| it.tank.hitbox());
        fighter.tank.drive_among(held, &self.field.arena, others);
        if held.intersects(Buttons::DPAD) {
            fighter.driving_time.tick();
        }
        fighter.cool_down();

        let (pos, heading) = (fighter.tank.pos(), fighter.tank.heading());
        let angles = if held.contains(Button::A) { fighter.fire() } else { &[] };
        if !angles.is_empty() {
            self.shells
                .extend(angles.iter().map(|&angle| Shell::new(team, pos, heading.turned(angle))));
            self.effects.gun_fired(ctx, pos, heading);
        }
        if let Some(supply) = self.supply.take_if(|_| fighter.tank.hitbox().overlaps(SUPPLY_SPOT)) {
            fighter.take_supply(supply);
            self.effects.supply_taken(ctx, pos);
        }
        self.fighters[team] = fighter;
    }

    /// Returns whether the shell flies on.
    fn fly(&mut self, ctx: &mut Context, shell: &mut Shell) -> bool {
        let impact = shell.fly(&self.field, &self.fighters, 1);
        match impact {
            Impact::Nothing => self.effects.shell_flew(ctx, shell),
            Impact::Ricochet | Impact::Spent => self.effects.shell_glanced(ctx, shell.pos),
            Impact::Crate(x, y) => {
                self.field.break_crate(x, y);
                self.effects.crate_broke(ctx, cell_rect(x, y).center());
            }
            Impact::Tank(team) => {
                let fighter = &mut self.fighters[team];
                match (fighter.take_hit(), fighter.is_alive()) {
                    (false, _) => self.effects.shell_glanced(ctx, shell.pos),
                    (true, true) => self.effects.tank_hit(ctx, shell.pos),
                    (true, false) => self.effects.tank_destroyed(ctx, fighter.tank.pos(), team),
                }
            }
        }
        matches!(impact, Impact::Nothing | Impact::Ricochet)
    }
}
