//! The sprites panel open on a project, and that project's art as the game would have it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use egui::{Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use recre8::host::pack::Pack;
use recre8_assets::Compiled;
use recre8_studio::Tab;
use recre8_studio::sprites::SpritesPanel;

use crate::support::{Project, Window};

pub type Pixels = Vec<Option<[u8; 3]>>;

pub const PLATFORMER: &str = "tools/project/templates/platformer";

/// An RGBA file. Each pixel is a standard colour, or clear.
pub fn png(size: [u32; 2], pixel: impl Fn(u32, u32) -> Option<usize>) -> Vec<u8> {
    let palette = Pack::default().palette;
    rgb_png(size, |x, y| pixel(x, y).map(|it| palette[it]))
}

pub fn rgb_png([width, height]: [u32; 2], pixel: impl Fn(u32, u32) -> Option<[u8; 3]>) -> Vec<u8> {
    let rgba = |at| {
        pixel(at % width, at / width).map_or([0; 4], |[red, green, blue]| [red, green, blue, 255])
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let samples = Vec::from_iter((0..width * height).flat_map(rgba));
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    file
}

pub struct Bench {
    pub project: Project,
    pub window: Window,
}

impl Bench {
    pub fn on(project: Project) -> Self {
        Self { window: project.open(Tab::Sprites), project }
    }

    /// With these files in `assets/`.
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let project = Project::empty();
        files.iter().for_each(|(name, bytes)| project.write(format!("assets/{name}"), bytes));
        Self::on(project)
    }

    /// On sprite 1 of a clear sheet, with colour 8.
    pub fn blank() -> Self {
        let mut bench = Self::with(&[("sheet.png", &png([128, 128], |_, _| None))]);
        bench.click("Colour 8");
        bench
    }

    pub fn panel(&mut self) -> &mut SpritesPanel {
        self.window.studio().panel().unwrap()
    }

    /// The open file's name, and the corner and the size of what is on the canvas.
    pub fn place(&mut self) -> (String, [i32; 2], [i32; 2]) {
        let (file, corner, size) = self.panel().place().unwrap();
        (file.file_name().unwrap().display().to_string(), corner, size)
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.window.click(label);
    }

    pub fn key(&mut self, key: Key) {
        self.window.press(Modifiers::NONE, key);
    }

    pub fn command(&mut self, key: Key) {
        self.window.press(Modifiers::COMMAND, key);
    }

    pub fn is_on(&self, label: &str) -> bool {
        format!("{:?}", self.window.0.get_by_label(label).accesskit_node().toggled())
            == "Some(True)"
    }

    pub fn name(&mut self, name: &str) {
        self.click("Name");
        self.window.type_over(name);
        self.key(Key::Enter);
    }

    pub fn open(&mut self, name: &str) {
        if self.place().0 != name {
            self.click("Picture");
            self.click(name);
        }
    }

    /// Where pixels of the canvas are in the window.
    pub fn on_canvas(&mut self, points: &[[i32; 2]]) -> Vec<Pos2> {
        let canvas = self.window.rect("Canvas");
        let zoom = canvas.width() / self.place().2[0] as f32;
        points
            .iter()
            .map(|&[x, y]| canvas.min + vec2(x as f32 + 0.5, y as f32 + 0.5) * zoom)
            .collect()
    }

    pub fn draw(&mut self, points: &[[i32; 2]]) {
        let points = self.on_canvas(points);
        self.window.drag(&points);
    }

    /// Clicks a cell in the whole picture, or drags over several.
    pub fn choose(&mut self, cells: &[u8]) {
        let whole = self.window.rect("Whole picture");
        let side = 8.0 * whole.width() / self.panel().pixels().unwrap().0 as f32;
        let middle = |&cell: &u8| {
            whole.min + vec2(f32::from(cell % 16) + 0.5, f32::from(cell / 16) + 0.5) * side
        };
        self.window.drag(&Vec::from_iter(cells.iter().map(middle)));
    }

    pub fn compiled(&self) -> Compiled {
        recre8_assets::compile(&self.project.path("assets")).unwrap()
    }

    pub fn manifest(&self) -> String {
        self.project.text("assets/assets.toml")
    }

    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.project.path("assets")).into_iter().flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.map(|entry| (entry.path().into(), std::fs::read(entry.path()).unwrap())).collect()
    }

    /// The top rows of a saved sprite, each colour as a hex digit.
    #[track_caller]
    pub fn assert_sprite(&self, sprite: u8, expected: &[&str]) {
        let pack = self.compiled().pack;
        let digit = |color| {
            char::from_digit(pack.palette.iter().position(|&it| it == color).unwrap() as u32, 16)
        };
        let text = String::from_iter(
            area(&pack, sprite, [8, 8]).into_iter().map(|it| it.and_then(digit).unwrap_or('.')),
        );
        let found = Vec::from_iter((0..8).map(|row| &text[row * 8..][..8]));
        let expected = Vec::from_iter((0..8).map(|row| *expected.get(row).unwrap_or(&"........")));
        assert!(
            found == expected,
            "found\n{}\nexpected\n{}",
            found.join("\n"),
            expected.join("\n")
        );
    }
}

/// What the game draws for the pixels of the first sheet from a sprite on.
pub fn area(pack: &Pack, sprite: u8, [width, height]: [usize; 2]) -> Pixels {
    let corner = usize::from(sprite / 16) * 8 * 128 + usize::from(sprite % 16) * 8;
    let colors = (0..width * height).map(|at| pack.sheet[corner + at / width * 128 + at % width]);
    colors
        .map(|it| {
            (it < 16 && pack.transparent >> it & 1 == 0).then(|| pack.palette[usize::from(it)])
        })
        .collect()
}

/// The first cell of a picture, if it lies on the first sheet, and what the game draws for it.
pub fn picture(compiled: &Compiled, name: &str) -> (Option<u8>, Pixels) {
    let (pack, mut all) = (&compiled.pack, compiled.pictures.all.iter());
    let found = all.find(|it| it.file.ends_with(name)).unwrap();
    if let Some(&first) = found.cells.first() {
        return (Some(first), area(pack, first, found.size));
    }
    let (cut, [width, height]) = (&pack.pictures[usize::from(found.numbers[0])], found.size);
    let pixel = |x: usize, y: usize| {
        let at = y % 8 * 8 + x % 8;
        match cut.cells[y / 8 * width.div_ceil(8) + x / 8].number() {
            0 => None,
            cell @ 1..256 => area(pack, cell as u8, [8, 8])[at],
            cell => pack
                .palette
                .get(usize::from(pack.more_cells[usize::from(cell) - 256].pixels[at]))
                .copied(),
        }
    };
    (None, (0..width * height).map(|at| pixel(at % width, at / width)).collect())
}
