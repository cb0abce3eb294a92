//! The rules of one attempt: the ship, what it shoots, and what hits it.

use recre8::particles::Emitter;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::assets::{music, sounds};
use crate::effects::{FIRE, ICE, SPARK, TAIL};
use crate::enemy::{Bullet, Enemy, Kind};
use crate::waves::{SWARM_WAVE, WAVES};
use crate::{Scene, audio};

/// The ship's speed, in pixels a tick.
pub const SPEED: f32 = 1.4;
/// Only the cockpit can be hit, so that near misses are misses.
const SHIP_RADIUS: f32 = 1.5;
const BULLET_RADIUS: f32 = 2.0;
const RELOAD: Timer = Timer::new(0.15);
const SHIELD: Timer = Timer::new(2.0);
const BOMB_DAMAGE: u32 = 12;
const SHOCKWAVE: Timer = Timer::new(0.5);
/// How long the last explosion is watched, before the fade to the ending.
const OUTRO_SECONDS: f32 = 1.67;
pub(crate) const SHIP_BONUS: u32 = 1000;
/// Whatever leaves this box is forgotten.
const ARENA: Rect = Rect::SCREEN.grow(20.0);

/// The guns at each level of power: how far off centre each is, and how fast its shots go sideways.
pub(crate) const GUNS: [&[(f32, f32)]; 3] =
    [&[(0.0, 0.0)], &[(-3.0, 0.0), (3.0, 0.0)], &[(-5.0, -0.6), (0.0, 0.0), (5.0, 0.6)]];

/// What a carrier drops.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Gift {
    /// Its centre.
    pub pos: Vec2,
    pub(crate) is_bomb: bool,
}

/// One attempt, from take-off to an ending.
#[derive(Clone, Default)]
pub struct Flight {
    /// The ship's centre.
    pub ship: Body,
    /// Ships left, with this one.
    pub lives: u32,
    /// Bombs left.
    pub bombs: u32,
    /// Points so far.
    pub score: u32,
    /// The wave, counted from 0.
    pub wave: usize,
    /// The enemies that have entered.
    pub enemies: Vec<Enemy>,
    /// What they have fired.
    pub bullets: Vec<Bullet>,
    /// What is there to pick up.
    pub gifts: Vec<Gift>,
    pub(crate) shots: Vec<Bullet>,
    pub(crate) wave_age: Stopwatch,
    pub(crate) lean: f32,
    /// The ship can't be hit while it runs.
    pub(crate) shield: Timer,
    /// A bomb's ring spreads while it runs.
    pub(crate) shockwave: Timer,
    pub(crate) particles: Emitter,
    pub(crate) camera: Camera,
    pub(crate) power: usize,
    pub(crate) reload: Timer,
    /// Where the core was, once it is broken.
    pub(crate) wreck: Option<Vec2>,
    pub(crate) outro: Stopwatch,
}

impl Flight {
    pub(crate) fn new() -> Self {
        let (ship, particles) = (Body::new(64.0, 108.0), Emitter::new(256));
        Self { ship, particles, lives: 3, bombs: 2, ..Self::default() }
    }

    /// Plays one tick, and returns the ending when it is due.
    pub(crate) fn update(&mut self, ctx: &mut Context) -> Option<Scene> {
        self.camera.tick();
        self.particles.update();
        for timer in [&mut self.reload, &mut self.shield, &mut self.shockwave] {
            timer.tick();
        }
        self.move_everything(ctx);
        if self.is_ending() {
            return self.play_outro(ctx);
        }
        self.send_enemies(ctx);
        self.steer(ctx);
        self.use_weapons(ctx);
        self.land_shots(ctx);
        self.remove_destroyed(ctx);
        self.collect_gifts(ctx);
        self.take_hits(ctx);
        None
    }

    pub(crate) fn is_ending(&self) -> bool {
        self.lives == 0 || self.wreck.is_some()
    }

    pub(crate) fn was_just_hit(&self) -> bool {
        self.shield == SHIELD
    }

    fn ship_pos(&self) -> Vec2 {
        self.ship.pos().into()
    }

    fn move_everything(&mut self, ctx: &mut Context) {
        let ship = self.ship_pos();
        let bullets_before = self.bullets.len();
        for enemy in &mut self.enemies {
            enemy.update(ship, &mut self.bullets);
            if enemy.kind == Kind::Core {
                self.particles.stream(ctx, TAIL, enemy.pos, 60.0);
            }
        }
        if self.bullets.len() > bullets_before {
            audio::play_if_quiet(ctx, sounds::ENEMY_SHOT);
        }
        for bullet in self.shots.iter_mut().chain(&mut self.bullets) {
            bullet.pos += bullet.velocity;
        }
        for gift in &mut self.gifts {
            gift.pos.y += 0.5;
        }
        self.enemies.retain(|enemy| ARENA.contains(enemy.pos));
        self.bullets.retain(|bullet| ARENA.contains(bullet.pos));
        self.gifts.retain(|gift| ARENA.contains(gift.pos));
        // Shots end at the edge, or they would kill what the player hasn't seen yet.
        self.shots.retain(|shot| Rect::SCREEN.contains(shot.pos));
    }

    fn send_enemies(&mut self, ctx: &mut Context) {
        self.wave_age.tick();
        let (squads, tick) = (WAVES[self.wave].squads, self.wave_age.ticks());
        for squad in squads {
            if let Some(x) = squad.entry(tick) {
                self.enemies.push(Enemy::new(squad.kind, vec2(x, -16.0), Vec2::Y));
                if squad.kind == Kind::Core {
                    audio::play_tune(ctx, music::CORE);
                }
            }
        }
        if self.enemies.is_empty() && squads.iter().all(|squad| squad.has_entered(tick)) {
            self.wave += 1;
            self.wave_age = Stopwatch::new();
            if self.is_last_wave() {
                ctx.fade_out_music(1.0);
                ctx.play_sound(sounds::ALARM);
            } else if self.wave == SWARM_WAVE {
                audio::play_tune(ctx, music::SWARM);
            } else {
                ctx.play_sound(sounds::NEXT_WAVE);
            }
        }
    }

    pub(crate) fn is_last_wave(&self) -> bool {
        self.wave == WAVES.len() - 1
    }

    fn steer(&mut self, ctx: &Context) {
        let to = (self.ship_pos() + ctx.dpad() * SPEED).clamp(vec2(6.0, 16.0), vec2(122.0, 120.0));
        self.ship.move_to(to.x, to.y);
        self.lean = ctx.dpad().x;
    }

    fn use_weapons(&mut self, ctx: &mut Context) {
        if ctx.is_down(Button::A) && !self.reload.is_running() {
            self.reload = RELOAD;
            for &(offset, sideways) in GUNS[self.power] {
                self.shots.push(Bullet {
                    pos: self.ship_pos() + vec2(offset, -6.0),
                    velocity: vec2(sideways, -4.0),
                });
            }
            audio::play_if_quiet(ctx, sounds::SHOOT);
        }
        if ctx.just_pressed(Button::B) && self.bombs > 0 && !self.shockwave.is_running() {
            self.bombs -= 1;
            self.shockwave = SHOCKWAVE;
            if self.shield.seconds_left() < SHOCKWAVE.seconds_left() {
                self.shield = SHOCKWAVE;
            }
            self.enemies.iter_mut().for_each(|enemy| enemy.hurt(BOMB_DAMAGE));
            self.clear_bullets(ctx);
            self.camera.shake(3.0, 30);
            ctx.play_sound(sounds::BOMB);
        }
    }

    fn clear_bullets(&mut self, ctx: &mut Context) {
        for bullet in self.bullets.drain(..) {
            self.particles.burst(ctx, SPARK, bullet.pos, 3);
        }
    }

    fn land_shots(&mut self, ctx: &mut Context) {
        self.shots.retain(|shot| {
            let Some(enemy) =
                self.enemies.iter_mut().find(|enemy| enemy.touches(shot.pos, BULLET_RADIUS))
            else {
                return true;
            };
            enemy.hurt(1);
            self.particles.burst(ctx, SPARK, shot.pos, 2);
            audio::play_if_quiet(ctx, sounds::PING);
            false
        });
    }

    fn remove_destroyed(&mut self, ctx: &mut Context) {
        let destroyed: Vec<_> = self.enemies.extract_if(.., |enemy| enemy.health == 0).collect();
        for Enemy { kind, pos, .. } in destroyed {
            self.score += kind.stats().points;
            let debris = if matches!(kind, Kind::Rock | Kind::Pebble) { ICE } else { FIRE };
            self.particles.burst(ctx, debris, pos, 14);
            ctx.play_sound(if kind == Kind::Rock { sounds::CRACK } else { sounds::POP });
            match kind {
                Kind::Rock => {
                    self.enemies.extend(
                        [-0.5, 0.0, 0.5].map(|x| Enemy::new(Kind::Pebble, pos, vec2(x, 0.8))),
                    );
                }
                Kind::Carrier => {
                    self.gifts.push(Gift { pos, is_bomb: self.power == GUNS.len() - 1 })
                }
                Kind::Gunner => self.camera.shake(2.0, 10),
                Kind::Core => {
                    self.wreck = Some(pos);
                    self.score += self.lives * SHIP_BONUS;
                    self.clear_bullets(ctx);
                    ctx.stop_music();
                }
                _ => {}
            }
        }
    }

    fn collect_gifts(&mut self, ctx: &mut Context) {
        let ship = self.ship_pos();
        for gift in self.gifts.extract_if(.., |gift| gift.pos.distance(ship) < 11.0) {
            if gift.is_bomb {
                self.bombs += 1;
            } else {
                self.power = (self.power + 1).min(GUNS.len() - 1);
            }
            self.score += 200;
            self.particles.burst(ctx, SPARK, gift.pos, 16);
            ctx.play_sound(if gift.is_bomb { sounds::SPARE_BOMB } else { sounds::PICK_UP });
        }
    }

    fn take_hits(&mut self, ctx: &mut Context) {
        let ship = self.ship_pos();
        let shot = self
            .bullets
            .iter()
            .any(|bullet| bullet.pos.distance(ship) < SHIP_RADIUS + BULLET_RADIUS);
        let rammed = self.enemies.iter().any(|enemy| enemy.touches(ship, SHIP_RADIUS));
        if self.shield.is_running() || !(shot || rammed) {
            return;
        }
        self.lives -= 1;
        self.shield = SHIELD;
        // A gun falls off ahead of the ship, where a quick player can win it back.
        if self.power > 0 {
            self.power -= 1;
            self.gifts
                .push(Gift { pos: vec2(ship.x, ship.y - 48.0).max(Vec2::ZERO), is_bomb: false });
        }
        self.clear_bullets(ctx);
        self.particles.burst(ctx, FIRE.speed(30.0, 120.0), ship, 40);
        self.camera.shake(4.0, 24);
        ctx.play_sound(sounds::HURT);
    }

    fn play_outro(&mut self, ctx: &mut Context) -> Option<Scene> {
        let is_blast_due = self.outro.every(0.2);
        self.outro.tick();
        if let Some(wreck) = self.wreck {
            if is_blast_due {
                self.particles.burst(ctx, FIRE.area(28.0, 28.0).radius(6.0, 0.0), wreck, 24);
                self.camera.shake(3.0, 12);
                ctx.play_sound(sounds::BLAST);
            }
            self.lean = 0.0;
            self.ship.move_by(0.0, -0.025 * self.outro.ticks() as f32);
        }
        let ending = if self.wreck.is_some() { Scene::Won } else { Scene::Lost };
        self.outro.just_reached(OUTRO_SECONDS).then_some(ending)
    }
}
