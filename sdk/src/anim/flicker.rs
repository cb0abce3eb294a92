//! Finds states that would flicker.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::cond::{Facts, Test};
use super::{Graph, ParamId, Params};

/// How many sets of values are tried for one pair of transitions, and for a whole graph.
const MAX_TRIES_A_PAIR: usize = 1 << 10;
const MAX_TRIES: usize = 1 << 16;

/// The values of one parameter that a pair of conditions can tell apart.
enum Choices {
    Bool,
    Float(Vec<f32>),
}

impl Graph {
    /// Finds the mistake that makes a sprite flicker: pairs of states that can take turns on every update
    /// while no parameter changes. [`holds`](super::TransitionSpec::holds) is the usual cure.
    /// The first of a pair is the one whose transition was added later.
    ///
    /// At most one of the bools that `exclusive` names is taken to be true at a time. Every pair that
    /// it finds is real, but in a graph of hundreds of transitions it may not find them all.
    ///
    /// ```
    /// # use recre8::{anim::*, platformer::*};
    /// # let clip = Clip::uniform(Playback::Loop, &[1], 1.0);
    /// let spec = HeroClips::new(clip.clone()).spec().bool("hurt").state(StateSpec::new("wince", clip));
    /// let wince = TransitionSpec::any("wince", Cond::Is("hurt".into())).priority(5);
    /// let graph = spec.clone().transition(wince.clone()).compile()?;
    /// assert!(graph.flickering_pairs(HeroDriver::EXCLUSIVE).contains(&("wince", "fall")));
    /// let graph = spec.transition(wince.holds()).compile()?;
    /// assert!(graph.flickering_pairs(HeroDriver::EXCLUSIVE).is_empty());
    /// # Ok::<(), SpecError>(())
    /// ```
    #[must_use]
    pub fn flickering_pairs(&self, exclusive: &[&str]) -> Vec<(&str, &str)> {
        let exclusive = Vec::from_iter(exclusive.iter().filter_map(|name| self.params.id(name)));
        let (mut found, mut tries_left) = (BTreeSet::new(), MAX_TRIES);
        for (later, second) in self.transitions.iter().enumerate().rev() {
            for (earlier, first) in self.transitions[..later].iter().enumerate() {
                let pair = (second.to, first.to);
                let is_a_loop = self.states[first.to].exits.contains(&later)
                    && self.states[second.to].exits.contains(&earlier);
                if !is_a_loop || pair.0 == pair.1 || found.contains(&(pair.1, pair.0)) {
                    continue;
                }
                let tries = self.settings([&first.test, &second.test]).take(tries_left);
                let mut tries = tries.inspect(|_| tries_left -= 1);
                if tries.any(|params| {
                    let facts = Facts { params: &params, finished: false, time_in_state: 0.0 };
                    let next = |state| self.winner(state, &facts).map(|exit| exit.to);
                    exclusive.iter().filter(|&&id| params.bool(id)).count() <= 1
                        && first.test.holds(&facts)
                        && second.test.holds(&facts)
                        && (next(pair.0), next(pair.1)) == (Some(pair.1), Some(pair.0))
                }) {
                    found.insert(pair);
                }
            }
        }
        found.into_iter().map(|(a, b)| (&*self.states[a].name, &*self.states[b].name)).collect()
    }

    /// The parameters, with those that `tests` read set in every way that matters to them.
    fn settings(&self, tests: [&Test; 2]) -> impl Iterator<Item = Params> + use<'_> {
        let mut read = BTreeMap::new();
        for test in tests {
            note_choices(test, &mut read);
        }
        (0..MAX_TRIES_A_PAIR).map_while(move |mut number| {
            let mut params = self.params.clone();
            for (&index, choices) in &read {
                let count = if let Choices::Float(values) = choices { values.len() } else { 2 };
                match choices {
                    Choices::Bool => params.set_bool(ParamId(index), number % count == 1),
                    Choices::Float(values) => {
                        params.set_float(ParamId(index), values[number % count])
                    }
                }
                number /= count;
            }
            (number == 0).then_some(params)
        })
    }
}

fn note_choices(test: &Test, read: &mut BTreeMap<usize, Choices>) {
    match test {
        Test::Is(id) => {
            read.insert(id.0, Choices::Bool);
        }
        Test::Above(id, limit) | Test::Below(id, limit) => {
            if let Choices::Float(values) = read.entry(id.0).or_insert(Choices::Float(Vec::new()))
                && !values.contains(limit)
            {
                values.extend([limit.next_down(), *limit, limit.next_up()]);
            }
        }
        Test::Not(test) => note_choices(test, read),
        Test::All(tests) | Test::Any(tests) => {
            for test in tests {
                note_choices(test, read);
            }
        }
        Test::Trigger(_) | Test::Finished | Test::After(_) => {}
    }
}
