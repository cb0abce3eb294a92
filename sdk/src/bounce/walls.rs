//! A point between two pairs of walls.

use super::Particle;
use crate::collide::{Side, Sides, flush_before};
use crate::{Rect, Vec2};

/// The lowest and highest positions allowed on each axis.
#[derive(Clone, Copy)]
pub(super) struct Walls([(f32, f32); 2]);

impl Walls {
    /// Where the top-left corner of something of `size` can be. `room` must be finite.
    pub(super) fn of(room: Rect, size: Vec2) -> Option<Self> {
        let span = |low: f32, end: f32, size: f32| {
            let high = flush_before(end, size);
            (low.is_finite() && high.is_finite())
                .then_some((low, if high > low { high } else { low }))
        };
        Some(Self([span(room.x, room.right(), size.x)?, span(room.y, room.bottom(), size.y)?]))
    }

    /// Puts a particle that is outside on the nearest point, heading in.
    pub(super) fn put_inside(self, mut particle: Particle) -> Particle {
        self.confine(&mut particle);
        particle
    }

    /// Turns a particle back from each wall that it is on or beyond, and returns those walls.
    fn confine(self, particle: &mut Particle) -> Sides {
        let mut sides = Sides::NONE;
        for (axis, (low, high)) in self.0.into_iter().enumerate() {
            let (pos, vel) = (&mut particle.pos[axis], &mut particle.vel[axis]);
            *pos = pos.clamp(low, high);
            if low < high && ((*pos == low && *vel < 0.0) || (*pos == high && *vel > 0.0)) {
                sides = sides | Side::leading(axis, *vel > 0.0);
                *vel = -*vel;
            }
        }
        sides
    }

    /// Moves a particle that is inside for `duration` or until a wall. Returns the time that passed.
    pub(super) fn travel(self, particle: &mut Particle, duration: f64) -> (f64, Sides) {
        let arrivals = [0, 1].map(|axis| {
            let ((low, high), vel) = (self.0[axis], particle.vel[axis]);
            let wall = if vel > 0.0 { high } else { low };
            let gap = f64::from(wall) - f64::from(particle.pos[axis]);
            (wall, if vel == 0.0 || low == high { f64::INFINITY } else { gap / f64::from(vel) })
        });
        let time =
            arrivals.iter().fold(duration, |time, &(_, at)| if at < time { at } else { time });
        for (axis, (wall, arrival)) in arrivals.into_iter().enumerate() {
            let free = f64::from(particle.pos[axis]) + f64::from(particle.vel[axis]) * time;
            // Position + velocity x time can miss the wall by a rounding error.
            particle.pos[axis] = if arrival == time { wall } else { free as f32 };
        }
        (time, self.confine(particle))
    }

    /// Moves a particle that is inside for a whole tick. The axes don't affect each other, and each
    /// repeats after a round trip, so any number of bounces costs the same.
    pub(super) fn fold(self, mut particle: Particle) -> Particle {
        for (axis, (low, high)) in self.0.into_iter().enumerate() {
            let (pos, vel) = (&mut particle.pos[axis], &mut particle.vel[axis]);
            let (low, high, free) =
                (f64::from(low), f64::from(high), f64::from(*pos) + f64::from(*vel));
            if (low..=high).contains(&free) {
                *pos = free as f32;
            } else if low < high {
                let width = high - low;
                let (wall, inward) = if free < low { (low, 1.0) } else { (high, -1.0) };
                let beyond = libm::fmod((free - wall).abs(), 2.0 * width);
                let (depth, heading) = if beyond <= width {
                    (beyond, inward)
                } else {
                    (2.0 * width - beyond, -inward)
                };
                *pos = (wall + inward * depth) as f32;
                *vel = vel.copysign(heading as f32);
            }
        }
        self.put_inside(particle)
    }
}
