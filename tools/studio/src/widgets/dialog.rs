//! Questions that are asked over the whole window.

use std::path::PathBuf;

use egui::{Frame, Id, Key, Modal, ModalResponse, Ui};

use super::control::Control;

const WIDTH: f32 = 360.0;

/// How a dialog, or some typing, ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Accepted,
    Cancelled,
}

/// How a dialog that makes a file ended.
pub enum Outcome {
    Made(PathBuf),
    Cancelled,
}

/// Shows `contents` under a title. Nothing else takes input meanwhile.
pub fn dialog<T>(ui: &Ui, title: &str, contents: impl FnOnce(&mut Ui) -> T) -> ModalResponse<T> {
    let frame = Frame::popup(ui.style()).inner_margin(16);
    Modal::new(Id::new(title)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        ui.heading(title);
        ui.add_space(4.0);
        contents(ui)
    })
}

/// A [`dialog`] with a button that says `verb`, and one that cancels. `fields` gives whether it can be accepted.
pub fn ask(
    ui: &Ui,
    title: &str,
    verb: &str,
    fields: impl FnOnce(&mut Ui) -> bool,
) -> Option<Answer> {
    let shown = dialog(ui, title, |ui| {
        let can_accept = fields(ui);
        ui.add_space(4.0);
        let accept = Control::new(verb, "Do it. It can be undone.").key(Key::Enter);
        let cancel = Control::new("Cancel", "Leave everything as it is.").key_name(Some("Escape"));
        ui.horizontal(|ui| (accept.enabled(can_accept).show(ui), cancel.show(ui))).inner
    });
    let answer = match shown.inner {
        (true, _) => Answer::Accepted,
        (_, is_cancelled) if is_cancelled || shown.should_close() => Answer::Cancelled,
        _ => return None,
    };
    // egui keeps keys from the panel until a pass has been made without the dialog.
    ui.ctx().request_discard("a dialog has closed");
    Some(answer)
}
