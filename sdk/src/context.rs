use alloc::string::ToString;
use core::cell::OnceCell;
use core::fmt::Display;

use crate::host::Backend;
use crate::map::{Cell, MapId};
use crate::save::Values;
use crate::tile::optional_color;
use crate::{
    Buttons, Color, MAX_PLAYERS, MapCell, MapView, Number, Pad, RandomRange, SpriteId, Vec2,
};

/// The console as [`Game::update`](crate::Game::update) sees it: pads, random numbers, the map and
/// the sheet. Its button questions ask player 1; [`player`](Self::player) asks the others.
pub struct Context<'a> {
    pub(crate) host: &'a mut Backend<'a>,
    /// The save, from when the tick first asks for it.
    pub(crate) saved: OnceCell<Option<Values>>,
    pub(crate) writes_save_once: bool,
    /// What the game sees in place of a real pad, for the rest of the tick.
    pads: [Option<Pad>; MAX_PLAYERS],
    pub(crate) hides_clicks: bool,
}

impl<'a> Context<'a> {
    /// Wraps a host. A cart is handed its context, and never calls this.
    #[doc(hidden)]
    pub fn new(host: &'a mut Backend<'a>) -> Self {
        Self {
            host,
            saved: OnceCell::new(),
            writes_save_once: false,
            pads: [None; MAX_PLAYERS],
            hides_clicks: false,
        }
    }

    /// Lends a context to a game, and writes the save once at the end, however often it was changed.
    pub(crate) fn lend(host: &'a mut Backend<'a>, game: impl FnOnce(&mut Self)) {
        let mut ctx = Self { writes_save_once: true, ..Self::new(host) };
        game(&mut ctx);
        ctx.write_save();
    }

    /// How many ticks have finished since power-on, so 0 in the first `update`.
    #[must_use]
    pub fn frame(&self) -> u32 {
        self.host.frame()
    }

    /// Writes a line to the terminal, or to the output of a test. [`debug::log`](crate::debug::log) does
    /// so from anywhere, with the frame's number.
    pub fn log(&mut self, message: impl Display) {
        crate::debug::notes::pass_on(self.host);
        self.host.log(message.to_string().as_bytes());
    }
}

/// Pads.
impl Context<'_> {
    /// The pad of player `n`, from 1 to 4, as replays number them.
    ///
    /// # Panics
    ///
    /// For any other `n`: a loop from 0 would otherwise lose a player without a word.
    #[must_use]
    #[track_caller]
    pub fn player(&self, n: usize) -> Pad {
        assert!((1..=MAX_PLAYERS).contains(&n), "players are numbered 1 to 4, so there is no {n}");
        self.pads[n - 1].unwrap_or_else(|| self.real_pad(n))
    }

    /// All the pads as one.
    pub(crate) fn any_pad(&self) -> Pad {
        (1..=MAX_PLAYERS).fold(Pad::default(), |all, n| all.joined(self.player(n)))
    }

    pub(crate) fn real_pad(&self, player: usize) -> Pad {
        Pad::from_bits(self.host.pad(player as u32))
    }

    pub(crate) fn set_pad(&mut self, player: usize, pad: Pad) {
        self.pads[player - 1] = Some(pad);
    }

    /// Makes the rest of the tick see no buttons and no clicks.
    pub(crate) fn hide_input(&mut self) {
        self.pads = [Some(Pad::default()); MAX_PLAYERS];
        self.hides_clicks = true;
    }

    /// Every button that player 1 holds.
    #[must_use]
    pub fn buttons_down(&self) -> Buttons {
        self.player(1).buttons_down()
    }

    /// See [`Pad::is_down`].
    #[must_use]
    pub fn is_down(&self, button: impl Into<Buttons>) -> bool {
        self.player(1).is_down(button)
    }

    /// See [`Pad::just_pressed`].
    #[must_use]
    pub fn just_pressed(&self, button: impl Into<Buttons>) -> bool {
        self.player(1).just_pressed(button)
    }

    /// See [`Pad::just_released`].
    #[must_use]
    pub fn just_released(&self, button: impl Into<Buttons>) -> bool {
        self.player(1).just_released(button)
    }

    /// See [`Pad::pressed_or_repeated`].
    #[must_use]
    pub fn pressed_or_repeated(&self, button: impl Into<Buttons>) -> bool {
        self.player(1).pressed_or_repeated(button)
    }

    /// See [`Pad::dpad`].
    #[must_use]
    pub fn dpad(&self) -> Vec2 {
        self.player(1).dpad()
    }
}

/// Random numbers, decided by the seed.
impl Context<'_> {
    /// A number from `range`.
    ///
    /// ```
    /// # use recre8::*;
    /// # fn update(ctx: &mut Context) {
    /// let die = ctx.random(1..=6);
    /// let angle = ctx.random(0.0..TAU);
    /// # }
    /// ```
    pub fn random<T>(&mut self, range: impl RandomRange<T>) -> T {
        range.choose(|| self.host.random())
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.random(0.0..1.0) < probability
    }

    /// One of `items`, unless there are none.
    pub fn pick<'i, T>(&mut self, items: &'i [T]) -> Option<&'i T> {
        items.get(self.random(0..items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        crate::random::shuffle(items, || self.host.random());
    }
}

/// The map and the sheet. Changes last until power-off, or until a map is loaded in place of the one
/// that was changed. Those outside either are ignored.
impl Context<'_> {
    /// Makes one of `assets::maps` the current map, as it is in its file. Loading the current one
    /// again undoes the cart's changes to it.
    pub fn load_map(&mut self, map: MapId) {
        self.host.load_map(map.index() as u32);
    }

    /// The place of the current map in `assets::MAPS`.
    #[must_use]
    pub fn map_index(&self) -> usize {
        self.host.current_map() as usize
    }

    /// A view of map layer `layer`, counted from 0 at the back.
    #[must_use]
    pub fn map_layer(&self, layer: u8) -> MapView<'_> {
        MapView { host: self.host, layer: layer.into() }
    }

    /// The sprite of layer 0 under a point in the map's pixels, such as a hero's middle. Art beyond the
    /// first sheet reads as sprite 255; [`MapView::get_at`] tells it apart.
    #[must_use]
    pub fn tile_at(&self, point: Vec2) -> SpriteId {
        self.map_layer(0).get_at(point).narrow().sprite
    }

    /// Puts a sprite in the cell of layer 0 that is under a point in pixels.
    pub fn set_tile_at(&mut self, point: Vec2, sprite: SpriteId) {
        let cells = point / crate::TILE_SIZE as f32;
        self.set_tile(cells.x, cells.y, sprite);
    }

    /// The sprite in column `x` and row `y` of layer 0. These count cells: for a position in pixels,
    /// use [`tile_at`](Self::tile_at).
    #[must_use]
    pub fn tile(&self, x: impl Number, y: impl Number) -> SpriteId {
        self.map_layer(0).tile(x, y)
    }

    /// Puts a sprite in a cell of layer 0. `SpriteId(0)` empties it.
    pub fn set_tile(&mut self, x: impl Number, y: impl Number, sprite: SpriteId) {
        self.set_map_cell(0, x, y, sprite.into());
    }

    /// Sets the sprite and the flips of a cell in any layer.
    pub fn set_map_cell(&mut self, layer: u8, x: impl Number, y: impl Number, cell: MapCell) {
        self.set_cell(layer, x, y, cell.into());
    }

    /// Sets a cell in any layer to art of any sheet, as [`MapView::get`] gives it.
    pub fn set_cell(&mut self, layer: u8, x: impl Number, y: impl Number, cell: Cell) {
        self.host.set_map_cell(layer.into(), x.into_f64(), y.into_f64(), cell.bits().into());
    }

    /// The eight flags of a sprite. Flag 0 is the lowest bit.
    #[must_use]
    pub fn sprite_flags(&self, sprite: SpriteId) -> u8 {
        self.host.sprite_flags(sprite.0.into()) as u8
    }

    /// Replaces the eight flags of a sprite.
    pub fn set_sprite_flags(&mut self, sprite: SpriteId, flags: u8) {
        self.host.set_sprite_flags(sprite.0.into(), flags.into());
    }

    /// The colour of a pixel of the sheet, unless it is clear or off the sheet.
    #[must_use]
    pub fn sheet_pixel(&self, x: impl Number, y: impl Number) -> Option<Color> {
        optional_color(self.host.sheet_pixel(x.into_f64(), y.into_f64()))
    }

    /// Sets a pixel of the sheet to a [`Color`], or clears it with `None`.
    pub fn set_sheet_pixel(
        &mut self,
        x: impl Number,
        y: impl Number,
        color: impl Into<Option<Color>>,
    ) {
        self.host.set_sheet_pixel(
            x.into_f64(),
            y.into_f64(),
            crate::host::wire_color(color.into()),
        );
    }
}
