use std::collections::BTreeMap;

/// How many unseen presses and releases a switch keeps. More would play on after the player stops.
pub(super) const MAX_CHANGES: u8 = 4;

/// Switches that show each press and each release to at least one tick, however short it was.
pub(super) struct Latch<T>(BTreeMap<T, Switch>);

#[derive(Default)]
struct Switch {
    seen_down: bool,
    unseen_changes: u8,
}

impl<T> Default for Latch<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Copy + Ord> Latch<T> {
    /// Returns whether this is a fresh press. Saying again what is already so changes nothing.
    pub fn set(&mut self, name: T, down: bool) -> bool {
        let switch = self.0.entry(name).or_default();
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
        for switch in self.0.values_mut().filter(|switch| switch.unseen_changes > 0) {
            switch.unseen_changes -= 1;
            switch.seen_down = !switch.seen_down;
        }
        self.0.iter().filter(|(_, switch)| switch.seen_down).map(|(&name, _)| name)
    }
}
