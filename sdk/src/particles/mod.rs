//! Dust, sparks and explosions.
//!
//! An [`Effect`] says how particles look and move. One [`Emitter`] holds those of every effect.
//!
//! ```
//! use recre8::particles::*;
//! use recre8::*;
//!
//! const SPARKS: Effect = Effect::new(&[Color::WHITE, Color::YELLOW, Color::ORANGE])
//!     .speed(30.0, 90.0)
//!     .gravity(200.0);
//!
//! #[derive(Clone, Default)]
//! pub struct Fireworks {
//!     particles: Emitter,
//! }
//!
//! impl Game for Fireworks {
//!     fn update(&mut self, ctx: &mut Context) {
//!         self.particles.update();
//!         if ctx.just_pressed(Button::A) {
//!             self.particles.burst(ctx, SPARKS, vec2(64.0, 40.0), 30);
//!         }
//!     }
//!
//!     fn draw(&self, gfx: &mut Graphics) {
//!         gfx.clear(Color::BLACK);
//!         self.particles.draw(gfx);
//!     }
//! }
//! ```

mod effect;
mod emitter;

pub use effect::Effect;
pub use emitter::Emitter;
