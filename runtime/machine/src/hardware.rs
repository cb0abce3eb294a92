use std::sync::Arc;

use rand_pcg::Pcg32;
use recre8::DisplayColor;
use recre8::host::pack::Pack;

use crate::draw::{Canvas, Probe};
use crate::font::Fonts;
use crate::input::Pads;
use crate::log::Log;
use crate::map::Map;
use crate::notes::Notes;
use crate::pause_entries::PauseEntries;
use crate::resume::Resumption;
use crate::sheet::Sheet;
use crate::sound::{Sequencer, Voices};
use crate::{
    Checkpoint, Crash, Input, InputMode, Picture, Pointer, PowerOn, Rgb, SCREEN_PIXELS, Start,
    TickInput,
};

/// PCG's own default stream. With the generator, it is part of the replay format.
const RANDOM_STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// An asset pack to load in place of the one that a cart was built with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssetSwap {
    pub(crate) built: Arc<[u8]>,
    pub(crate) new: Arc<[u8]>,
}

impl AssetSwap {
    /// When the cart loads the pack `built`, it gets `new`.
    #[must_use]
    pub fn new(built: &[u8], new: &[u8]) -> Self {
        Self { built: built.into(), new: new.into() }
    }
}

/// All of a console's state but the cart's own. It is the [`Host`](recre8::host::Host) that carts call.
///
/// A clone shares the sheet, the map and the save until one side changes them.
#[derive(Clone)]
pub struct Hardware {
    pub(crate) canvas: Canvas,
    pub(crate) sheet: Sheet,
    pub(crate) map: Map,
    pub(crate) fonts: Fonts,
    pub(crate) palette: [Rgb; 16],
    pub(crate) sequencer: Sequencer,
    pub(crate) pads: Pads,
    input: TickInput,
    pointer_before: Pointer,
    pub(crate) input_mode: InputMode,
    pub(crate) pause_entries: PauseEntries,
    /// Whether the cart's `boot` is over.
    has_ticked: bool,
    pub(crate) resumption: Resumption,
    pub(crate) notes: Notes,
    pub(crate) probe: Option<Probe>,
    pub(crate) asset_swap: Option<AssetSwap>,
    pub(crate) random: Pcg32,
    pub(crate) save: Arc<[u8]>,
    pub(crate) frame: u32,
    pub(crate) log: Log,
    pub(crate) reported_crash: Option<Crash>,
}

impl Default for Hardware {
    fn default() -> Self {
        Self::new(&PowerOn::default())
    }
}

impl Hardware {
    /// The hardware before a cart boots: a black screen and no assets.
    #[must_use]
    pub fn new(start: &PowerOn) -> Self {
        let blank = Pack::default();
        Self {
            canvas: Canvas::default(),
            sheet: Sheet::new(&blank),
            map: Map::new(&blank.map, Vec::new()),
            fonts: Fonts::default(),
            palette: blank.palette,
            sequencer: Sequencer::default(),
            pads: Pads::default(),
            input: TickInput::default(),
            pointer_before: Pointer::default(),
            input_mode: InputMode::default(),
            pause_entries: PauseEntries::default(),
            has_ticked: false,
            resumption: Resumption::new(start.seed, None),
            notes: Notes::default(),
            probe: None,
            asset_swap: None,
            random: Pcg32::new(start.seed, RANDOM_STREAM),
            save: start.save.as_slice().into(),
            frame: 0,
            log: Log::default(),
            reported_crash: None,
        }
    }

    /// Like [`new`](Self::new), for a run that may start from a checkpoint.
    #[must_use]
    pub fn starting(start: &Start) -> Self {
        let mut hardware = Self::new(&start.power_on);
        if let Some(checkpoint) = &start.checkpoint {
            hardware.random.advance(checkpoint.draws);
            hardware.pads.advance(checkpoint.held);
            (hardware.input.pads, hardware.input.pointer) = (checkpoint.held, checkpoint.pointer);
            hardware.resumption = Resumption::new(start.power_on.seed, Some(checkpoint));
        }
        hardware
    }

    /// The checkpoint that the run started from, if any.
    #[must_use]
    pub fn resumed(&self) -> Option<&Checkpoint> {
        self.resumption.resumed.as_deref()
    }

    /// Whether the run started from a checkpoint that the cart has not taken up: it has not asked for one, or
    /// it asked for another type.
    #[must_use]
    pub fn has_ignored_checkpoint(&self) -> bool {
        self.resumed().is_some() && !self.resumption.is_accepted
    }

    /// The last checkpoint that the cart made in this run, with all else that it takes to start from it.
    #[must_use]
    pub fn last_checkpoint(&self) -> Option<&Start> {
        self.resumption.made.as_ref().map(|(_, start)| &**start)
    }

    /// Makes the cart get other assets than those that it was built with. Call it before the cart boots.
    #[doc(hidden)]
    pub fn swap_assets(&mut self, swap: AssetSwap) {
        self.asset_swap = Some(swap);
    }

    /// How many of this run's ticks have begun. It is for use during one, or during `boot`.
    pub(crate) fn ticks_begun(&self) -> u32 {
        self.frame.wrapping_add(self.has_ticked.into())
    }

    /// The frame count as the game sees it.
    #[inline]
    pub(crate) fn game_frame(&self) -> u32 {
        let frame = self.resumption.first_frame().wrapping_add(self.frame);
        if self.has_ticked { frame } else { frame.saturating_sub(1) }
    }

    /// A quick hash of the screen, to tell whether two builds draw the same.
    pub(crate) fn quick_hash(&self) -> u32 {
        let colors = self.canvas.state.display.map(|shown| self.shown_as(shown));
        let hash = twox_hash::XxHash3_64::oneshot;
        (hash(self.pixels()) ^ hash(colors.as_flattened())) as u32
    }

    fn shown_as(&self, shown: DisplayColor) -> Rgb {
        self.palette.get(usize::from(shown.index())).copied().unwrap_or(shown.rgb())
    }

    /// Replaces the assets.
    pub fn load_pack(&mut self, pack: Pack) {
        self.sheet = Sheet::new(&pack);
        self.canvas.state.load_transparency(pack.transparent);
        self.palette = pack.palette;
        self.sequencer = Sequencer::new(&pack.sound);
        self.map = Map::new(&pack.map, pack.levels);
        self.fonts.of_cart = pack.fonts.into();
    }

    /// The assets as they are now, with only the current map.
    #[must_use]
    pub fn assets(&self) -> Pack {
        let mut pack = Pack::default();
        self.sheet.to_pack(&mut pack);
        pack.palette = self.palette;
        pack.transparent = self.canvas.state.transparent_at_power_on;
        pack.map = self.map.to_pack();
        pack.fonts = self.fonts.of_cart.to_vec();
        pack.sound = self.sequencer.bank.encode();
        pack
    }

    /// The screen's colour indices, row by row, before the display palette.
    #[must_use]
    pub fn pixels(&self) -> &[u8; SCREEN_PIXELS] {
        &self.canvas.pixels
    }

    /// The screen as it is displayed.
    #[must_use]
    pub fn picture(&self) -> Picture {
        Picture::new(self.pixels(), self.canvas.state.display.map(|shown| self.shown_as(shown)))
    }

    /// The cart's save as it is now.
    #[must_use]
    pub fn save(&self) -> &[u8] {
        &self.save
    }

    /// The buttons of the last tick.
    #[must_use]
    pub fn input(&self) -> Input {
        self.input.pads
    }

    /// All of the last tick's input.
    #[must_use]
    pub fn tick_input(&self) -> &TickInput {
        &self.input
    }

    /// The pointer as the cart sees it, on this tick and on the one before.
    pub(crate) fn seen_pointer(&self) -> (Pointer, Pointer) {
        match self.input_mode.uses_pointer {
            true => (self.input.pointer, self.pointer_before),
            false => Default::default(),
        }
    }

    /// Which input the cart has asked for.
    #[must_use]
    pub fn input_mode(&self) -> InputMode {
        self.input_mode
    }

    /// The labels that the cart offered for the pause menu on its last tick.
    #[must_use]
    pub fn pause_entries(&self) -> &[String] {
        &self.pause_entries.labels
    }

    /// The host's work since the tick began, counted in pixels and bytes handled. It depends only on
    /// the calls made, so a budget that charges it is the same on every computer.
    #[must_use]
    pub fn work(&self) -> u64 {
        self.canvas.work
    }

    pub(crate) fn charge(&mut self, work: usize) {
        self.canvas.work += work as u64;
    }

    pub(crate) fn begin_tick(&mut self, input: TickInput) {
        self.pads.advance(input.pads);
        (self.pointer_before, self.input, self.has_ticked) = (self.input.pointer, input, true);
        self.pause_entries.labels.clear();
        self.notes.begin_tick(self.canvas.state.camera);
        self.canvas.work = 0;
    }

    pub(crate) fn end_tick(&mut self, voices: Option<&mut Voices>) {
        self.sequencer.tick(self.frame, voices);
        self.frame = self.frame.wrapping_add(1);
    }
}
