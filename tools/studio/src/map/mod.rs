//! The map panel.

use crate::panel::{Context, Panel};

/// The map panel.
#[derive(Default)]
pub struct MapPanel {}

impl Panel for MapPanel {
    fn show(&mut self, _: &mut egui::Ui, _: &mut Context) {}
}
