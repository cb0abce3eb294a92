//! The sprites panel.

use crate::panel::{Context, Panel};

/// The sprites panel.
#[derive(Default)]
pub struct SpritesPanel {}

impl Panel for SpritesPanel {
    fn show(&mut self, _: &mut egui::Ui, _: &mut Context) {}
}
