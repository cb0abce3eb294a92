//! What is round the editors: the tabs and undo along the top, the news along the bottom, and the question
//! about a conflict.

use egui::{Align, Frame, Key, Label, Layout, Margin, Modifiers, RichText, Ui};

use crate::files::{Side, StepSummary, file_name};
use crate::panel::Context;
use crate::tab::Tab;
use crate::theme;
use crate::widgets::{Control, dialog, icons, pressed};

const ALL_SAVED: &str = "Every edit is saved as you make it";

const TABS: [(Tab, &str, &str, Key); 5] = [
    (
        Tab::Sprites,
        "Sprites",
        "Draw sprites and pictures, and give them names and flags.",
        Key::Num1,
    ),
    (Tab::Map, "Map", "Paint maps, and place objects on them.", Key::Num2),
    (Tab::Sound, "Sound", "Make sound effects, and the parts of tunes.", Key::Num3),
    (Tab::Music, "Music", "Put the parts of a tune in order.", Key::Num4),
    (Tab::Tests, "Tests", "Run the tests, and review the goldens that differ.", Key::Num5),
];

pub fn bar_frame() -> Frame {
    Frame::new().fill(theme::BAR).inner_margin(Margin::symmetric(8, 6))
}

/// Returns the step that was undone or redone.
pub fn top_bar(ui: &mut Ui, cx: &mut Context) -> Option<StepSummary> {
    let contents = |ui: &mut Ui| {
        for (tab, label, tip, key) in TABS {
            if Control::new(label, tip).command(key).on(cx.tab == tab).show(ui) {
                cx.tab = tab;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| undo_and_redo(ui, cx)).inner
    };
    ui.horizontal(contents).inner
}

fn undo_and_redo(ui: &mut Ui, cx: &mut Context) -> Option<StepSummary> {
    let (undo, redo) = (cx.files.next_undo(), cx.files.next_redo());
    let tip = |verb: &str, step: &Option<StepSummary>| match step {
        Some(step) => format!("{verb} {}.", step.label),
        None => format!("There is nothing to {}.", verb.to_lowercase()),
    };
    let (undo_tip, redo_tip) = (tip("Undo", &undo), tip("Redo", &redo));
    let redoes = Control::new("Redo", &redo_tip)
        .icon(&icons::REDO)
        .command(Key::Y)
        .enabled(redo.is_some())
        .show(ui)
        || pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    let undoes = Control::new("Undo", &undo_tip)
        .icon(&icons::UNDO)
        .command(Key::Z)
        .enabled(undo.is_some())
        .show(ui);
    if pressed(ui, Modifiers::COMMAND, Key::S) {
        cx.tell(ALL_SAVED);
    }
    if let Some(step) = redo.filter(|_| redoes) {
        cx.files.redo();
        cx.tell(format!("Redid {}", step.label));
        return Some(step);
    }
    let step = undo.filter(|_| undoes)?;
    cx.files.undo();
    cx.tell(format!("Undid {}", step.label));
    Some(step)
}

/// The most urgent thing that there is to say.
pub fn bottom_bar(ui: &mut Ui, cx: &Context, save_problem: Option<&str>) {
    let warnings = cx.assets.compiled.as_ref().map_or(&[][..], |compiled| &compiled.warnings);
    let (text, color) = match (save_problem, &*cx.notice, &cx.assets.problem) {
        (Some(problem), ..) => (format!("Not saved: {problem}"), theme::ERROR),
        (_, Some(notice), _) if notice.is_problem => (notice.text.clone(), theme::ERROR),
        (.., Some(problem)) => (problem.clone(), theme::ERROR),
        (_, Some(notice), _) => (notice.text.clone(), theme::INK),
        _ if !warnings.is_empty() => (warnings.join("; "), theme::WARNING),
        _ => (ALL_SAVED.into(), theme::QUIET),
    };

    ui.add(
        Label::new(RichText::new(cx.with_short_paths(&text).replace('\n', " ")).color(color))
            .truncate(),
    );
}

pub fn ask_about_conflict(ui: &Ui, cx: &mut Context) {
    let Some(path) = cx.files.conflict() else { return };
    let title = format!("Another program has changed {}", file_name(path));
    let choice = dialog(ui, &title, |ui| {
        ui.label("You had just edited it here too. Which version should the game use?");
        ui.weak("The other version is kept as a copy beside it.");
        ui.add_space(4.0);
        let ours = Control::new("Keep mine", "Use the version that was edited here.").key(Key::M);
        let theirs = Control::new("Take theirs", "Use the other program's version.").key(Key::T);
        match ui.horizontal(|ui| (ours.show(ui), theirs.show(ui))).inner {
            (true, _) => Some(Side::Ours),
            (_, true) => Some(Side::Theirs),
            _ => None,
        }
    });
    match choice.inner.map(|side| cx.files.settle(side)) {
        Some(Ok(Some(copy))) => cx.tell(format!("The other version is kept as {}", copy.display())),
        Some(Err(problem)) => cx.warn(problem),
        Some(Ok(None)) | None => {}
    }
}
