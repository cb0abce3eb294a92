//! A project whose game shows any screen of its art: the pads of players 2 and 3 are its column and its row.

use std::fs;
use std::path::Path;

use recre8::{Button, Buttons};
use recre8_machine::{Input, Machine, SIDE};
use recre8_sandbox::{Cartridge, Sandbox, WasmCart};

use super::image::Image;
use crate::support::Scratch;

/// How far above and left of the art the first screen starts, to catch what is drawn there.
pub const MARGIN: usize = 8;

const SOURCE: &str = "
use recre8::*;

include_assets!();

#[derive(Clone, Default)]
pub struct Viewer {
    screen: (i32, i32),
    is_on_white: bool,
}

impl Game for Viewer {
    const ASSETS: Assets = assets::ASSETS;

    fn update(&mut self, ctx: &mut Context) {
        if ctx.is_down(Button::A) {
            NEXT_MAP;
        }
        let [x, y] = [2, 3].map(|player| ctx.player(player).buttons_down().bits().into());
        self.screen = (x, y);
        self.is_on_white = ctx.is_down(Button::B);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(if self.is_on_white { Color::WHITE } else { Color::BLACK });
        gfx.camera(self.screen.0 * 128 - 8, self.screen.1 * 128 - 8);
        DRAWING;
    }
}

game!(Viewer::default());
";

pub struct Viewer {
    scratch: Scratch,
    name: &'static str,
}

impl Viewer {
    pub fn new(name: &'static str) -> Self {
        let scratch = Scratch::new();
        scratch.new_project(name, "");
        Self { scratch, name }
    }

    pub fn assets(&self) -> std::path::PathBuf {
        self.scratch.path(self.name).join("assets")
    }

    pub fn write_asset(&self, name: &str, bytes: &[u8]) {
        recre8_files::write_atomic(&self.assets().join(name), bytes).unwrap();
    }

    /// Leaves nothing in `assets/` but `palette = "art"`.
    pub fn empty(&self) {
        fs::remove_dir_all(self.assets()).unwrap();
        self.write_asset("assets.toml", b"palette = \"art\"");
    }

    /// Copies a file or a folder to `name` in `assets/`.
    pub fn copy(&self, from: &Path, name: &Path) {
        match fs::read_dir(from) {
            Ok(entries) => {
                entries.flatten().for_each(|it| self.copy(&it.path(), &name.join(it.file_name())))
            }
            Err(_) => self.write_asset(name.to_str().unwrap(), &fs::read(from).unwrap()),
        }
    }

    /// The cart whose `draw` ends with `drawing`, or what the build said.
    pub fn build(&self, drawing: &str) -> Result<WasmCart, String> {
        let next_map = if drawing.contains("gfx.map") {
            "ctx.load_map(assets::MAPS[ctx.map_index() + 1])"
        } else {
            ""
        };
        self.scratch.write(
            &format!("{}/src/lib.rs", self.name),
            SOURCE.replace("NEXT_MAP", next_map).replace("DRAWING", drawing),
        );
        let built = self.scratch.run(&format!("build {0} --no-source -o {0}.png", self.name));
        if built.code != Some(0) {
            return Err(built.stderr);
        }
        let cartridge =
            Cartridge::decode(&fs::read(self.scratch.path(&format!("{}.png", self.name))).unwrap());
        Ok(WasmCart::load(&cartridge.unwrap().wasm).unwrap())
    }
}

/// Pans over an area of `size` and its margin. Each screen is drawn on the same tick, so nothing animates.
pub fn pan(machine: &mut Machine<Sandbox>, size: [usize; 2]) -> Image {
    let [columns, rows] = size.map(|side| (side + 2 * MARGIN).div_ceil(SIDE));
    let mut image = Image::clear(columns * SIDE, rows * SIDE);
    let start = machine.snapshot().unwrap();
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let [black, white] = [Input::NONE, Button::B.into()].map(|input| {
            assert!(machine.restore(&start));
            let [x, y] = [column, row].map(|at| Buttons::from_bits(at as u8));
            machine.tick(input | Input::player(2, x) | Input::player(3, y)).unwrap();
            machine.picture()
        });
        for (at, (&first, &second)) in black.pixels().iter().zip(white.pixels()).enumerate() {
            let (x, y) = (column * SIDE + at % SIDE, row * SIDE + at / SIDE);
            image.pixels[y * image.width + x] =
                (first == second).then(|| black.colors()[usize::from(first)]);
        }
    }
    image
}
