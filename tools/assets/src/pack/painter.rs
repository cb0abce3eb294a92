//! Paints the pieces of tiles that lie on one cell.

use std::collections::BTreeSet;

use recre8::Flip;

use super::colors::Colors;
use super::flags::Flags;
use super::piece::Piece;
use crate::model::{Model, NO_TINT, Tileset};
use crate::picture::{COLUMNS, Rgb, TILE, greatest_common_divisor};

/// Of the animation of one cell, whose tiles may each have their own.
const MAX_FRAMES: usize = 256;
/// For all maps together. It keeps a hostile file from taking minutes.
const MAX_PIECES_PAINTED: usize = 1 << 20;

pub type Pixels = [Option<Rgb>; TILE * TILE];

/// A cell of a map, still in full colour.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Painted {
    /// Each with its milliseconds. A still cell has one, of 0.
    pub frames: Vec<(Pixels, u32)>,
    pub flags: u8,
    /// The piece of a tile that has a class, properties or shapes.
    pub described: Option<Piece>,
    /// The sprite of the first sheet that it is.
    pub sprite: Option<u8>,
}

pub struct Painter<'a> {
    pub model: &'a Model,
    pub flags: &'a Flags,
    pub colors: &'a mut Colors,
    pub pieces_painted: usize,
}

impl Painter<'_> {
    /// `pieces` are from the bottom, and `behind` is what shows through those that are translucent.
    /// With nothing behind, a pixel is solid if its alpha is a half or more, and otherwise clear.
    pub fn paint(&mut self, pieces: &[Piece], behind: Option<&Pixels>) -> Result<Painted, String> {
        let times = self.frame_times(pieces);
        self.pieces_painted += pieces.len() * times.len();
        if self.pieces_painted > MAX_PIECES_PAINTED {
            return Err(format!(
                "with it, the maps have over {MAX_PIECES_PAINTED} different pieces of tiles, counting each frame; stack or animate fewer tiles"
            ));
        }
        let mut painted = Painted { frames: Vec::new(), flags: 0, described: None, sprite: None };
        for (start, duration) in times {
            let mut pixels = [None; _];
            pieces.iter().for_each(|piece| self.paint_piece(&mut pixels, piece, start, behind));
            painted.frames.push((pixels, duration));
        }
        for piece in pieces.iter().filter(|piece| piece.gives_flags(self.tileset(piece))) {
            let (flags, is_described) = self.flags.of_tile(piece.tileset, piece.tile);
            let named =
                self.sprite_of(piece).map_or(0, |it| self.flags.of_sprites[usize::from(it)]);
            painted.flags |= flags | named;
            if is_described {
                // Only shapes differ from one cell of a tile to the next.
                let whole = Piece { tint: NO_TINT, ..*piece };
                let has_shapes = !self.tileset(piece).tiles[&piece.tile].shapes.is_empty();
                painted.described = Some(if has_shapes {
                    whole
                } else {
                    Piece { corner: [0; 2], flip: Flip::NONE, ..whole }
                });
            }
        }
        if let [only] = pieces
            && behind.is_none()
            && self.model.sheet_tileset == Some(only.tileset as usize)
        {
            painted.sprite = self.sprite_of(only);
        }
        Ok(painted)
    }

    /// Whether it is tinted, or has pixels that are partly clear.
    pub fn is_translucent(&self, piece: &Piece) -> bool {
        let Some(area) = self.tileset(piece).area(piece.tile) else { return false };
        let (art, size) = (
            &self.model.pictures[area.picture],
            self.tileset(piece).flipped_size(piece.tile, piece.flip),
        );
        let mut sources = (0..(TILE * TILE) as i32)
            .filter_map(|at| piece.source(size, [at % TILE as i32, at / TILE as i32], 1));
        piece.tint != NO_TINT
            || art.translucent.is_some()
                && sources.any(|[x, y]| {
                    art.translucent_at(area.corner[0] + x, area.corner[1] + y).is_some()
                })
    }

    fn tileset(&self, piece: &Piece) -> &Tileset {
        &self.model.tilesets[piece.tileset as usize]
    }

    /// The sprite of the first sheet that has exactly these pixels.
    fn sprite_of(&self, piece: &Piece) -> Option<u8> {
        let tileset = self.tileset(piece);
        let corner = self.model.corner_on_sheet(piece.tileset as usize, piece.tile)?;
        let within = piece.unflipped(tileset)?.corner;
        let [x, y] = [0, 1].map(|axis| corner[axis] + within[axis] as usize);
        (x % TILE + y % TILE == 0).then_some((y / TILE * COLUMNS + x / TILE) as u8)
    }

    fn animation(&self, piece: &Piece) -> &[(u32, u32)] {
        self.tileset(piece).tiles.get(&piece.tile).map_or(&[], |tile| &tile.animation)
    }

    /// When each frame starts, and how long it lasts. Where several animations would take too long
    /// to come round together, the longest decides when they all start again.
    fn frame_times(&self, pieces: &[Piece]) -> Vec<(usize, u32)> {
        let animations =
            pieces.iter().map(|piece| self.animation(piece)).filter(|frames| !frames.is_empty());
        let animations =
            Vec::from_iter(animations.map(|frames| &frames[..frames.len().min(MAX_FRAMES)]));
        let laps = Vec::from_iter(
            animations.iter().map(|frames| frames.iter().map(|it| it.1 as usize).sum::<usize>()),
        );
        let Some(&longest) = laps.iter().max() else { return vec![(0, 0)] };
        let together = laps.iter().try_fold(longest, |all, &lap| {
            Some((all / greatest_common_divisor(all, lap)).checked_mul(lap)?)
                .filter(|&all| all <= 16 * longest)
        });
        let lap = together.unwrap_or(longest).min(u32::MAX as usize);
        let mut starts = BTreeSet::new();
        for frames in animations {
            let mut start = 0;
            for &(_, duration) in frames.iter().cycle().take(MAX_FRAMES) {
                if start >= lap {
                    break;
                }
                starts.insert(start);
                start += duration as usize;
            }
        }
        let starts = Vec::from_iter(starts.into_iter().take(MAX_FRAMES));
        let ends = starts.iter().skip(1).chain([&lap]);
        starts.iter().zip(ends).map(|(&start, end)| (start, (end - start) as u32)).collect()
    }

    fn tile_at(&self, piece: &Piece, time: usize) -> u32 {
        let frames = self.animation(piece);
        let mut left =
            time % frames.iter().take(MAX_FRAMES).map(|it| it.1 as usize).sum::<usize>().max(1);
        for &(tile, duration) in frames {
            match left.checked_sub(duration as usize) {
                Some(rest) => left = rest,
                None => return tile,
            }
        }
        piece.tile
    }

    fn paint_piece(
        &mut self,
        pixels: &mut Pixels,
        piece: &Piece,
        time: usize,
        behind: Option<&Pixels>,
    ) {
        let tile = self.tile_at(piece, time);
        let Some(area) = self.tileset(piece).area(tile) else { return };
        let size = self.tileset(piece).flipped_size(tile, piece.flip);
        let art = &self.model.pictures[area.picture];
        for (at, pixel) in pixels.iter_mut().enumerate() {
            let Some([x, y]) = piece.source(size, [(at % TILE) as i32, (at / TILE) as i32], 1)
            else {
                continue;
            };
            let (x, y) = (area.corner[0] + x, area.corner[1] + y);
            let solid = art
                .first()
                .get(x, y)
                .flatten()
                .filter(|&it| !self.colors.is_backdrop(area.picture, it));
            let rgba = art
                .translucent_at(x, y)
                .or(solid.map(|[red, green, blue]| [red, green, blue, 255]));
            let Some((behind, [color @ .., alpha])) = behind.zip(rgba) else {
                *pixel = solid.or(*pixel);
                continue;
            };
            let blend = tinted(color, alpha, piece.tint, *pixel, behind[at]);
            if ![Some(color), *pixel, behind[at]].contains(&blend) {
                self.colors.blends.extend(blend);
            }
            *pixel = blend;
        }
    }
}

/// A colour over what its own cell has so far, or else over what is behind the cell.
fn tinted(
    color: Rgb,
    alpha: u8,
    tint: [u8; 4],
    own: Option<Rgb>,
    behind: Option<Rgb>,
) -> Option<Rgb> {
    let share = |channel: u8, of: u8| (u16::from(channel) * u16::from(of) + 127) / 255;
    let (color, opacity) =
        ([0, 1, 2].map(|n| share(color[n], tint[n]) as u8), share(alpha, tint[3]) as u8);
    match own.or(behind) {
        _ if opacity == 0 => own,
        Some(under) => {
            Some([0, 1, 2].map(|n| {
                (share(color[n], opacity) + share(under[n], 255 - opacity)).min(255) as u8
            }))
        }
        None => (opacity >= 128).then_some(color),
    }
}
