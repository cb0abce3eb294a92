//! The outline of an object, on a map or on a tile.

use recre8::{Rect, Vec2, vec2};

use super::element::{Element, number};
use crate::model::Shape;

/// As it is before any rotation. An ellipse is its box.
pub fn shape(object: &Element) -> Result<Shape, String> {
    let position = Vec2::from(object.pair(["x", "y"], 0.0)?);
    if let Some(path) = object.child("polygon").or(object.child("polyline")) {
        let point = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            Some(position + vec2(number(x)?, number(y)?))
        };
        let points: Option<Vec<_>> = path.word("points").split_whitespace().map(point).collect();
        return points.filter(|points| !points.is_empty()).map(Shape::Path).ok_or_else(|| {
            format!("{}: it has points that are not on any map; draw it again", object.place())
        });
    }
    // A click with the rectangle tool makes an object with no size.
    Ok(match object.pair(["width", "height"], 0.0)? {
        [0.0, 0.0] => Shape::Point(position),
        _ if object.child("point").is_some() => Shape::Point(position),
        [w, h] => Shape::Box(Rect::new(position.x, position.y, w, h)),
    })
}
