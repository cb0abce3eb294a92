//! A random hand on the mouse, and another on the keyboard.

use fastrand::Rng;
use recre8::SCREEN_SIZE;
use recre8::typing::{BACKSPACE, ENTER};
use recre8_machine::{Pointer, PointerButton};

/// Of one to four bytes, since cutting a string inside a character is the usual fault.
const ODD_SIGNS: &str = " \"\\#%{}<'.,-0179éßЖ€日🙂\u{301}";

/// Hovers, clicks, drags and scrolls, in strokes from one place to the next.
#[derive(Default)]
pub struct Hand {
    /// The ticks of this stroke that are left, the next one last.
    stroke: Vec<Pointer>,
    place: (i32, i32),
    /// Where it has clicked, to come back to: a game's buttons and pieces are often wanted twice.
    visited: Vec<(i32, i32)>,
}

impl Hand {
    pub fn tick(&mut self, rng: &mut Rng) -> Pointer {
        if self.stroke.is_empty() {
            self.stroke = self.plan(rng);
            self.stroke.reverse();
        }
        self.stroke.pop().unwrap_or_default()
    }

    fn plan(&mut self, rng: &mut Rng) -> Vec<Pointer> {
        let (from, to) = (self.place, self.choose_place(rng));
        self.place = to;
        let (there, ticks) = (Pointer::at(to.0, to.1), rng.i32(1..12));
        let along = |from: i32, to: i32, tick: i32| from + (to - from) * tick / ticks;
        let path = (0..=ticks)
            .map(|tick| Pointer::at(along(from.0, to.0, tick), along(from.1, to.1, tick)));
        let button = match rng.u8(..10) {
            0 => PointerButton::Right,
            1 => PointerButton::ALL[rng.usize(..PointerButton::ALL.len())],
            _ => PointerButton::Left,
        };
        match rng.u8(..12) {
            0 => vec![Pointer::default(); ticks as usize],
            1 => vec![there; rng.usize(1..60)],
            2..4 => path.collect(),
            4..7 => path.map(|at| at.holding(button)).chain([there]).collect(),
            // A finger comes from nowhere, and goes there again.
            7..9 => vec![there.holding(button), there, Pointer::default()],
            _ => path.chain([there.holding(button), there]).collect(),
        }
    }

    fn choose_place(&mut self, rng: &mut Rng) -> (i32, i32) {
        // The edges are where a pixel becomes an index that is out of range.
        let mut along = || (rng.i32(-4..SCREEN_SIZE + 4)).clamp(0, SCREEN_SIZE - 1);
        let new = (along(), along());
        let place = rng.choice(&self.visited).copied().filter(|_| rng.u8(..4) == 0).unwrap_or(new);
        self.visited.push(place);
        place
    }
}

/// What is typed on one tick, which is mostly nothing.
pub fn typed(rng: &mut Rng) -> String {
    let count = match rng.u8(..) {
        0 => rng.usize(..60),
        1..80 => 1,
        _ => 0,
    };
    let sign = |_| match rng.u8(..40) {
        0 => ENTER,
        1..10 => BACKSPACE,
        10..20 => rng.choice(ODD_SIGNS.chars().collect::<Vec<_>>()).unwrap_or(' '),
        _ => rng.alphabetic(),
    };
    (0..count).map(sign).collect()
}
