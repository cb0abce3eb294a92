use alloc::sync::Arc;

use super::compile::State;
use super::cond::Facts;
use super::events::Report;
use super::timeline::Playhead;
use super::{AnimEvent, Graph, GraphSpec, Params};

use crate::Sprite;
use crate::float::Bounded;

/// Sets parameters from something of the game's. A closure is one.
///
/// ```
/// # use recre8::{anim::*, *};
/// fn blow(door: &mut Animator, wind: ParamId, weather: &Vec2) {
///     let mut driver = |air: &Vec2, params: &mut Params| params.set_float(wind, air.x);
///     door.update_with(&mut driver, weather, DT);
/// }
/// ```
pub trait Driver<Subject: ?Sized> {
    /// Looks at `subject`, and sets `params` to match.
    fn drive(&mut self, subject: &Subject, params: &mut Params);
}

impl<Subject: ?Sized, F: FnMut(&Subject, &mut Params)> Driver<Subject> for F {
    fn drive(&mut self, subject: &Subject, params: &mut Params) {
        self(subject, params);
    }
}

/// Runs one [`Graph`], which its clones share. An update allocates nothing and looks up no name.
#[derive(Clone, Debug)]
pub struct Animator {
    /// The values that the graph's rules read.
    pub params: Params,
    graph: Arc<Graph>,
    state: usize,
    head: Playhead,
    time_in_state: f64,
    unannounced: bool,
    report: Report,
}

impl Animator {
    /// An animator in the graph's entry state. Its first update reports entering that state.
    #[must_use]
    pub fn new(graph: Arc<Graph>) -> Self {
        Self {
            params: graph.params.clone(),
            state: graph.entry,
            graph,
            head: Playhead::default(),
            time_in_state: 0.0,
            unannounced: true,
            report: Report::default(),
        }
    }

    /// Moves on by `dt` seconds. One that is negative or not finite counts as zero.
    ///
    /// 1. The clip advances by `dt` times the state's rate. All other clocks use plain time.
    /// 2. Of the transitions whose condition holds, the highest priority wins, then the first
    ///    declared. While the state's lock lasts, only those that break locks count. One that
    ///    [holds](super::TransitionSpec::holds) the state keeps weaker ones, and `then`, from leaving it.
    /// 3. The winner consumes the triggers in its condition, except those under a `Not`. If none
    ///    won and the clip has finished, `then` is followed. The state changes once at most.
    /// 4. Triggers age.
    pub fn update(&mut self, dt: f32) {
        let dt = if dt > 0.0 && dt.is_finite() { f64::from(dt) } else { 0.0 };
        self.advance(dt);
        self.report.entered = self.choose();
        if let Some(next) = self.report.entered {
            (self.state, self.head, self.time_in_state) = (next, Playhead::default(), 0.0);
        }
        self.params.age_triggers(dt);
    }

    /// Lets `driver` set the parameters from `subject`, then [updates](Self::update).
    pub fn update_with<Subject: ?Sized>(
        &mut self,
        driver: &mut (impl Driver<Subject> + ?Sized),
        subject: &Subject,
        dt: f32,
    ) {
        driver.drive(subject, &mut self.params);
        self.update(dt);
    }

    /// The frame to draw, whatever its size and wherever it lies.
    /// [`Graphics::sprite`](crate::Graphics::sprite) takes it, or a reference to the animator itself.
    pub fn current_sprite(&self) -> Sprite {
        self.current().timeline.sprites.get(self.frame()).copied().unwrap_or(self.sprite().into())
    }

    /// The number of the frame's top-left sprite, which is all of an 8x8 frame on the first sheet.
    #[must_use]
    pub fn sprite(&self) -> u8 {
        self.current().timeline.steps[self.head.step].sprite
    }

    /// Which frame of the clip is showing, counted from 0.
    #[must_use]
    pub fn frame(&self) -> usize {
        self.current().timeline.steps[self.head.step].frame
    }

    /// The name of the current state.
    #[must_use]
    pub fn state_name(&self) -> &str {
        &self.current().name
    }

    /// The seconds since the current state began.
    #[must_use]
    pub fn time_in_state(&self) -> f32 {
        self.time_in_state as f32
    }

    /// Whether the current clip plays once, and has ended.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.head.finished
    }

    /// What happened in the last update, in order. A long one reports the markers of every frame
    /// that it passed over, for up to 1,024 laps.
    pub fn events(&self) -> impl Iterator<Item = AnimEvent<'_>> {
        self.report.events(&self.graph)
    }

    /// Whether the last update reached a frame with this marker.
    #[must_use]
    pub fn reached(&self, marker: &str) -> bool {
        !self.report.is_empty() && self.events().any(|event| event == AnimEvent::Marker(marker))
    }

    fn current(&self) -> &State {
        &self.graph.states[self.state]
    }

    fn advance(&mut self, dt: f64) {
        let state = &self.graph.states[self.state];
        // `max` comes first, which turns a NaN into the least rate.
        let rate = state.rate.as_ref().map_or(1.0, |rate| {
            (self.params.float(rate.param).abs() / rate.per).at_least(rate.min).at_most(rate.max)
        });
        let before = self.head;
        let steps_started = state.timeline.advance(&mut self.head, dt * f64::from(rate));
        self.time_in_state += dt;
        self.report = Report {
            state: self.state,
            step: before.step,
            opened: core::mem::take(&mut self.unannounced),
            steps_started,
            finished: self.head.finished && !before.finished,
            entered: None,
        };
    }

    fn choose(&mut self) -> Option<usize> {
        let state = &self.graph.states[self.state];
        let finished = self.head.finished;
        let facts = Facts { params: &self.params, finished, time_in_state: self.time_in_state };
        match self.graph.winner(self.state, &facts) {
            Some(winner) => {
                winner.test.consume_triggers(&mut self.params);
                Some(winner.to)
            }
            None => {
                state.then.filter(|&to| finished && !self.graph.is_held(state, None, to, &facts))
            }
        }
    }
}

impl From<&Animator> for Sprite {
    fn from(animator: &Animator) -> Self {
        animator.current_sprite()
    }
}

impl GraphSpec {
    /// One animator of a graph of its own, for a spec that is written into the game.
    ///
    /// # Panics
    ///
    /// With the [`SpecError`](super::SpecError), if the spec doesn't [`compile`](Self::compile).
    #[must_use]
    #[track_caller]
    pub fn animator(&self) -> Animator {
        match self.compile() {
            Ok(graph) => Animator::new(Arc::new(graph)),
            Err(error) => panic!("bad animation graph: {error}"),
        }
    }
}
