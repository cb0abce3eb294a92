//! A layer's cells as the file has them, so that saving rewrites only those that changed.

use std::ops::Range;
use std::sync::Arc;

use recre8::map::MAX_SIZE;

use super::encoding::{self, Encoding};
use crate::area::{Area, Point, each, minus};
use crate::map::cells::{Cells, Tile};
use crate::map::markup::{Node, Splices, Syntax, Value};

/// The side of the chunks that Tiled writes an infinite map in.
pub const CHUNK: i32 = 16;

pub struct Data {
    /// The whole text that it was read from.
    text: Arc<str>,
    /// Its part of that: the element `<data>`, or JSON's array or string.
    pub span: Range<usize>,
    encoding: Encoding,
    pub cells: Cells,
    /// One for each block of the cells.
    runs: Vec<Run>,
    /// What an infinite layer's chunks are in.
    chunk_list: Option<Node>,
}

struct Run {
    place: Point,
    /// Its numbers, its base64 or its elements.
    span: Range<usize>,
    /// Each `<tile>`.
    elements: Vec<Range<usize>>,
}

impl Data {
    pub fn read(text: &Arc<str>, layer: &Node, is_infinite: bool) -> Result<Self, String> {
        let syntax = Syntax::of(text);
        let (owner, list) = match syntax {
            Syntax::Xml => {
                let data = layer.child("data").ok_or("it has no cells")?;
                let is_blank = data.inside.clone().is_none_or(|span| text[span].trim().is_empty());
                (data, Some(data).filter(|_| is_blank || data.child("chunk").is_some()))
            }
            Syntax::Json => (layer, layer.child("chunks")),
        };
        let list = list.filter(|_| is_infinite);
        let chunks = list.map_or(&[][..], |list| &list.children);
        let block_size = match list {
            Some(_) => chunks.first().map_or(Ok([CHUNK; 2]), size)?,
            None => size(layer)?,
        };
        let mut data = Self {
            text: text.clone(),
            span: owner.span.clone(),
            encoding: Encoding::of(owner, syntax)?,
            cells: Cells::infinite(block_size),
            runs: Vec::new(),
            chunk_list: list.cloned(),
        };
        let Some(list) = list else {
            data.cells = Cells::new(block_size, &data.read_run(owner, [0; 2])?);
            if syntax == Syntax::Json {
                let run = &data.runs[0].span;
                data.span = run.start - 1..run.end + 1;
            }
            return Ok(data);
        };
        data.span = list.span.clone();
        if chunks.len() * (block_size[0] * block_size[1]) as usize > 4 * MAX_SIZE * MAX_SIZE {
            return Err("it has far more cells than the console".into());
        }
        for chunk in chunks {
            let corner = ["x", "y"].map(|axis| chunk.number::<i16>(axis).map(i32::from));
            let place = each(|n| corner[n].unwrap_or(0).div_euclid(block_size[n]));
            let is_in_line = (0..2).all(|n| corner[n] == Some(place[n] * block_size[n]));
            if !is_in_line || size(chunk)? != block_size {
                return Err("its chunks are not on one grid, or are too far from 0".into());
            }
            let tiles = data.read_run(chunk, place)?;
            data.cells.add_block(place, &tiles);
        }
        if data.cells.blocks().count() < chunks.len() {
            return Err("two of its chunks are in one place".into());
        }
        Ok(data)
    }

    fn read_run(&mut self, holder: &Node, place: Point) -> Result<Vec<Tile>, String> {
        let count = self.cells.block_size().iter().product::<i32>() as usize;
        let (span, text) = match (Syntax::of(&self.text), holder.attribute("data")) {
            (Syntax::Json, Some(string)) if matches!(self.encoding, Encoding::Base64(_)) => {
                let span = &string.span;
                (
                    Some(span.start + 1..span.end - 1).filter(|_| span.len() > 1),
                    Some(&*string.value),
                )
            }
            (Syntax::Json, _) => {
                (holder.child("data").and_then(|array| array.inside.clone()), None)
            }
            (Syntax::Xml, _) => (holder.inside.clone(), None),
        };
        let span = span.ok_or("it has no cells")?;
        let text = text.unwrap_or(&self.text[span.clone()]);
        let mut elements = Vec::new();
        let tiles = match self.encoding {
            Encoding::Csv => encoding::read_csv(text),
            Encoding::Base64(compression) => encoding::read_base64(text, compression, count),
            Encoding::Elements => {
                elements.extend(holder.children.iter().map(|tile| tile.span.clone()));
                let number =
                    |tile: &Node| tile.attribute("gid").map_or(Some(0), |_| tile.number("gid"));
                holder.children.iter().map(number).collect()
            }
        };
        let tiles = tiles.ok_or("there is something other than cells among its cells")?;
        if tiles.len() != count {
            return Err(format!("it doesn't have the {count} cells that its size calls for"));
        }
        self.runs.push(Run { place, span, elements });
        Ok(tiles)
    }

    pub fn original(&self) -> &str {
        &self.text[self.span.clone()]
    }

    /// Adds its text to `to`, with `cells` in place of its own.
    pub fn write(&self, cells: &Cells, to: &mut String) {
        let mut splices = Splices::new(&self.text);
        for run in &self.runs {
            self.write_run(run, cells, &mut splices);
        }
        if let Some(list) = &self.chunk_list {
            let known = Vec::from_iter(self.cells.blocks().map(|(place, _)| place));
            let added = cells.blocks().filter(|(place, _)| known.binary_search(place).is_err());
            let added = Vec::from_iter(added.map(|(_, area)| self.chunk(cells, area, &splices)));
            if !added.is_empty() {
                splices.insert(list, list.children.last(), &added);
            }
        }
        splices.write(self.span.clone(), to);
    }

    fn write_run(&self, run: &Run, cells: &Cells, splices: &mut Splices<'_>) {
        let size = cells.block_size();
        let area = Area::at(run.place).scaled(size);
        let is_resized = size != self.cells.block_size();
        let changes = if is_resized { Vec::new() } else { self.cells.changes_in(run.place, cells) };
        if changes.is_empty() && !is_resized {
            return;
        }
        let old = &self.text[run.span.clone()];
        if is_resized || matches!(self.encoding, Encoding::Base64(_)) {
            let start = run.span.end - old.trim_start().len();
            let line_start = splices.line_start(start);
            let new = self.cells_text(cells, area, splices.syntax, &line_start);
            return splices.replace(start..start + old.trim().len(), new);
        }
        let changes = changes.into_iter().map(|(at, tile)| {
            let [x, y] = minus(at, area.corner);
            ((y * size[0] + x) as usize, tile)
        });
        if self.encoding == Encoding::Csv {
            splices.replace(run.span.clone(), encoding::patch_csv(old, changes));
        } else {
            for (index, tile) in changes {
                splices.replace(run.elements[index].clone(), encoding::element(tile));
            }
        }
    }

    fn cells_text(&self, cells: &Cells, area: Area, syntax: Syntax, line_start: &str) -> String {
        let tiles = Vec::from_iter(area.points().map(|at| cells.get(at)));
        let comma = if syntax == Syntax::Json { ", " } else { "," };
        match self.encoding {
            Encoding::Csv => encoding::csv(&tiles, area.size[0] as usize, comma, line_start),
            Encoding::Base64(compression) => encoding::base64(&tiles, compression),
            Encoding::Elements => {
                Vec::from_iter(tiles.into_iter().map(encoding::element)).join(line_start)
            }
        }
    }

    fn chunk(&self, cells: &Cells, area: Area, splices: &Splices<'_>) -> String {
        let text = self.cells_text(cells, area, splices.syntax, "\n");
        let inside = match (splices.syntax, self.encoding) {
            (Syntax::Xml, _) => text,
            (Syntax::Json, Encoding::Base64(_)) => format!("\"data\":\"{text}\""),
            (Syntax::Json, _) => format!("\"data\":[{text}]"),
        };
        let ([x, y], [width, height]) = (area.corner, area.size);
        let numbers = [("x", x), ("y", y), ("width", width), ("height", height)];
        splices.node("chunk", &numbers.map(|(name, it)| (name, Value::Number(it.into()))), &inside)
    }
}

/// The width and the height of a map, a layer or a chunk.
pub fn size(node: &Node) -> Result<Point, String> {
    let side = |name| node.number(name).filter(|side| (1..=MAX_SIZE as i32).contains(side));
    let size = side("width").zip(side("height"));
    size.map(Point::from).ok_or_else(|| format!("its size is not 1 to {MAX_SIZE} tiles each way"))
}
