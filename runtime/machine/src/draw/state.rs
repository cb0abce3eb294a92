use recre8::host::draw_state::{CAMERA, CLIP, DISPLAY_COLORS, PATTERN, REMAP, TRANSPARENCY};
use recre8::host::pack::CLEAR;
use recre8::{Color, DisplayColor};

use super::brush::Brush;
use super::coords::{Block, FAR, Origin, floor, saturate};

/// What the cart has set that shapes later drawing.
#[derive(Clone)]
pub(crate) struct DrawState {
    /// Floored, and kept as floats so that a far camera still cancels a far position.
    pub camera: (f64, f64),
    /// The same, in the form that is quick for positions near the screen.
    pub(super) origin: Origin,
    /// The same again, for positions that are integers. NaN is far away.
    int_camera: (i64, i64),
    pub(super) clip: Block,
    pub(super) remap: [u8; 16],
    pub display: [DisplayColor; 16],
    transparent: u16,
    pub transparent_at_power_on: u16,
    pattern: u16,
    second_color: Option<Color>,
    /// What a sprite draws for each colour: `remap` and `transparent` in one table.
    pub(super) sprite_inks: [u8; 16],
}

impl Default for DrawState {
    fn default() -> Self {
        let mut state = Self {
            camera: (0.0, 0.0),
            origin: Origin::ZERO,
            int_camera: (0, 0),
            clip: Block::SCREEN,
            remap: [0; 16],
            display: [DisplayColor::default(); 16],
            transparent: 0,
            transparent_at_power_on: 1,
            pattern: 0,
            second_color: None,
            sprite_inks: [0; 16],
        };
        state.reset(u32::MAX);
        state
    }
}

impl DrawState {
    pub fn reset(&mut self, parts: u32) {
        if parts & CAMERA != 0 {
            self.set_camera(0.0, 0.0);
        }
        if parts & CLIP != 0 {
            self.clip = Block::SCREEN;
        }
        if parts & REMAP != 0 {
            self.remap = std::array::from_fn(|n| n as u8);
        }
        if parts & DISPLAY_COLORS != 0 {
            self.display = std::array::from_fn(|n| DisplayColor::new(n as u8));
        }
        if parts & TRANSPARENCY != 0 {
            self.transparent = self.transparent_at_power_on;
        }
        if parts & PATTERN != 0 {
            self.set_pattern(0, None);
        }
        if parts & (REMAP | TRANSPARENCY) != 0 {
            (0..16).for_each(|n| self.update_sprite_ink(Color::new(n)));
        }
    }

    /// Goes back to the state that a scope saved, but for what outlasts a scope.
    #[inline]
    pub(super) fn restore(&mut self, saved: Self) {
        let Self { display, transparent_at_power_on, .. } = *self;
        *self = Self { display, transparent_at_power_on, ..saved };
    }

    pub fn load_transparency(&mut self, colors: u16) {
        self.transparent_at_power_on = colors;
        self.reset(TRANSPARENCY);
    }

    pub fn set_camera(&mut self, x: f64, y: f64) {
        self.camera = (floor(x), floor(y));
        self.origin = Origin::new(self.camera.0, self.camera.1);
        let int = |at| saturate(at).unwrap_or(FAR as i64);
        self.int_camera = (int(self.camera.0), int(self.camera.1));
    }

    pub fn set_clip(&mut self, x: f64, y: f64, w: f64, h: f64) {
        let block = match Origin::ZERO.measure(x, y).zip(Origin::ZERO.measure(w, h)) {
            Some(((x, y), (w, h))) => Block::new(x, y, w, h),
            None => Block::sized((floor(x), floor(y)), w, h).unwrap_or_default(),
        };
        self.clip = block.within(Block::SCREEN);
    }

    pub fn remap(&mut self, from: Color, to: Color) {
        self.remap[usize::from(from.index())] = to.index();
        self.update_sprite_ink(from);
    }

    pub fn set_transparent(&mut self, color: Color, transparent: bool) {
        let bit = 1 << color.index();
        self.transparent =
            if transparent { self.transparent | bit } else { self.transparent & !bit };
        self.update_sprite_ink(color);
    }

    pub fn set_pattern(&mut self, bits: u16, second: Option<Color>) {
        (self.pattern, self.second_color) = (bits, second);
    }

    #[inline]
    fn update_sprite_ink(&mut self, color: Color) {
        let skipped = self.transparent >> color.index() & 1 != 0;
        self.sprite_inks[usize::from(color.index())] =
            if skipped { CLEAR } else { self.ink(color) };
    }

    /// What drawing in `color` stores.
    #[inline]
    pub(super) fn ink(&self, color: Color) -> u8 {
        self.remap[usize::from(color.index() % 16)]
    }

    /// What a sprite stores for a pixel of the sheet, or `CLEAR` for nothing.
    #[inline]
    pub(super) fn sprite_ink(&self, sheet_pixel: u8) -> u8 {
        self.sprite_inks.get(usize::from(sheet_pixel)).copied().unwrap_or(CLEAR)
    }

    #[inline]
    pub(super) fn has_pattern(&self) -> bool {
        self.pattern != 0
    }

    #[inline]
    pub(super) fn brush(&self, color: Color) -> Brush {
        let second = self.second_color.map_or(CLEAR, |second| self.ink(second));
        Brush { pattern: self.pattern, first: self.ink(color), second }
    }

    /// A cart's position on the screen: floored, but still of any size, or NaN.
    #[inline]
    pub(super) fn on_screen(&self, x: f64, y: f64) -> (f64, f64) {
        (floor(x) - self.camera.0, floor(y) - self.camera.1)
    }

    /// A cart's position on the screen, unless it is NaN.
    #[inline(always)]
    pub(super) fn point(&self, x: f64, y: f64) -> Option<(i64, i64)> {
        self.near_point(x, y).or_else(|| self.far_point(x, y))
    }

    /// A cart's position on the screen, when it gave integers.
    #[inline(always)]
    pub(super) fn int_point(&self, x: i32, y: i32) -> (i64, i64) {
        (i64::from(x) - self.int_camera.0, i64::from(y) - self.int_camera.1)
    }

    /// A cart's position on the screen, if both it and the camera are near 0.
    #[inline(always)]
    pub(super) fn near_point(&self, x: f64, y: f64) -> Option<(i64, i64)> {
        self.origin.measure(x, y)
    }

    #[cold]
    #[inline(never)]
    fn far_point(&self, x: f64, y: f64) -> Option<(i64, i64)> {
        let (x, y) = self.on_screen(x, y);
        Some((saturate(x)?, saturate(y)?))
    }

    /// A cart's box on the screen, unless it is NaN or under a pixel wide or high.
    #[inline(always)]
    pub(super) fn block(&self, [x, y, w, h]: [f64; 4]) -> Option<Block> {
        match (self.near_point(x, y), Origin::ZERO.measure(w, h)) {
            (Some((x, y)), Some((w, h))) => (w > 0 && h > 0).then(|| Block::new(x, y, w, h)),
            _ => Block::sized(self.on_screen(x, y), w, h),
        }
    }
}
