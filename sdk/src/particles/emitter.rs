use alloc::collections::VecDeque;

use super::Effect;
use crate::float::Bounded;
use crate::rng::Rng;
use crate::{Color, Context, DT, Graphics, Vec2, cos, sin, vec2};

const DEFAULT_CAPACITY: usize = 128;
const MAX_CAPACITY: usize = 4096;

/// A fixed number of particles. When it is full, a new one takes the place of the oldest.
///
/// It takes its random numbers from the console, unless it has [an `Rng`](Self::with_rng). Either way,
/// particles replay like everything else.
#[derive(Clone, Debug)]
pub struct Emitter {
    particles: VecDeque<LiveParticle>,
    capacity: usize,
    rng: Option<Rng>,
}

impl Emitter {
    /// Room for `capacity` particles, 4,096 at most. The default is 128.
    #[must_use]
    pub fn new(capacity: usize) -> Self {
        let capacity = capacity.min(MAX_CAPACITY);
        Self { particles: VecDeque::with_capacity(capacity), capacity, rng: None }
    }

    /// Takes its random numbers from `rng` and leaves the console's alone, so that no change to an
    /// effect can change the play.
    ///
    /// ```
    /// # use recre8::{particles::Emitter, rng::Rng};
    /// let particles = Emitter::default().with_rng(Rng::new(1));
    /// ```
    #[must_use]
    pub fn with_rng(self, rng: Rng) -> Self {
        Self { rng: Some(rng), ..self }
    }

    /// A random number from 0 up to 1.
    fn share(&mut self, ctx: &mut Context) -> f32 {
        match &mut self.rng {
            Some(rng) => rng.random(0.0..1.0),
            None => ctx.random(0.0..1.0),
        }
    }

    /// Lets off `count` particles at once.
    pub fn burst(&mut self, ctx: &mut Context, effect: Effect, pos: Vec2, count: u32) {
        for _ in 0..count.min(self.capacity as u32) {
            if self.particles.len() == self.capacity {
                self.particles.pop_front();
            }
            let particle = LiveParticle::new(|| self.share(ctx), &effect, pos);
            self.particles.push_back(particle);
        }
    }

    /// Lets off one tick's share of `per_second` particles. Call it on every tick that the stream
    /// flows. Fractions are left to chance, so a thin stream sputters.
    pub fn stream(&mut self, ctx: &mut Context, effect: Effect, pos: Vec2, per_second: f32) {
        let count = per_second * DT + self.share(ctx);
        self.burst(ctx, effect, pos, count as u32);
    }

    /// Moves and ages every particle by one tick.
    pub fn update(&mut self) {
        let mut spent = 0_usize;
        for particle in &mut self.particles {
            particle.velocity.y += particle.fall;
            particle.velocity *= particle.kept_speed;
            particle.pos += particle.velocity;
            particle.age += particle.ageing;
            spent += usize::from(!particle.is_alive());
        }
        // The oldest mostly go first, and taking those moves none of the others.
        while self.particles.pop_front_if(|particle| !particle.is_alive()).is_some() {
            spent -= 1;
        }
        if spent > 0 {
            self.particles.retain(LiveParticle::is_alive);
        }
    }

    /// Draws the particles through the camera, the newest on top.
    pub fn draw(&self, gfx: &mut Graphics) {
        for particle in &self.particles {
            let shade = (particle.age * particle.colors.len() as f32) as usize;
            let Some(&color) = particle.colors.get(shade) else { continue };
            let radius = crate::lerp(particle.radius.0, particle.radius.1, particle.age);
            if radius < 1.0 {
                gfx.set_pixel(particle.pos.x, particle.pos.y, color);
            } else {
                gfx.circle_fill(particle.pos.x, particle.pos.y, radius, color);
            }
        }
    }

    /// Removes every particle.
    pub fn clear(&mut self) {
        self.particles.clear();
    }

    /// How many particles are alive.
    #[must_use]
    pub fn len(&self) -> usize {
        self.particles.len()
    }

    /// Whether the last particle has gone.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.particles.is_empty()
    }
}

impl Default for Emitter {
    fn default() -> Self {
        Self::new(DEFAULT_CAPACITY)
    }
}

/// One particle, with its rates turned into steps of one tick.
#[derive(Clone, Copy, Debug)]
struct LiveParticle {
    pos: Vec2,
    velocity: Vec2,
    fall: f32,
    kept_speed: f32,
    /// From 0 at birth to 1 at death.
    age: f32,
    ageing: f32,
    radius: (f32, f32),
    colors: &'static [Color],
}

impl LiveParticle {
    #[inline]
    fn is_alive(&self) -> bool {
        self.age < 1.0
    }

    fn new(mut share: impl FnMut() -> f32, effect: &Effect, pos: Vec2) -> Self {
        let mut between = |(a, b): (f32, f32)| crate::lerp(a, b, share());
        let offset = vec2(between((-0.5, 0.5)), between((-0.5, 0.5))) * effect.area;
        let angle = effect.angle + between((-0.5, 0.5)) * effect.spread;
        let velocity = vec2(cos(angle), sin(angle)) * between(effect.speed) + effect.drift;
        Self {
            pos: pos + offset,
            velocity: velocity * DT,
            fall: effect.gravity * DT * DT,
            kept_speed: 1.0 / (1.0 + effect.drag.at_least(0.0) * DT),
            age: 0.0,
            ageing: DT / between(effect.life).at_least(DT),
            radius: effect.radius,
            colors: effect.colors,
        }
    }
}
