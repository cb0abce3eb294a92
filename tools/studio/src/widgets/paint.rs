//! Drawing pictures, and marks on them.

use egui::{Color32, Painter, Pos2, Rect, StrokeKind, TextureId, Vec2};

/// Stretches all of a texture over `rect`.
pub fn paint_texture(painter: &Painter, texture: TextureId, rect: Rect) {
    painter.image(texture, rect, Rect::from_min_size(Pos2::ZERO, Vec2::ONE), Color32::WHITE);
}

/// A line round `rect` that shows on any art.
pub fn outline(painter: &Painter, rect: Rect, color: Color32) {
    painter.rect_stroke(rect, 0, (3.0, Color32::from_black_alpha(160)), StrokeKind::Outside);
    painter.rect_stroke(rect, 0, (2.0, color), StrokeKind::Outside);
}
