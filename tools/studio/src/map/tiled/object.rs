//! An object of a Tiled map and its properties, read from the text and written back into it.

use crate::map::markup::{Node, Splices, Syntax, Value};
use crate::map::object::{Object, Property, PropertyValue, Shape};

impl Object {
    pub(super) fn read(node: &Node, syntax: Syntax) -> Self {
        let number =
            |node: &Node, name| node.number(name).filter(|it: &f64| it.abs() <= 1e7).unwrap_or(0.0);
        let size = ["width", "height"].map(|name| number(node, name));
        let path = node.child("polygon").or(node.child("polyline")).map(|path| {
            let listed = path.word("points").split_whitespace().filter_map(|pair| {
                let (x, y) = pair.split_once(',')?;
                Some([x.parse().ok()?, y.parse().ok()?])
            });
            let items =
                path.children.iter().map(|point| ["x", "y"].map(|axis| number(point, axis)));
            let mut points = Vec::from_iter(listed.chain(items));
            points.extend(points.first().copied().filter(|_| path.name == "polygon"));
            points
        });
        let is_point = node.child("point").is_some() || node.switch("point") == Some(true);
        let shape = match (node.number("gid"), path) {
            (Some(tile), _) => Shape::Tile(tile),
            (_, Some(points)) => Shape::Path(points),
            _ if is_point || size == [0.0; 2] => Shape::Point,
            _ => Shape::Box,
        };
        Self {
            name: node.word("name").into(),
            class: node.word(class_key(node)).into(),
            position: ["x", "y"].map(|name| number(node, name)),
            size,
            rotation: number(node, "rotation"),
            shape,
            properties: properties(node).map(|it| Property::read(it, syntax)).collect(),
        }
    }

    /// The text of a new point, box or tile, with no properties yet.
    pub(super) fn text(&self, id: u32, splices: &Splices<'_>) -> String {
        let is_json = splices.syntax == Syntax::Json;
        let mut attributes = vec![("id", Value::Number(id.into()))];
        let words = [("name", &self.name), ("type", &self.class)].into_iter();
        attributes.extend(
            words
                .filter(|(_, it)| is_json || !it.is_empty())
                .map(|(key, it)| (key, Value::Text(it))),
        );
        if let Shape::Tile(tile) = self.shape {
            attributes.push(("gid", Value::Number(tile.into())));
        }
        attributes.extend(["x", "y"].into_iter().zip(self.position.map(Value::Number)));
        if is_json || self.shape != Shape::Point {
            attributes.extend(["width", "height"].into_iter().zip(self.size.map(Value::Number)));
        }
        if is_json {
            attributes.extend([("rotation", Value::Number(0.0)), ("visible", Value::Bare("true"))]);
        }
        let inside = match self.shape {
            Shape::Point if is_json => "\"point\":true",
            Shape::Point => "<point/>",
            _ => "",
        };
        splices.node("object", &attributes, inside)
    }

    /// Writes whichever of its name, class, position and size differ from those of `node`.
    pub(super) fn write(&self, node: &Node, splices: &mut Splices<'_>) {
        let old = Self::read(node, splices.syntax);
        for (key, new, old) in
            [("name", &self.name, &old.name), (class_key(node), &self.class, &old.class)]
        {
            if new != old {
                splices.set(node, key, Value::Text(new));
            }
        }
        let numbers = |object: &Self| [object.position, object.size].concat();
        for (n, key) in ["x", "y", "width", "height"].into_iter().enumerate() {
            if numbers(self)[n] != numbers(&old)[n] {
                splices.set(node, key, Value::Number(numbers(self)[n]));
            }
        }
    }
}

/// Tiled 1.9 alone writes `class`.
fn class_key(node: &Node) -> &'static str {
    if node.attribute("class").is_some() { "class" } else { "type" }
}

pub fn properties(owner: &Node) -> impl Iterator<Item = &Node> {
    let all = owner.child("properties").into_iter().flat_map(|list| &list.children);
    all.filter(|node| node.attribute("name").is_some())
}

impl Property {
    fn read(node: &Node, syntax: Syntax) -> Self {
        let value = match node.word("type") {
            "bool" => node.number("value").map(PropertyValue::Bool),
            "int" => node.number("value").map(PropertyValue::Int),
            "float" => {
                node.number("value").filter(|it: &f64| it.is_finite()).map(PropertyValue::Float)
            }
            // XML has a text of several lines between its tags.
            "" | "string" if syntax == Syntax::Json || node.inside.is_none() => {
                Some(PropertyValue::Text(node.word("value").into()))
                    .filter(|_| !node.word("value").contains('\n'))
            }
            _ => None,
        };
        let kind = Some(node.word("type")).filter(|kind| !["", "string"].contains(kind));
        let other = || PropertyValue::Other(kind.unwrap_or("long text").into());
        Self { name: node.word("name").into(), value: value.unwrap_or_else(other) }
    }

    /// Changes the property of its name, or adds it.
    pub(super) fn write(&self, owner: &Node, splices: &mut Splices<'_>) {
        let (kind, value) = match &self.value {
            PropertyValue::Bool(is_on) => {
                ("bool", Value::Bare(if *is_on { "true" } else { "false" }))
            }
            PropertyValue::Int(number) => ("int", Value::Number((*number).into())),
            PropertyValue::Float(number) => ("float", Value::Number(*number)),
            PropertyValue::Text(text) => ("string", Value::Text(text)),
            PropertyValue::Other(_) => return,
        };
        if let Some(node) = properties(owner).find(|node| node.word("name") == self.name) {
            if kind != "string" || node.attribute("type").is_some() {
                splices.set(node, "type", Value::Text(kind));
            }
            return splices.set(node, "value", value);
        }
        let mut attributes =
            vec![("name", Value::Text(&self.name)), ("type", Value::Text(kind)), ("value", value)];
        if (splices.syntax, kind) == (Syntax::Xml, "string") {
            attributes.remove(1);
        }
        let new = splices.node("property", &attributes, "");
        match (owner.child("properties"), splices.syntax) {
            (Some(list), _) => splices.insert(list, list.children.last(), &[new]),
            (None, Syntax::Xml) => {
                splices.insert(owner, None, &[splices.node("properties", &[], &new)])
            }
            (None, Syntax::Json) => {
                let line_start = splices.line_start(owner.span.start) + " ";
                let list = format!("[{new}]").replace('\n', &line_start);
                splices.set(owner, "properties", Value::Bare(&list));
            }
        }
    }
}
