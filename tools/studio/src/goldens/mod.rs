//! The tests panel: it runs the project's tests, and shows each golden that differs, to accept or reject.
//!
//! | job | files |
//! |---|---|
//! | running | `run`, `process`, and `transcript`, which follows the output |
//! | reviewing | `review`, with `report`, `candidate` and `comparison`, which read what a failed test leaves |
//! | widgets | this file, `list`, `details`, `screens`, `sounds` and `text` |

mod candidate;
mod comparison;
mod details;
mod list;
mod process;
mod report;
mod review;
mod run;
mod screens;
mod sounds;
mod text;
mod transcript;

use std::sync::Arc;
use std::time::Duration;

use egui::{Align, Color32, Key, Label, Layout, ProgressBar, RichText, Ui};

pub use run::{Runner, cargo_test};

use crate::panel::{Context, Panel};
use crate::theme;
use crate::widgets::{Control, empty_state, icons};
use details::Reviewer;
use run::{Job, Run};

/// How often the progress is drawn.
const REFRESH: Duration = Duration::from_millis(200);

/// The tests panel.
pub struct TestsPanel {
    /// What Run does.
    pub job: Job,
    run: Option<Run>,
    /// `None` until the latest run has ended, so nothing of an older one is ever on offer.
    reviewer: Option<Reviewer>,
    shows_output: bool,
}

impl Default for TestsPanel {
    fn default() -> Self {
        let job = Arc::new(|runner: &Runner| cargo_test(runner, |_| {}));
        Self { job, run: None, reviewer: None, shows_output: false }
    }
}

impl Panel for TestsPanel {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(review) = self.run.as_mut().and_then(Run::take_review) {
            self.reviewer = Some(Reviewer::new(review));
        }
        ui.horizontal(|ui| self.toolbar(ui, cx));
        let Some(run) = &self.run else {
            let advice = "Run the tests, and each golden that differs or is new shows here, to accept or reject.";
            return empty_state(ui, "Has the game changed?", theme::INK, advice, |_| {});
        };
        match &mut self.reviewer {
            Some(reviewer) if !self.shows_output && !reviewer.is_empty() => reviewer.show(ui, cx),
            Some(_) if !self.shows_output && !run.is_stopped() => show_success(ui, run),
            _ => text::output(ui, run.transcript().lines()),
        }
        if run.is_running() {
            ui.ctx().request_repaint_after(REFRESH);
        }
    }
}

impl TestsPanel {
    /// Whether a run has yet to end.
    pub fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(Run::is_running)
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_running = self.is_running();
        let start =
            Control::new("Run the tests", "Build the tests, and run them all, as cargo test does.");
        if start.icon_and_label(&icons::PLAY).key(Key::T).enabled(!is_running).show(ui) {
            self.start(cx);
        }
        let stop = Control::new("Stop", "End the tests that are running.");
        if stop.icon_and_label(&icons::STOP).key(Key::Escape).enabled(is_running).show(ui)
            && let Some(run) = &self.run
        {
            run.stop();
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let output = Control::new("Output", "Show all that cargo and the tests printed.");
            output.key(Key::O).enabled(self.reviewer.is_some()).toggle(ui, &mut self.shows_output);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.show_state(ui, cx));
        });
    }

    fn start(&mut self, cx: &mut Context) {
        // The tests read the disk, where a golden that was accepted a moment ago has to be.
        if let Err(problem) = cx.files.save() {
            return cx.warn(problem);
        }
        (self.reviewer, self.shows_output) = (None, false);
        self.run = Some(Run::start(cx.project, self.job.clone()));
    }

    fn show_state(&self, ui: &mut Ui, cx: &mut Context) {
        let Some(run) = &self.run else { return };
        let (counts, activity) = {
            let transcript = run.transcript();
            (transcript.counts, transcript.activity())
        };
        ui.add_space(6.0);
        ui.spacing_mut().item_spacing.x = 14.0;
        let mut say = |text: String, color: Color32| {
            ui.add(Label::new(RichText::new(text).color(color)).truncate());
        };
        match &self.reviewer {
            Some(reviewer) => {
                if run.is_stopped() {
                    say("Stopped".into(), theme::WARNING);
                }
                for (text, color) in reviewer.tally(cx.files) {
                    say(text, color);
                }
            }
            None if counts.known == 0 => say(activity, theme::INK),
            None => {
                let done = counts.finished as f32 / counts.known as f32;
                ui.add(ProgressBar::new(done).desired_width(140.0).desired_height(8.0));
                ui.label(activity);
            }
        }
    }
}

fn show_success(ui: &mut Ui, run: &Run) {
    let advice = "`recre8 test` also checks that each replay is the same as wasm.";
    match run.transcript().counts.passed {
        0 => {
            let advice = "Add recre8-test to the project's [dev-dependencies]. The game's Test button then saves your play as one.";
            empty_state(ui, "There are no tests", theme::WARNING, advice, |_| {});
        }
        1 => empty_state(ui, "1 test passed", theme::GOOD, advice, |_| {}),
        count => empty_state(ui, &format!("All {count} tests passed"), theme::GOOD, advice, |_| {}),
    }
}
