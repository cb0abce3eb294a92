//! The sheet, as several files share it.

use std::collections::BTreeMap;

use recre8::SHEET_SIZE;
use recre8::host::pack::{CLEAR, Pack, SHEET_PIXELS};

use crate::import::{Import, Part, Source};
use crate::picture::{Picture, TILE};

pub const SIDE: usize = SHEET_SIZE as usize;
/// Cells along either side.
pub const COLUMNS: usize = SIDE / TILE;
const CELLS: usize = COLUMNS * COLUMNS;
/// Colour 0 of a picture that has no clear pixels, and whatever no picture covers.
const BACKDROP: u8 = 254;

pub struct Sheet {
    pixels: Vec<u8>,
    has_clear_pixels: bool,
    /// What took each cell.
    owners: Vec<Option<String>>,
    /// The cells that `assets.toml` names, which are in use even when blank.
    named: [bool; CELLS],
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            pixels: vec![BACKDROP; SHEET_PIXELS],
            has_clear_pixels: false,
            owners: vec![None; CELLS],
            named: [false; CELLS],
        }
    }
}

/// The cells of a block of `columns` by `rows`, unless it runs off the sheet.
pub fn block(first: usize, [columns, rows]: [usize; 2]) -> Option<impl Iterator<Item = usize>> {
    let fits = columns * rows > 0
        && first % COLUMNS + columns <= COLUMNS
        && first / COLUMNS + rows <= COLUMNS;
    fits.then(|| (0..columns * rows).map(move |n| first + n / columns * COLUMNS + n % columns))
}

fn corner(cell: usize) -> (usize, usize) {
    (cell % COLUMNS * TILE, cell / COLUMNS * TILE)
}

fn span(picture: &Picture<u8>) -> [usize; 2] {
    [picture.width.div_ceil(TILE), picture.height.div_ceil(TILE)]
}

impl Sheet {
    pub fn name_cell(&mut self, cell: usize) {
        self.named[cell] = true;
    }

    /// Whether anything refers to a sprite by its number.
    pub fn is_numbered(&self, pack: &Pack) -> bool {
        self.numbered(pack).contains(&true)
    }

    fn numbered(&self, pack: &Pack) -> [bool; CELLS] {
        let mut numbered = std::array::from_fn(|cell| self.named[cell] || pack.flags[cell] != 0);
        for cell in pack.map.layers.iter().flatten().filter(|cell| cell.sprite.0 != 0) {
            numbered[usize::from(cell.sprite.0)] = true;
        }
        numbered
    }

    fn draw(&mut self, picture: &Picture<u8>, cell: usize, black_is_drawn: bool) {
        let (left, top) = corner(cell);
        for (at, &color) in picture.pixels.iter().enumerate() {
            let color = if color == 0 && !black_is_drawn { BACKDROP } else { color };
            self.pixels[(top + at / picture.width) * SIDE + left + at % picture.width] = color;
        }
        self.has_clear_pixels |= black_is_drawn;
    }

    fn is_blank(&self, cell: usize) -> bool {
        let (left, top) = corner(cell);
        (top..top + TILE)
            .all(|y| self.pixels[y * SIDE + left..][..TILE].iter().all(|&color| color >= BACKDROP))
    }

    fn free_block(&self, span: [usize; 2]) -> Option<usize> {
        (0..CELLS).find(|&first| {
            block(first, span)
                .is_some_and(|mut cells| cells.all(|cell| self.owners[cell].is_none()))
        })
    }

    fn tenants(&self) -> String {
        let mut counts = BTreeMap::<&str, usize>::new();
        for owner in &self.owners {
            *counts.entry(owner.as_deref().unwrap_or("free")).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
            .iter()
            .map(|(owner, count)| format!("{owner}: {count}"))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// The pixels, and the colours that start transparent. Once one picture draws its black, the
    /// colour 0 of the others can stay unseen only by becoming clear.
    pub fn finish(&self) -> (Vec<u8>, u16) {
        let backdrop = if self.has_clear_pixels { CLEAR } else { 0 };
        let pixels =
            self.pixels.iter().map(|&color| if color == BACKDROP { backdrop } else { color });
        (pixels.collect(), (!self.has_clear_pixels).into())
    }
}

/// Where a picture went.
#[derive(Clone, Copy)]
pub struct Placed {
    pub cell: u8,
    size: (usize, usize),
}

impl Placed {
    /// Its type in the generated module.
    pub fn kind(self) -> &'static str {
        if self.size == (TILE, TILE) { "::recre8::SpriteId" } else { "::recre8::Sprite" }
    }

    /// Its value there.
    pub fn value(self) -> String {
        let ((x, y), (width, height)) = (corner(self.cell.into()), self.size);
        if self.size == (TILE, TILE) {
            format!("::recre8::SpriteId({})", self.cell)
        } else {
            format!("::recre8::Sprite::area({x}, {y}, {width}, {height})")
        }
    }
}

/// Makes `picture` the one that sprite numbers refer to. Its blank cells stay free.
pub fn lay_first(
    import: &mut Import,
    source: &Source,
    picture: &Picture<u8>,
) -> Result<Placed, String> {
    import.alone_gives(Part::Sheet, "sheet that sprite numbers refer to")?;
    warn_of_map_beyond(import, picture);
    let sheet = &mut import.sheet;
    sheet.draw(picture, 0, picture.pixels.contains(&CLEAR));
    // Sprite 0 stands for nothing, so nothing is put there.
    for cell in 0..CELLS {
        if cell == 0 || !sheet.is_blank(cell) {
            sheet.owners[cell] = Some(source.path.display().to_string());
        }
    }
    Ok(Placed { cell: 0, size: (picture.width, picture.height) })
}

/// It is the sign of a map that was numbered for another picture, or by this one's own width.
fn warn_of_map_beyond(import: &mut Import, picture: &Picture<u8>) {
    let mut sprites =
        import.pack.map.layers.iter().flatten().map(|cell| usize::from(cell.sprite.0));
    let is_beyond =
        |&sprite: &usize| corner(sprite).0 >= picture.width || corner(sprite).1 >= picture.height;
    if let Some(sprite) = sprites.find(is_beyond) {
        let (x, y) = corner(sprite);
        import.warn(format_args!(
            "it is the sheet, and the map's sprite {sprite}, at ({x}, {y}), is beyond its {}x{} pixels; number sprites {COLUMNS} to a row, or enlarge the canvas",
            picture.width, picture.height
        ));
    }
}

/// Puts the frames of one file into the first free cells. Equal frames share theirs.
pub fn place(
    import: &mut Import,
    source: &Source,
    frames: &[Picture<u8>],
) -> Result<Vec<Placed>, String> {
    import.gives(Part::Sheet);
    let sheet = &mut import.sheet;
    // With no sheet of their own, the numbers refer to these frames.
    if import.sheet_file.as_ref() != Some(&source.path) {
        for (cell, _) in sheet.numbered(&import.pack).iter().enumerate().filter(|(_, used)| **used)
        {
            sheet.owners[cell]
                .get_or_insert_with(|| "blank, but named, flagged or on the map".into());
        }
    }
    let black_is_drawn = frames.iter().any(|frame| frame.pixels.contains(&CLEAR));
    let mut cells = BTreeMap::<&[u8], usize>::new();
    let mut placed = Vec::new();
    for (number, frame) in (1..).zip(frames) {
        let cell = cells.get(&frame.pixels[..]).copied().or_else(|| sheet.free_block(span(frame)));
        let Some(cell) = cell else {
            let [columns, rows] = span(frame);
            return Err(format!(
                "the sheet has no {columns}x{rows} cells free for frame {number} of {}. Its {CELLS} cells are: {}. Crop the pictures, or take out frames",
                frames.len(),
                sheet.tenants()
            ));
        };
        cells.insert(&frame.pixels, cell);
        sheet.draw(frame, cell, black_is_drawn);
        for taken in block(cell, span(frame)).into_iter().flatten() {
            sheet.owners[taken] = Some(source.path.display().to_string());
        }
        placed.push(Placed { cell: cell as u8, size: (frame.width, frame.height) });
    }
    Ok(placed)
}

/// Adds a still picture, as the sheet or in its free cells, and names it after its file.
pub fn add_still(
    import: &mut Import,
    source: &Source,
    picture: Picture<u8>,
) -> Result<Placed, String> {
    let is_sheet = import.sheet_file.as_ref() == Some(&source.path);
    let placed = if is_sheet {
        lay_first(import, source, &picture)?
    } else {
        place(import, source, &[picture])?[0]
    };
    let named = import.module.add("sprites", &source.stem(), placed.kind(), placed.value());
    // The sheet is reached by numbers too, so it gives way to a sprite of the same name.
    if is_sheet { Ok(placed) } else { named.map(|()| placed) }
}
