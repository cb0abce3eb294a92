use crate::{Color, Graphics, Rect, Sprite};

/// A board to put text on: plain colours, or a picture whose corners stay as they are at any size.
///
/// ```
/// # use recre8::{ui::Panel, *};
/// # fn draw(gfx: &mut Graphics) {
/// const BOARD: Panel = Panel::new(Color::DARK_BLUE).border(Color::WHITE).rounded();
/// BOARD.draw(gfx, Rect::new(24.0, 50.0, 80.0, 21.0));
/// gfx.print("Game over", 64, 58, TextStyle::new(Color::WHITE).centered());
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Panel {
    back: Back,
    border: Option<Color>,
    is_rounded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Back {
    Clear,
    Plain(Color),
    /// A picture, and the size of its corners.
    Sliced(Sprite, u8),
}

impl Panel {
    /// A panel that draws nothing, for a menu that stands straight on a picture.
    pub const CLEAR: Self = Self::of(Back::Clear);

    /// A box of one colour.
    pub const fn new(color: Color) -> Self {
        Self::of(Back::Plain(color))
    }

    /// A picture that is cut into nine. Its corners, each `corner` pixels square, are drawn as they are,
    /// and its edges and its middle are stretched between them.
    pub const fn sliced(picture: Sprite, corner: u8) -> Self {
        Self::of(Back::Sliced(picture, corner))
    }

    const fn of(back: Back) -> Self {
        Self { back, border: None, is_rounded: false }
    }

    /// Adds a line, one pixel inside the edge.
    pub const fn border(mut self, color: Color) -> Self {
        self.border = Some(color);
        self
    }

    /// Leaves out the corner pixels of a plain box, and of the border.
    pub const fn rounded(mut self) -> Self {
        self.is_rounded = true;
        self
    }

    /// Draws it to fill `rect`.
    pub fn draw(self, gfx: &mut Graphics, rect: Rect) {
        let gfx = &mut gfx.within(rect);
        let (w, h) = (rect.w as i32, rect.h as i32);
        if w < 1 || h < 1 {
            return;
        }
        let cut = i32::from(self.is_rounded);
        match self.back {
            Back::Clear => {}
            Back::Plain(color) => {
                gfx.rect_fill(cut, 0, w - 2 * cut, h, color);
                gfx.rect_fill(0, cut, w, h - 2 * cut, color);
            }
            Back::Sliced(picture, corner) => draw_slices(gfx, picture, corner.into(), (w, h)),
        }
        if let Some(color) = self.border {
            for (x, y) in [(1, 1), (w - 2, h - 2)] {
                gfx.rect_fill(1 + cut, y, w - 2 - 2 * cut, 1, color);
                gfx.rect_fill(x, 1 + cut, 1, h - 2 - 2 * cut, color);
            }
        }
    }
}

fn draw_slices(gfx: &mut Graphics, picture: Sprite, corner: i32, (w, h): (i32, i32)) {
    let (picture_w, picture_h) = picture.size();
    let corner = corner.min(w.min(h).min(picture_w).min(picture_h) / 2);
    // Where each of the three slices of a side starts, and how long it is.
    let slices = |side: i32| [(0, corner), (corner, side - 2 * corner), (side - corner, corner)];
    for ((top, part_h), (y, h)) in slices(picture_h).into_iter().zip(slices(h)) {
        for ((left, part_w), (x, w)) in slices(picture_w).into_iter().zip(slices(w)) {
            gfx.sprite(picture.part(left, top, part_w, part_h).stretch(w, h), x, y);
        }
    }
}
