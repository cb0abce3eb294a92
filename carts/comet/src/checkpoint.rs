//! Checkpoints, from which a reload or a test carries on: at each scene, each wave and each lost ship.

use recre8::scene::{Confirm, Scenes};
use recre8::timing::{Stopwatch, Timer};
use recre8::*;

use crate::assets::music;
use crate::enemy::{Bullet, Enemy, Kind};
use crate::flight::{Flight, GUNS, Gift};
use crate::waves::{SWARM_WAVE, WAVES};
use crate::{Comet, Scene, audio};

/// Another is made after this long in one scene or wave. Most waves are shorter, so a reload plays a
/// changed wave from its start.
const LONG_SECONDS: f32 = 15.0;
const SCENES: [Scene; 4] = [Scene::Title, Scene::Flying, Scene::Won, Scene::Lost];
const KINDS: [Kind; 7] =
    [Kind::Moth, Kind::Diver, Kind::Gunner, Kind::Rock, Kind::Pebble, Kind::Carrier, Kind::Core];

/// The scene, whether the score is a record, and the wait for the next flight; then the flight.
type Place = ((usize, bool, Confirm), Progress, Sky);
/// The wave and its age; the ship and its guns; then lives, bombs and score; and three timers.
type Progress = ((usize, Stopwatch), (Body, usize), [u32; 3], [Timer; 3]);
/// The enemies, their bullets, the ship's shots, and the gifts.
type Sky = (Vec<Foe>, Vec<(Vec2, Vec2)>, Vec<(Vec2, Vec2)>, Vec<(Vec2, bool)>);
/// Kind, position, velocity, age and damage. Health would carry the old build's tuning along.
type Foe = (usize, Vec2, Vec2, Stopwatch, u32);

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
            let scene = (self.scene() as usize, self.is_record, self.again);
            ctx.checkpoint(&(scene, flight.progress(), flight.sky()));
        }
    }

    pub(crate) fn resume(&mut self, ctx: &mut Context) {
        let Some(((scene, is_record, again), progress, sky)) = ctx.resumed::<Place>() else {
            return;
        };
        self.scenes = Scenes::new(SCENES[scene % SCENES.len()]);
        self.start_music(ctx);
        (self.is_record, self.again) = (is_record, again);
        self.flight = Flight::new();
        self.flight.set_progress(progress);
        self.flight.set_sky(sky);
        if self.scene() == Scene::Flying && self.flight.is_last_wave() {
            match self.flight.enemies.is_empty() {
                true => ctx.stop_music(),
                false => audio::play_tune(ctx, music::CORE),
            }
        } else if self.scene() == Scene::Flying && self.flight.wave >= SWARM_WAVE {
            audio::play_tune(ctx, music::SWARM);
        }
    }
}

impl Flight {
    fn progress(&self) -> Progress {
        let counts = [self.lives, self.bombs, self.score];
        let timers = [self.reload, self.shield, self.shockwave];
        ((self.wave, self.wave_age), (self.ship, self.power), counts, timers)
    }

    fn set_progress(&mut self, ((wave, age), (ship, power), counts, timers): Progress) {
        (self.wave, self.wave_age) = (wave.min(WAVES.len() - 1), age);
        (self.ship, self.power) = (ship, power.min(GUNS.len() - 1));
        [self.lives, self.bombs, self.score] = counts;
        [self.reload, self.shield, self.shockwave] = timers;
    }

    fn sky(&self) -> Sky {
        let foe = |it: &Enemy| {
            (it.kind as usize, it.pos, it.velocity, it.age, it.kind.stats().health - it.health)
        };
        let pairs = |bullets: &[Bullet]| bullets.iter().map(|it| (it.pos, it.velocity)).collect();
        let gifts = self.gifts.iter().map(|gift| (gift.pos, gift.is_bomb)).collect();
        (self.enemies.iter().map(foe).collect(), pairs(&self.bullets), pairs(&self.shots), gifts)
    }

    fn set_sky(&mut self, (foes, bullets, shots, gifts): Sky) {
        for (kind, pos, velocity, age, damage) in foes {
            let enemy = Enemy::new(KINDS[kind % KINDS.len()], pos, velocity);
            self.enemies.push(Enemy { age, health: enemy.health.saturating_sub(damage), ..enemy });
        }
        let bullet = |(pos, velocity)| Bullet { pos, velocity };
        self.bullets = bullets.into_iter().map(bullet).collect();
        self.shots = shots.into_iter().map(bullet).collect();
        self.gifts = gifts.into_iter().map(|(pos, is_bomb)| Gift { pos, is_bomb }).collect();
    }
}
