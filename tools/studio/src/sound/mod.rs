//! The sound and music panels.

use crate::panel::{Context, Panel};

/// The sound and music panels.
#[derive(Default)]
pub struct SoundPanel {}

impl Panel for SoundPanel {
    fn show(&mut self, _: &mut egui::Ui, _: &mut Context) {}
}
