//! A button, with its tooltip and its key.

use egui::{
    Atom, Button, Id, Key, KeyboardShortcut, Modifiers, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::icons::{self, Icon};
use super::keys::pressed;
use super::labels::tooltip;
use crate::theme;

/// A button. Tests and screen readers know it by its label, even if it shows only an icon.
#[must_use = "call `show`"]
pub struct Control<'a> {
    label: &'a str,
    tip: &'a str,
    icon: Option<&'a Icon>,
    shows_label: bool,
    shortcut: Option<KeyboardShortcut>,
    key_name: Option<&'a str>,
    is_on: Option<bool>,
    is_enabled: bool,
}

impl<'a> Control<'a> {
    /// `tip` is a sentence on what it does.
    pub fn new(label: &'a str, tip: &'a str) -> Self {
        Self {
            label,
            tip,
            icon: None,
            shows_label: true,
            shortcut: None,
            key_name: None,
            is_on: None,
            is_enabled: true,
        }
    }

    /// Shows an icon in place of the label.
    pub fn icon(self, icon: &'a Icon) -> Self {
        Self { icon: Some(icon), shows_label: false, ..self }
    }

    /// Shows an icon before the label.
    pub fn icon_and_label(self, icon: &'a Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A key that presses it, with no modifier.
    pub fn key(self, key: Key) -> Self {
        self.shortcut(Modifiers::NONE, key)
    }

    /// A key that presses it, with Ctrl, or with Cmd on macOS.
    pub fn command(self, key: Key) -> Self {
        self.shortcut(Modifiers::COMMAND, key)
    }

    /// A key that presses it, with these modifiers.
    pub fn shortcut(self, modifiers: Modifiers, key: Key) -> Self {
        Self { shortcut: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    /// Names a key in the tooltip, for one that something else listens for.
    pub fn key_name(self, name: Option<&'a str>) -> Self {
        Self { key_name: name, ..self }
    }

    /// Makes it a switch, or one of a set of tools.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    /// Greys it out, and its key with it, unless `is_enabled`.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Shows a switch for `is_on`, and changes that when it is pressed.
    pub fn toggle(self, ui: &mut Ui, is_on: &mut bool) -> bool {
        let is_pressed = self.on(*is_on).show(ui);
        *is_on ^= is_pressed;
        is_pressed
    }

    /// Returns whether it was clicked, or its key was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let icon_id = Id::new("icon");
        let space = Atom::custom(icon_id, icons::SIZE);
        let button = match self.icon {
            None => Button::new(self.label),
            Some(_) if self.shows_label => Button::new((space, self.label)),
            Some(_) => Button::new(space),
        };
        // It takes no focus, or Space and the arrows would be its own and not the panel's.
        let button = button
            .selected(self.is_on == Some(true))
            .sense(Sense::CLICK)
            .min_size(vec2(theme::ROW, theme::ROW));

        let (padding, painter) = (ui.spacing().button_padding, ui.painter().clone());
        if !self.shows_label {
            ui.spacing_mut().button_padding.x = padding.y;
        }
        let mut icon_rect = None;
        let response = ui.add_enabled(self.is_enabled, |ui: &mut Ui| {
            let shown = button.atom_ui(ui);
            icon_rect = shown.rect(icon_id);
            shown.response
        });
        ui.spacing_mut().button_padding = padding;
        if let Some((icon, rect)) = self.icon.zip(icon_rect) {
            let color = if self.is_enabled { theme::INK } else { theme::INK.gamma_multiply(0.35) };
            icons::paint(&painter, icon, rect, color);
        }

        let (kind, is_enabled) = (WidgetType::Button, response.enabled());
        response.widget_info(|| match self.is_on {
            Some(is_on) => WidgetInfo::selected(kind, is_enabled, is_on, self.label),
            None => WidgetInfo::labeled(kind, is_enabled, self.label),
        });
        let response =
            response.on_hover_ui(|ui| self.tooltip(ui)).on_disabled_hover_ui(|ui| self.tooltip(ui));
        let by_key = self
            .shortcut
            .is_some_and(|key| is_enabled && pressed(ui, key.modifiers, key.logical_key));
        if by_key {
            ui.ctx().request_repaint();
        }
        response.clicked() || by_key
    }

    fn tooltip(&self, ui: &mut Ui) {
        let key = self.shortcut.map(|key| ui.ctx().format_shortcut(&key));
        tooltip(ui, self.label, key.as_deref().or(self.key_name), self.tip);
    }
}
