//! Ordinary things in unusual amounts. It panics if one goes wrong, and draws the sign of a zero.

use recre8::collide::Tile;
use recre8::platformer::{Platformer, Preset};
use recre8::*;

const VALUES: u32 = 1000;

pub struct Planted {
    runner: Platformer,
    camera: Camera,
    speed: f32,
}

impl Default for Planted {
    fn default() -> Self {
        let runner = Platformer::new(vec2(32_760.0, -8.0), Preset::Precise);
        Self { runner, camera: Camera::new(), speed: -1.0 }
    }
}

impl Game for Planted {
    fn update(&mut self, ctx: &mut Context) {
        let frame = ctx.frame();
        for n in (0..VALUES).filter(|_| frame < 3) {
            let name = format!("room {n}");
            assert_eq!(ctx.load(&name), frame.checked_sub(1).map(|before| before + n));
            assert!(ctx.save(&name, &(frame + n)));
        }

        let ground = |_: i32, y: i32| if y >= 0 { Tile::Solid } else { Tile::Empty };
        self.runner.tick(Button::Right.into(), &ground);
        self.camera.follow(self.runner.pixel());
        assert_eq!(self.camera.view().center().x, floor(self.runner.hitbox().x));

        self.speed = approach(self.speed, ctx.dpad().x * -2.0, 0.25);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
        self.camera.apply(gfx);
        let (x, y) = self.runner.pixel();
        gfx.rect_fill(x, y, 6, 8, Color::WHITE);
        gfx.camera(0, 0);
        assert_eq!([63, 64].map(|x| gfx.pixel(x, 64)), [Color::BLACK, Color::WHITE]);
        gfx.print(self.speed.signum(), 0, 0, Color::WHITE);
    }
}
