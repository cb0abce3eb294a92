//! The other pictures that the importer puts in the sheet's blank cells. Painting in such a cell, or
//! freeing an earlier one, would give a picture another sprite number.

use recre8_assets::editing::{Imported, Pictures};

use super::art::Art;
use crate::manifest::Manifest;
use crate::sheet::{self, CELL, SHEET, block};

/// The picture that lies in a cell, unless that is the sheet's own.
pub fn guest_at(pictures: &Pictures, cell: u8) -> Option<&Imported> {
    guests(pictures).find(|guest| {
        guest.cells.iter().any(|&first| block(first, size_in_cells(guest)).any(|it| it == cell))
    })
}

/// For each cell, whether another picture lies in it.
pub fn taken(pictures: &Pictures) -> [bool; 256] {
    let mut taken = [false; 256];
    for guest in guests(pictures) {
        let cells = guest.cells.iter().flat_map(|&first| block(first, size_in_cells(guest)));
        cells.for_each(|cell| taken[usize::from(cell)] = true);
    }
    taken
}

/// The cells that an edit left blank and nameless, and that a picture might now move into.
pub fn newly_free(
    pictures: &Pictures,
    before: (&Art, &Manifest),
    after: (&Art, &Manifest),
) -> Vec<u8> {
    if guests(pictures).next().is_none() {
        return Vec::new();
    }
    let free_cells = |(art, manifest): (&Art, &Manifest)| -> [bool; 256] {
        std::array::from_fn(|cell| {
            let cell = cell as u8;
            cell != 0
                && !pictures.on_maps.contains(&cell)
                && art.is_blank(sheet::pixels_of(cell, [1, 1]))
                && !manifest.holds(cell)
        })
    };
    let (was_free, is_free) = (free_cells(before), free_cells(after));
    let could_take = |guest: &Imported, cell: u8| {
        let (cells, last) = (size_in_cells(guest), guest.cells.iter().max().copied());
        (0..=last.unwrap_or(u8::MAX)).any(|first| {
            sheet::cells_of(sheet::pixels_of(first, cells)).is_some()
                && block(first, cells).all(|it| is_free[usize::from(it)])
                && block(first, cells).any(|it| it == cell)
        })
    };
    let freed = (0..=u8::MAX).filter(|&it| is_free[usize::from(it)] && !was_free[usize::from(it)]);
    freed.filter(|&cell| guests(pictures).any(|guest| could_take(guest, cell))).collect()
}

/// Those that lie on the sheet, and those that would if there were room.
fn guests(pictures: &Pictures) -> impl Iterator<Item = &Imported> {
    pictures.all.iter().filter(|it| {
        let is_sprite = it.cells.len() + it.numbers.len() > 0;
        it.sheet_gaps.is_none() && is_sprite && it.size.iter().all(|&side| side <= SHEET as usize)
    })
}

pub fn size_in_cells(guest: &Imported) -> [u8; 2] {
    guest.size.map(|side| side.div_ceil(CELL as usize) as u8)
}
