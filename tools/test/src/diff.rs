//! Showing how two screens differ.

use std::fmt;
use std::ops::RangeInclusive;

use recre8::{Color, DisplayColor};
use recre8_machine::{Picture, Rgb, SIDE, encode_indexed_png};

const MARGIN: usize = 2;
/// The text picture is only a sample, which fits 80 columns. The PNG shows the whole screen.
const MOST_COLUMNS: usize = 20;
const MOST_ROWS: usize = 8;
const PICTURE_SCALE: usize = 4;

/// Displays as the count and bounds of the changed pixels, and a cropped text picture of them.
pub struct Diff<'a> {
    expected: &'a [Rgb],
    actual: Vec<Rgb>,
    /// Colours in the order of their digits: the standard ones, then any that the cart displays.
    legend: Vec<Rgb>,
    changed: Vec<(usize, usize)>,
    columns: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
}

impl<'a> Diff<'a> {
    /// `None` if the screens look the same.
    pub fn between(expected: &'a [Rgb], picture: &Picture) -> Option<Self> {
        let actual: Vec<Rgb> = picture.rgb().collect();
        let differing = (0..actual.len()).filter(|&at| expected[at] != actual[at]);
        let changed: Vec<_> = differing.map(|at| (at % SIDE, at / SIDE)).collect();
        let xs = || changed.iter().map(|&(x, _)| x);
        let (columns, rows) = (xs().min()?..=xs().max()?, changed.first()?.1..=changed.last()?.1);
        let mut legend: Vec<Rgb> = (0..32).map(|n| DisplayColor::new(n).rgb()).collect();
        for color in actual.iter().chain(expected) {
            if !legend.contains(color) && legend.len() < 256 {
                legend.push(*color);
            }
        }
        Some(Self { expected, actual, legend, changed, columns, rows })
    }

    /// An enlarged PNG of expected, actual and difference, side by side.
    pub fn to_png(&self) -> Vec<u8> {
        let gap = [Color::LIGHT_GRAY.index(); 2];
        let mut pixels = Vec::new();
        for (expected, actual) in self.expected.chunks(SIDE).zip(self.actual.chunks(SIDE)) {
            pixels.extend(expected.iter().map(|&color| self.index(color)).chain(gap));
            pixels.extend(actual.iter().map(|&color| self.index(color)).chain(gap));
            pixels.extend(expected.iter().zip(actual).map(|(expected, actual)| {
                if expected == actual { Color::BLACK.index() } else { Color::RED.index() }
            }));
        }
        encode_indexed_png(&pixels, pixels.len() / SIDE, &self.legend, PICTURE_SCALE)
    }

    fn index(&self, color: Rgb) -> u8 {
        self.legend.iter().position(|&known| known == color).unwrap_or(0) as u8
    }

    fn digits(&self, pixels: &[Rgb]) -> String {
        pixels
            .iter()
            .map(|&color| char::from_digit(self.index(color).into(), 36).unwrap_or('?'))
            .collect()
    }
}

/// At most `most` places of `changed` and its margin, which include `first`.
fn crop(changed: &RangeInclusive<usize>, first: usize, most: usize) -> std::ops::Range<usize> {
    let start =
        changed.start().saturating_sub(MARGIN).max((first + MARGIN + 1).saturating_sub(most));
    start..(changed.end() + MARGIN + 1).min(start + most).min(SIDE)
}

impl fmt::Display for Diff<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, columns, rows) = (self.changed.len(), &self.columns, &self.rows);
        let verb = if count == 1 { "pixel differs" } else { "pixels differ" };
        writeln!(f, "{count} {verb}, within x {columns:?} and y {rows:?}")?;

        let (first_x, first_y) = self.changed[0];
        let (columns, rows) =
            (crop(columns, first_x, MOST_COLUMNS), crop(rows, first_y, MOST_ROWS));
        let width = columns.len().max("expected".len());
        writeln!(
            f,
            "  y  {:width$}  {:width$}  difference, from x {}",
            "expected", "actual", columns.start
        )?;
        for y in rows {
            let shown = y * SIDE + columns.start..y * SIDE + columns.end;
            let (expected, actual) = (&self.expected[shown.clone()], &self.actual[shown]);
            let marks: String =
                expected.iter().zip(actual).map(|(a, b)| if a == b { '.' } else { '#' }).collect();
            writeln!(
                f,
                "{y:3}  {:width$}  {:width$}  {marks}",
                self.digits(expected),
                self.digits(actual)
            )?;
        }
        Ok(())
    }
}
