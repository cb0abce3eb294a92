//! The edits to a Tiled map that change its text: to its size, its layers and its objects.

use super::outline::{self, Found};
use super::{TiledMap, encoding, object};
use crate::area::{Point, times};
use crate::map::markup::{self, Node, Splices, Syntax, Value};
use crate::map::object::{Object, Property};

/// The kinds of layer that the studio makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewLayer {
    /// A grid of tiles.
    Tiles,
    /// Points, boxes and tiles, anywhere.
    Objects,
}

impl TiledMap {
    /// Gives a map that is not infinite another size, and moves all that is on it `by` so many tiles.
    pub fn resize(&mut self, size: Point, by: Point) {
        let pixels = times(by, self.tile_size());
        self.change(|root, splices| {
            set_size(root, size, splices);
            for Found { node, tag, .. } in outline::layers(root, splices.syntax) {
                match tag {
                    "layer" => set_size(node, size, splices),
                    "imagelayer" => shift(node, ["offsetx", "offsety"], pixels, splices),
                    _ => {
                        for object in outline::objects(node, splices.syntax) {
                            shift(object, ["x", "y"], pixels, splices);
                        }
                    }
                }
            }
        });
        for layer in 0..self.layers().len() {
            if let Some(cells) = self.cells(layer).map(|cells| cells.resized(size, by)) {
                self.set_cells(layer, cells);
            }
        }
    }

    /// Adds an empty layer in front of the layer `after`, or else in front of all. Gives its place.
    pub fn add_layer(&mut self, after: Option<usize>, name: &str, kind: NewLayer) -> usize {
        let (size, is_infinite) = (self.outline.size, self.is_infinite());
        let mut place = self.layers().len();
        self.change(|root, splices| {
            let layers = outline::layers(root, splices.syntax);
            let id = take_id(root, "nextlayerid", layers.iter().map(|it| it.node), splices);
            let new = [layer_text(id, name, kind, size, is_infinite, splices)];
            if let Some((n, layer)) = after.and_then(|n| Some((n, layers.get(n)?))) {
                place =
                    n + 1 + layers[n + 1..].iter().take_while(|it| it.depth > layer.depth).count();
                splices.insert(layer.list, Some(layer.node), &new);
            } else if let Some(list) = outline::list(root, "layers", splices.syntax) {
                splices.insert(list, list.children.last(), &new);
            }
        });
        place
    }

    /// A group takes its layers with it.
    pub fn remove_layer(&mut self, layer: usize) {
        self.change_layer(layer, |node, splices| splices.remove(node));
    }

    /// The next layer of its group to the front or to the back, if there is one.
    pub(crate) fn neighbour(&self, layer: usize, is_in_front: bool) -> Option<usize> {
        let layers = self.layers();
        let depth = layers.get(layer)?.depth;
        let is_outside = |&n: &usize| layers[n].depth <= depth;
        let next = if is_in_front {
            (layer + 1..layers.len()).find(is_outside)
        } else {
            (0..layer).rfind(is_outside)
        };
        next.filter(|&n| layers[n].depth == depth)
    }

    /// Swaps a layer with its neighbour, and gives its new place.
    pub fn move_layer(&mut self, layer: usize, is_to_front: bool) -> usize {
        let Some(other) = self.neighbour(layer, is_to_front) else { return layer };
        self.change(|root, splices| {
            let layers = outline::layers(root, splices.syntax);
            splices.swap(layers[layer].node, layers[other].node);
        });
        if is_to_front { self.neighbour(layer, true).unwrap_or(layer) } else { other }
    }

    /// A cart knows a layer by its name.
    pub fn rename_layer(&mut self, layer: usize, name: &str) {
        self.change_layer(layer, |node, splices| splices.set(node, "name", Value::Text(name)));
    }

    /// A cart can read a hidden layer, but `gfx.map` doesn't draw it.
    pub fn set_visible(&mut self, layer: usize, is_visible: bool) {
        self.change_layer(layer, |node, splices| match splices.syntax {
            Syntax::Xml if is_visible => splices.unset(node, "visible"),
            Syntax::Xml => splices.set(node, "visible", Value::Bare("0")),
            Syntax::Json => splices.set(node, "visible", Value::Bare(&is_visible.to_string())),
        });
    }

    /// Adds a point, a box or a tile in front of a layer's objects.
    pub fn add_object(&mut self, layer: usize, object: &Object) {
        let place = self.objects(layer).len();
        self.add_object_text(layer, |id, splices| object.text(id, splices));
        for property in &object.properties {
            self.set_property(layer, place, property);
        }
    }

    /// An object's text, which has all that Tiled knows of it.
    pub fn copy_object(&self, layer: usize, object: usize) -> Option<String> {
        let (root, syntax) = (markup::parse(&self.text).ok()?, Syntax::of(&self.text));
        let node = outline::objects(outline::layers(&root, syntax).get(layer)?.node, syntax)
            .nth(object)?;
        Some(self.text[node.span.clone()].into())
    }

    /// Adds an object that was copied from a map in the same form, in front of a layer's objects.
    pub fn paste_object(&mut self, layer: usize, copied: &str) {
        let is_same_syntax = Syntax::of(copied) == Syntax::of(&self.text);
        let Some(node) = markup::parse(copied).ok().filter(|_| is_same_syntax) else { return };
        self.add_object_text(layer, |id, _| {
            let mut copy = Splices::new(copied);
            copy.set(&node, "id", Value::Number(id.into()));
            // It is indented already.
            copy.finish().replace("\r\n", "\r").replace('\n', "\r")
        });
    }

    /// Takes the name, the class, the position and the size of `new`.
    pub fn set_object(&mut self, layer: usize, object: usize, new: &Object) {
        self.change_object(layer, object, |node, splices| new.write(node, splices));
    }

    /// Those in front of it take a place one lower.
    pub fn remove_object(&mut self, layer: usize, object: usize) {
        self.change_object(layer, object, |node, splices| splices.remove(node));
    }

    /// Before Tiled 1.2, JSON had properties in another form, which is kept and not edited.
    pub fn has_old_properties(&self) -> bool {
        let after_keys = self.text.split("\"properties\"").skip(1);
        let mut values = after_keys.filter_map(|rest| rest.trim_start().strip_prefix(':'));
        self.is_json() && values.any(|it| it.trim_start().starts_with('{'))
    }

    /// Changes the object's property of that name, or adds it.
    pub fn set_property(&mut self, layer: usize, object: usize, property: &Property) {
        if !self.has_old_properties() {
            self.change_object(layer, object, |node, splices| property.write(node, splices));
        }
    }

    /// Takes out the object's property of that name.
    pub fn remove_property(&mut self, layer: usize, object: usize, name: &str) {
        self.change_object(layer, object, |node, splices| {
            let property = object::properties(node).find(|it| it.word("name") == name);
            if let Some((list, property)) = node.child("properties").zip(property) {
                let is_all = splices.syntax == Syntax::Xml && list.children.len() == 1;
                splices.remove(if is_all { list } else { property });
            }
        });
    }

    fn add_object_text(&mut self, layer: usize, text: impl FnOnce(u32, &Splices<'_>) -> String) {
        self.change(|root, splices| {
            let (syntax, layers) = (splices.syntax, outline::layers(root, splices.syntax));
            let group = layers.get(layer).filter(|layer| layer.tag == "objectgroup");
            let Some(list) = group.and_then(|it| outline::list(it.node, "objects", syntax)) else {
                return;
            };
            let objects = layers.iter().flat_map(|layer| outline::objects(layer.node, syntax));
            let id = take_id(root, "nextobjectid", objects, splices);
            let new = [text(id, splices)];
            splices.insert(list, list.children.last(), &new);
        });
    }

    fn change_layer(&mut self, layer: usize, edit: impl FnOnce(&Node, &mut Splices<'_>)) {
        self.change(|root, splices| {
            if let Some(layer) = outline::layers(root, splices.syntax).get(layer) {
                edit(layer.node, splices);
            }
        });
    }

    fn change_object(
        &mut self,
        layer: usize,
        object: usize,
        edit: impl FnOnce(&Node, &mut Splices<'_>),
    ) {
        self.change_layer(layer, |node, splices| {
            if let Some(object) = outline::objects(node, splices.syntax).nth(object) {
                edit(object, splices);
            }
        });
    }
}

fn set_size(node: &Node, size: Point, splices: &mut Splices<'_>) {
    splices.set(node, "width", Value::Number(size[0].into()));
    splices.set(node, "height", Value::Number(size[1].into()));
}

fn shift(node: &Node, keys: [&str; 2], by: Point, splices: &mut Splices<'_>) {
    for (key, by) in keys.into_iter().zip(by).filter(|(_, by)| *by != 0) {
        let moved = node.number(key).unwrap_or(0.0) + f64::from(by);
        splices.set(node, key, Value::Number((moved * 1e6).round() / 1e6));
    }
}

/// An id that none of `users` has, which the map's `counter` then moves past.
fn take_id<'a>(
    root: &Node,
    counter: &str,
    users: impl Iterator<Item = &'a Node>,
    splices: &mut Splices<'_>,
) -> u32 {
    let highest = users.filter_map(|node| node.number::<u32>("id")).max().unwrap_or(0);
    let id = root.number(counter).unwrap_or(0).max(highest.saturating_add(1));
    splices.set(root, counter, Value::Number(f64::from(id) + 1.0));
    id
}

fn layer_text(
    id: u32,
    name: &str,
    kind: NewLayer,
    size: Point,
    is_infinite: bool,
    splices: &Splices<'_>,
) -> String {
    let mut attributes = vec![("id", Value::Number(id.into())), ("name", Value::Text(name))];
    let is_tiles = kind == NewLayer::Tiles;
    if is_tiles {
        attributes.extend(
            ["width", "height"].into_iter().zip(size.map(|side| Value::Number(side.into()))),
        );
    }
    let empty = |comma, line_start| {
        encoding::csv(&vec![0; (size[0] * size[1]) as usize], size[0] as usize, comma, line_start)
    };
    if splices.syntax == Syntax::Xml {
        return match (is_tiles, is_infinite) {
            (false, _) => splices.node("objectgroup", &attributes, ""),
            (true, true) => splices.node("layer", &attributes, "<data encoding=\"csv\"/>"),
            (true, false) => {
                let data = format!("<data encoding=\"csv\">\r{}\r</data>", empty(",", "\r"));
                splices.node("layer", &attributes, &data)
            }
        };
    }
    attributes.push(("type", Value::Text(if is_tiles { "tilelayer" } else { "objectgroup" })));
    attributes.extend(
        [("opacity", "1"), ("visible", "true"), ("x", "0"), ("y", "0")]
            .map(|(key, it)| (key, Value::Bare(it))),
    );
    let inside = match (is_tiles, is_infinite) {
        (false, _) => "\"objects\":[]".into(),
        (true, true) => "\"chunks\":[]".into(),
        (true, false) => format!("\"data\":[{}]", empty(", ", "\n   ")),
    };
    splices.node("", &attributes, &inside)
}
