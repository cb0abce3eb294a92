//! How each event looks and sounds. Nothing here changes the game.

use recre8::particles::{Effect, Emitter};
use recre8::tank::Heading;
use recre8::*;

use crate::Fighter;
use crate::assets::sounds;
use crate::shell::Shell;
use crate::teams::TEAM_COLORS;

const FLAMES: &[Color] =
    &[Color::WHITE, Color::YELLOW, Color::ORANGE, Color::RED, Color::DARK_GRAY];
const SPARKS: Effect =
    Effect::new(&[Color::WHITE, Color::YELLOW]).speed(20.0, 60.0).life(0.1, 0.25);
const BLAST: Effect =
    Effect::new(FLAMES).speed(10.0, 100.0).drag(6.0).life(0.15, 0.7).radius(3.5, 0.0);
const DEBRIS: Effect = Effect::new(&[Color::ORANGE, Color::BROWN]).speed(30.0, 90.0).drag(5.0);
const TRAIL: Effect = Effect::new(&[]).speed(0.0, 0.0).life(0.08, 0.08);
const SMOKE: Effect = Effect::new(&[Color::LIGHT_GRAY, Color::LAVENDER, Color::DARK_GRAY])
    .speed(0.0, 4.0)
    .drift(vec2(3.0, -10.0))
    .life(0.5, 0.9)
    .radius(1.5, 0.0);

#[derive(Clone, Debug)]
pub struct Effects {
    pub camera: Camera,
    pub particles: Emitter,
}

impl Effects {
    pub fn new() -> Self {
        Self { camera: Camera::new(), particles: Emitter::new(256) }
    }

    pub fn update(&mut self) {
        self.camera.tick();
        self.particles.update();
    }

    /// A tank smokes when one more hit would finish it, and so does its wreck.
    pub fn emit_smoke(&mut self, ctx: &mut Context, fighter: &Fighter) {
        if fighter.armor <= 1 && !fighter.is_absent {
            self.particles.stream(ctx, SMOKE, fighter.tank.pos() - vec2(0.0, 3.0), 4.0);
        }
    }

    pub fn gun_fired(&mut self, ctx: &mut Context, pos: Vec2, heading: Heading) {
        ctx.play_sound(sounds::SHOT);
        let flash = SPARKS.aim(heading.radians(), 1.0).radius(2.0, 0.0);
        self.particles.burst(ctx, flash, pos + heading.vector() * 6.0, 4);
    }

    pub fn shell_flew(&mut self, ctx: &mut Context, shell: &Shell) {
        self.particles.burst(ctx, TRAIL.colors(&TEAM_COLORS[shell.team][1..]), shell.pos, 1);
    }

    pub fn shell_glanced(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::RICOCHET);
        self.particles.burst(ctx, SPARKS, pos, 5);
    }

    pub fn crate_broke(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::SPLINTER);
        self.particles.burst(ctx, DEBRIS.area(6.0, 6.0).radius(1.5, 0.0), pos, 14);
    }

    pub fn supply_taken(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::SUPPLY);
        self.particles.burst(ctx, SPARKS.life(0.2, 0.4), pos, 20);
    }

    pub fn tank_hit(&mut self, ctx: &mut Context, pos: Vec2) {
        ctx.play_sound(sounds::CLANG);
        self.particles.burst(ctx, BLAST.life(0.1, 0.3).radius(3.0, 0.0), pos, 8);
        self.camera.shake(1.0, 6);
    }

    pub fn tank_destroyed(&mut self, ctx: &mut Context, pos: Vec2, team: usize) {
        ctx.play_sound(sounds::WRECK);
        self.particles.burst(ctx, DEBRIS.colors(&TEAM_COLORS[team]).speed(60.0, 160.0), pos, 20);
        self.particles.burst(ctx, BLAST, pos, 28);
        self.camera.shake(3.0, 20);
    }

    pub fn firework(&mut self, ctx: &mut Context, team: usize) {
        ctx.play_sound(sounds::FIREWORK);
        let pos = vec2(ctx.random(8.0..120.0), ctx.random(8.0..112.0));
        let stars = DEBRIS.colors(&TEAM_COLORS[team]).life(0.5, 0.9).radius(2.0, 0.0);
        self.particles.burst(ctx, stars, pos, 30);
    }
}
