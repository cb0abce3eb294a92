//! Where a session is in time, for a front end that has a time bar of its own.

/// What such a bar shows. A *place* counts ticks from the start of the play, as
/// [`Session::seek`](super::Session::seek) does.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// The place on screen, or the one that the session is on its way to.
    pub now: u32,
    /// The last place that is known.
    pub end: u32,
    /// The places of the checkpoints, in order.
    pub checkpoints: Vec<u32>,
    /// The frame count as the game sees it.
    pub frame: u32,
    /// Whether time is stopped.
    pub is_frozen: bool,
    /// How many of the console's ticks each of the cart's takes.
    pub slowdown: u32,
    /// The share of its work budget that the last tick used.
    pub budget_used: Option<f32>,
    /// The name and the value of each thing that the cart watches.
    pub watches: Vec<(String, String)>,
}
