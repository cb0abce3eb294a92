//! The tests panel.

use crate::panel::{Context, Panel};

/// The tests panel.
#[derive(Default)]
pub struct TestsPanel {}

impl Panel for TestsPanel {
    fn show(&mut self, _: &mut egui::Ui, _: &mut Context) {}
}
