use super::compile::{Graph, State};

/// Something that happened in an animator's last update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnimEvent<'a> {
    /// This state began.
    Entered(&'a str),
    /// A frame with this marker began.
    Marker(&'a str),
    /// The clip of this state, which plays once, ended.
    Finished(&'a str),
}

/// What an update did. Events are read from this, so however many there are they take no room.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Report {
    /// The state that the update began in, and the step of its timeline.
    pub(super) state: usize,
    pub(super) step: usize,
    /// That state's beginning had not been reported yet.
    pub(super) opened: bool,
    pub(super) steps_started: u64,
    pub(super) finished: bool,
    pub(super) entered: Option<usize>,
}

impl Report {
    pub(super) fn events(self, graph: &Graph) -> impl Iterator<Item = AnimEvent<'_>> {
        let state = &graph.states[self.state];
        let steps = if state.timeline.markers.is_empty() { 0 } else { self.steps_started };
        let lap = state.timeline.steps.len() as u64;
        let passed = (1..steps + 1)
            .flat_map(move |ahead| markers(state, ((self.step as u64 + ahead) % lap) as usize));
        (self.opened.then_some(state).into_iter().flat_map(beginning))
            .chain(passed)
            .chain(self.finished.then_some(AnimEvent::Finished(&state.name)))
            .chain(self.entered.into_iter().flat_map(|next| beginning(&graph.states[next])))
    }

    /// True of most updates, and far cheaper to ask than an empty iterator is to run.
    pub(super) fn is_empty(&self) -> bool {
        self.steps_started == 0 && self.entered.is_none() && !self.opened && !self.finished
    }
}

fn beginning(state: &State) -> impl Iterator<Item = AnimEvent<'_>> {
    core::iter::once(AnimEvent::Entered(&state.name)).chain(markers(state, 0))
}

fn markers(state: &State, step: usize) -> impl Iterator<Item = AnimEvent<'_>> {
    let frame = state.timeline.steps[step].frame;
    let on_frame = state.timeline.markers.iter().filter(move |(at, _)| *at == frame);
    on_frame.map(|(_, name)| AnimEvent::Marker(name))
}
