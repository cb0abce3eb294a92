//! Runs arcade physics through four moments of a game, and prints what the actor did.
//!
//! `cargo run -p recre8 --example arcade`

use recre8::arcade::*;
use recre8::*;

const GRAVITY: Vec2 = vec2(0.0, 1600.0);
const JUMP: Vec2 = vec2(0.0, -600.0);

struct Scene {
    world: World,
    hero: ActorId,
}

impl Scene {
    fn new(title: &str, gravity: Vec2) -> Self {
        println!("\n{title:<34}{:>8}{:>8}{:>8}{:>8}{:>8}", "x", "y", "vx", "vy", "speed");
        let mut world = World::new(Arcade::new().gravity(gravity));
        let walker = Character::new(vec2(120.0, 120.0), vec2(600.0, 600.0));
        let hero = world.add(Actor::new(Vec2::ZERO, walker));
        Self { world, hero }
    }

    fn jump(&mut self) {
        self.world[self.hero].push(JUMP);
    }

    fn hold(&mut self, directions: Vec2, ticks: u32, label: &str) {
        self.world[self.hero].steer(directions);
        (0..ticks).for_each(|_| self.world.step(DT));
        self.print(label);
    }

    fn print(&self, label: &str) {
        let (pos, velocity) = (self.world[self.hero].pos(), self.world[self.hero].velocity());
        let figures = [pos.x, pos.y, velocity.x, velocity.y, velocity.length()];
        println!("  {label:<32}{}", figures.map(|figure| format!("{figure:8.1}")).concat());
    }
}

fn main() {
    let mut scene = Scene::new("A jump after a slow load", GRAVITY);
    scene.jump();
    scene.world.step(0.25);
    scene.print("a 250 ms frame, cut to 50");
    scene.hold(Vec2::ZERO, 20, "the peak");
    scene.hold(Vec2::ZERO, 22, "back down, past its top speed");

    let mut scene = Scene::new("A top-down walk", Vec2::ZERO);
    scene.hold(Vec2::X, 30, "right");
    scene.hold(Vec2::ONE, 90, "right and down, no faster");
    scene.hold(Vec2::ZERO, 1, "let go");

    let mut scene = Scene::new("A reversal at full speed", Vec2::ZERO);
    scene.hold(Vec2::X, 30, "right");
    scene.hold(-Vec2::X, 12, "left for 0.2 s");
    scene.hold(-Vec2::X, 12, "left for 0.4 s");

    let mut scene = Scene::new("A tap of down in mid-air", GRAVITY);
    scene.jump();
    scene.hold(Vec2::ZERO, 8, "rising");
    scene.hold(Vec2::Y, 2, "down held for two ticks");
    scene.hold(Vec2::ZERO, 1, "let go, and still rising");
    scene.hold(Vec2::ZERO, 11, "the peak");
}
