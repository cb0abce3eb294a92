//! Checkpoints, from which a reload or a test carries on: at each scene, each wave and each lost ship.

use recre8::scene::Scenes;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::assets::music;
use crate::enemy::{Bullet, Enemy, Kind};
use crate::flight::{Flight, GUNS, Gift};
use crate::waves::{SWARM_WAVE, WAVES};
use crate::{Comet, Scene, audio};

/// Another is made after this long in one scene or wave. Most waves are shorter, so a reload plays a
/// changed wave from its start.
const LONG_SECONDS: f32 = 15.0;

#[derive(Serialize, Deserialize)]
struct FlightState {
    wave: usize,
    wave_age: Stopwatch,
    ship: Body,
    power: usize,
    lives: u32,
    bombs: u32,
    score: u32,
    reload: Timer,
    shield: Timer,
    shockwave: Timer,
    enemies: Vec<EnemyState>,
    bullets: Vec<Bullet>,
    shots: Vec<Bullet>,
    gifts: Vec<Gift>,
}

#[derive(Serialize, Deserialize)]
struct EnemyState {
    kind: Kind,
    pos: Vec2,
    velocity: Vec2,
    age: Stopwatch,
    /// Its health would carry the old build's tuning along.
    damage: u32,
}

impl Comet {
    /// Call it last in a tick, so that resuming has nothing of that tick left to do.
    pub(crate) fn checkpoint_if_due(&self, ctx: &mut Context) {
        let flight = &self.flight;
        let is_due = match self.scene() {
            Scene::Flying if flight.is_ending() => false,
            Scene::Flying => flight.wave_age.every(LONG_SECONDS) || flight.was_just_hit(),
            _ => self.scenes.time().every(LONG_SECONDS),
        };
        if is_due {
            ctx.checkpoint(&(self.scene(), self.is_record, self.again, flight.state()));
        }
    }

    pub(crate) fn resume(&mut self, ctx: &mut Context) {
        let Some((scene, is_record, again, flight)) = ctx.resumed() else { return };
        self.scenes = Scenes::new(scene);
        self.start_music(ctx);
        (self.is_record, self.again) = (is_record, again);
        self.flight = Flight::from_state(flight);
        if self.scene() == Scene::Flying && self.flight.is_last_wave() {
            if self.flight.enemies.is_empty() {
                ctx.stop_music();
            } else {
                audio::play_tune(ctx, music::CORE);
            }
        } else if self.scene() == Scene::Flying && self.flight.wave >= SWARM_WAVE {
            audio::play_tune(ctx, music::SWARM);
        }
    }
}

impl Flight {
    fn state(&self) -> FlightState {
        FlightState {
            wave: self.wave,
            wave_age: self.wave_age,
            ship: self.ship,
            power: self.power,
            lives: self.lives,
            bombs: self.bombs,
            score: self.score,
            reload: self.reload,
            shield: self.shield,
            shockwave: self.shockwave,
            enemies: self.enemies.iter().map(Enemy::state).collect(),
            bullets: self.bullets.clone(),
            shots: self.shots.clone(),
            gifts: self.gifts.clone(),
        }
    }

    fn from_state(state: FlightState) -> Self {
        Self {
            wave: state.wave.min(WAVES.len() - 1),
            wave_age: state.wave_age,
            ship: state.ship,
            power: state.power.min(GUNS.len() - 1),
            lives: state.lives,
            bombs: state.bombs,
            score: state.score,
            reload: state.reload,
            shield: state.shield,
            shockwave: state.shockwave,
            enemies: state.enemies.into_iter().map(Enemy::from_state).collect(),
            bullets: state.bullets,
            shots: state.shots,
            gifts: state.gifts,
            ..Self::new()
        }
    }
}

impl Enemy {
    fn state(&self) -> EnemyState {
        let Self { kind, pos, velocity, age, health, .. } = *self;
        EnemyState { kind, pos, velocity, age, damage: kind.stats().health - health }
    }

    fn from_state(EnemyState { kind, pos, velocity, age, damage }: EnemyState) -> Self {
        let health = kind.stats().health.saturating_sub(damage);
        Self { age, health, ..Self::new(kind, pos, velocity) }
    }
}
