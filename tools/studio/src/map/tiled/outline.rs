//! What the studio understands of a Tiled map, apart from its cells.

use std::ops::Range;

use super::data;
use crate::area::{Point, each};
use crate::map::layer::{Kind, Layer};
use crate::map::markup::{Node, Syntax};
use crate::map::object::Object;

/// Far beyond any map, and far short of overflow.
const MAX_OFFSET: f32 = 1e6;
const MAX_TILE_SIDE: i32 = 4096;

pub struct Outline {
    pub size: Point,
    pub tile_size: Point,
    pub is_infinite: bool,
    pub background: Option<[u8; 3]>,
    pub layers: Vec<Layer>,
    /// For each layer of tiles, its [`marker`].
    pub markers: Vec<Option<(usize, Range<usize>)>>,
}

/// A layer in the tree.
pub struct Found<'a> {
    pub node: &'a Node,
    /// What it is a child of.
    pub list: &'a Node,
    pub depth: usize,
    /// As XML names it.
    pub tag: &'a str,
}

/// What has a node's layers or objects as its children. In XML that is the node itself.
pub fn list<'a>(node: &'a Node, key: &str, syntax: Syntax) -> Option<&'a Node> {
    if syntax == Syntax::Xml { Some(node) } else { node.child(key) }
}

/// All layers and groups, from the back.
pub fn layers(root: &Node, syntax: Syntax) -> Vec<Found<'_>> {
    fn add<'a>(to: &mut Vec<Found<'a>>, group: &'a Node, syntax: Syntax, depth: usize) {
        let Some(list) = list(group, "layers", syntax) else { return };
        for node in &list.children {
            let tag = match (syntax, node.word("type")) {
                (Syntax::Xml, _) => &node.name,
                (Syntax::Json, "" | "tilelayer") => "layer",
                (Syntax::Json, other) => other,
            };
            if ["layer", "objectgroup", "imagelayer", "group"].contains(&tag) {
                to.push(Found { node, list, depth, tag });
            }
            if tag == "group" {
                add(to, node, syntax, depth + 1);
            }
        }
    }
    let mut all = Vec::new();
    add(&mut all, root, syntax, 0);
    all
}

pub fn objects(layer: &Node, syntax: Syntax) -> impl Iterator<Item = &Node> {
    let children = list(layer, "objects", syntax).into_iter().flat_map(|list| &list.children);
    children.filter(move |node| syntax == Syntax::Json || node.name == "object")
}

/// The number that stands in the text in place of a layer's cells, and what they replace.
pub fn marker(layer: &Node, syntax: Syntax) -> Option<(usize, Range<usize>)> {
    match syntax {
        Syntax::Xml => {
            layer.child("data").and_then(|data| Some((data.number("cells")?, data.span.clone())))
        }
        Syntax::Json => {
            let mut keys = ["chunks", "data"].into_iter();
            keys.find_map(|key| Some((layer.number(key)?, layer.attribute(key)?.span.clone())))
        }
    }
}

impl Outline {
    /// Each layer of tiles has its marker.
    pub fn read(root: &Node, syntax: Syntax) -> Result<Self, String> {
        let side = |name| root.number(name).filter(|side| (1..=MAX_TILE_SIDE).contains(side));
        let tile_size =
            side("tilewidth").zip(side("tileheight")).ok_or("its tiles have no size")?;
        let is_infinite = root.switch("infinite").unwrap_or(false);
        let color = root.word("backgroundcolor").trim_start_matches('#');
        let color = u32::from_str_radix(color, 16).ok().map(u32::to_be_bytes);
        let mut outline = Self {
            size: data::size(root)
                .or_else(|why| if is_infinite { Ok([data::CHUNK; 2]) } else { Err(why) })?,
            tile_size: tile_size.into(),
            is_infinite,
            background: color.map(|[_, color @ ..]| color),
            layers: Vec::new(),
            markers: Vec::new(),
        };
        // For each group that is open: whether it is shown, its offset and its opacity.
        let mut groups: Vec<(bool, [f32; 2], f32)> = Vec::new();
        for Found { node, depth, tag, .. } in layers(root, syntax) {
            groups.truncate(depth);
            let (is_shown, offset, opacity) =
                groups.last().copied().unwrap_or((true, [0.0; 2], 1.0));
            let is_visible = node.switch("visible").unwrap_or(true);
            let own = ["offsetx", "offsety"].map(|axis| node.number(axis).unwrap_or(0.0));
            let offset = each(|n| (offset[n] + own[n]).clamp(-MAX_OFFSET, MAX_OFFSET));
            let opacity = opacity * node.number("opacity").unwrap_or(1.0);
            groups.push((is_shown && is_visible, offset, opacity));
            let kind = match tag {
                "layer" => Kind::Tiles,
                "objectgroup" => Kind::Objects(
                    objects(node, syntax).map(|it| Object::read(it, syntax)).collect(),
                ),
                "imagelayer" => Kind::Image(
                    node.child("image").map_or(node.word("image"), |it| it.word("source")).into(),
                ),
                _ => Kind::Group,
            };
            outline.markers.push(marker(node, syntax).filter(|_| tag == "layer"));
            outline.layers.push(Layer {
                name: node.word("name").into(),
                depth,
                is_visible,
                is_shown: is_shown && is_visible,
                offset: offset.map(|pixels| (pixels + 0.5).floor() as i32),
                opacity,
                kind,
            });
        }
        Ok(outline)
    }
}
