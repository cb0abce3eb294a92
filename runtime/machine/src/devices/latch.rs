//! Holding a press until a tick has seen it.

/// How many unseen presses and releases a switch keeps. More would play on after the player stops.
pub(super) const MAX_CHANGES: u8 = 4;

/// Switches that show each press and each release to at least one tick, however short it was.
pub(super) struct Latch<T>(Vec<(T, Switch)>);

#[derive(Default)]
struct Switch {
    seen_down: bool,
    unseen_changes: u8,
}

impl<T> Default for Latch<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + Eq> Latch<T> {
    /// Returns whether this is a fresh press. Saying again what is already so changes nothing.
    pub fn set(&mut self, name: T, down: bool) -> bool {
        let switch = match self.0.iter().position(|(known, _)| *known == name) {
            Some(place) => &mut self.0[place].1,
            None => &mut self.0.push_mut((name, Switch::default())).1,
        };
        let is_down = switch.seen_down ^ (switch.unseen_changes % 2 == 1);
        if down != is_down {
            switch.unseen_changes += 1;
        }
        if switch.unseen_changes > MAX_CHANGES {
            switch.unseen_changes -= 2;
        }
        down && !is_down
    }

    /// Moves on by a tick, and gives the switches that are down for it.
    pub fn tick(&mut self) -> impl Iterator<Item = T> {
        for (_, switch) in self.0.iter_mut().filter(|(_, switch)| switch.unseen_changes > 0) {
            switch.unseen_changes -= 1;
            switch.seen_down = !switch.seen_down;
        }
        self.0.iter().filter(|(_, switch)| switch.seen_down).map(|&(name, _)| name)
    }
}
