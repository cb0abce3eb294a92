//! Draws what was compiled, on the console.

use recre8::host::Host;
use recre8::{Color, Context, Graphics};
use recre8_assets::Compiled;
use recre8_machine::Hardware;

use crate::support::digit;

/// A console that has loaded the pack from its bytes, as a cart's does.
pub fn console(compiled: &Compiled) -> Hardware {
    let mut hardware = Hardware::default();
    hardware.load_assets(&compiled.pack.encode());
    hardware
}

/// The screen's corner as a text picture, with a character for every `step` pixels and `.` where nothing is drawn.
pub fn drawn(
    hardware: &mut Hardware,
    [width, height, step]: [usize; 3],
    draw: impl Fn(&mut Graphics),
) -> Vec<String> {
    let [first, second] = [Color::BLACK, Color::WHITE].map(|under| {
        let mut gfx = Graphics::new(hardware);
        gfx.clear(under);
        draw(&mut gfx);
        *hardware.pixels()
    });
    let pixel = |at: usize| if first[at] == second[at] { digit(first[at]) } else { '.' };
    (0..height).map(|y| (0..width).map(|x| pixel((y * 128 + x) * step)).collect()).collect()
}

pub fn map_of(compiled: &Compiled, size: [usize; 3]) -> Vec<String> {
    drawn(&mut console(compiled), size, |gfx| gfx.map(0, 0))
}

/// The flags of each cell of a layer, as hex digits.
pub fn flags_of(hardware: &mut Hardware, layer: u8) -> Vec<String> {
    let ctx = Context::new(hardware);
    let (view, (width, height)) = (ctx.map_layer(layer), ctx.map_layer(layer).size());
    (0..height).map(|y| (0..width).map(|x| digit(view.flags(x, y))).collect()).collect()
}
