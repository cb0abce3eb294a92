//! Paints on a map of 1,024x1,024 tiles through the whole studio, and prints what that costs. It reads its own
//! CPU time and memory from Linux's `/proc`. Run it with `cargo bench --workspace --profile dev --bench map`.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use recre8_studio::files::Document;
use recre8_studio::map::{Cells, CsvMap, MapPanel, TiledMap};
use recre8_studio::{Studio, Tab};

const SIDE: i32 = 1024;
const FRAMES: usize = 600;
const SAVES: i32 = 7;
const STEPS: usize = 1000;
/// The cells that each stroke of an undo step goes across and down.
const STROKE: i32 = 24;

struct Window {
    context: egui::Context,
    studio: Studio,
}

impl Window {
    fn open(project: &Path) -> Self {
        let context = egui::Context::default();
        let mut window = Self { studio: Studio::without_game(project, &context), context };
        window.studio.tab = Tab::Map;
        (0..3).for_each(|_| window.frame([]));
        window
    }

    /// All of a frame but the GPU's part.
    fn frame(&mut self, events: impl Into<Vec<Event>>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = RawInput { screen_rect, events: events.into(), ..RawInput::default() };
        let output = self.context.run_ui(input, |ui| self.studio.show(ui));
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
    }

    fn place(&mut self, cell: [i32; 2]) -> Pos2 {
        self.studio.panel::<MapPanel>().unwrap().cell_rect(cell).unwrap().center()
    }

    fn press(&mut self, key: Key) {
        let modifiers = Modifiers::NONE;
        self.frame([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    fn drag(&mut self, from: [i32; 2], to: [i32; 2]) {
        let [from, to] = [from, to].map(|cell| self.place(cell));
        self.frame(button(from, true));
        self.frame(button(to, false));
    }

    /// The milliseconds of each of some saves of the last edit.
    fn saves(&mut self) -> Vec<f64> {
        let files = &mut self.studio.files;
        let save = |_| {
            assert!(files.undo() && files.save().is_ok() && files.redo());
            milliseconds(|| files.save().unwrap())
        };
        (0..SAVES).map(save).collect()
    }

    /// The milliseconds of each frame of a stroke that goes round and round, some 20 points a frame.
    fn stroke(&mut self) -> Vec<f64> {
        let at = |frame: usize| {
            Pos2::new(700.0, 370.0)
                + egui::Vec2::angled(frame as f32 / 7.0) * (40.0 + frame as f32 / 3.0)
        };
        self.frame(button(at(0), true));
        let times = (1..=FRAMES).map(|frame| {
            // Saves come by the clock, so frames have to come as a monitor's do.
            std::thread::sleep(std::time::Duration::from_millis(16));
            milliseconds(|| self.frame([Event::PointerMoved(at(frame))]))
        });
        let times = times.collect();
        self.frame(button(at(FRAMES), false));
        times
    }
}

fn button(pos: Pos2, pressed: bool) -> [Event; 2] {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    [Event::PointerMoved(pos), Event::PointerButton { pos, button, pressed, modifiers }]
}

/// Of this thread's time on a core.
fn milliseconds(work: impl FnOnce()) -> f64 {
    let now = || {
        // The count is brought up to date when the thread leaves its core.
        std::thread::sleep(std::time::Duration::from_micros(1));
        let text = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        text.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6
    };
    let start = now();
    work();
    now() - start
}

/// What the process holds now.
fn mebibytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<f64>().unwrap() / 1024.0
}

fn report(what: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let (mean, last) = (times.iter().sum::<f64>() / times.len() as f64, times.len() - 1);
    println!(
        "  {what}: median {:.1} ms, mean {mean:.1}, longest {:.1}",
        times[last / 2],
        times[last]
    );
}

/// A project whose map has a tile in every cell.
fn project(name: &str) -> tempfile::TempDir {
    let (project, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(8));
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("../project/templates/platformer/assets");
    let assets = project.path().join("assets");
    fs::create_dir(&assets).unwrap();
    for file in ["sheet.png", "assets.toml"] {
        fs::copy(from.join(file), assets.join(file)).unwrap();
    }
    let cells =
        Cells::new([SIDE; 2], &Vec::from_iter((0..SIDE * SIDE).map(|_| random.u32(18..21))));
    let bytes = if name.ends_with(".csv") {
        let mut map = CsvMap::decode(name.as_ref(), b"0\n").unwrap();
        map.set_cells(cells);
        map.encode()
    } else {
        let mut map = TiledMap::on_sheet([SIDE; 2], "sheet.png", [128; 2]).unwrap();
        map.set_cells(0, cells);
        map.encode()
    };
    fs::write(assets.join(name), bytes).unwrap();
    project
}

fn measure_time(name: &str) {
    let project = project(name);
    let (mut window, assets) = (Window::open(project.path()), project.path().join("assets"));
    println!("{name}, {:.1} MB", fs::metadata(assets.join(name)).unwrap().len() as f64 / 1e6);
    report("a frame of a stroke, close up", window.stroke());
    report("a save after that stroke", window.saves());
    window.press(Key::Num0);
    report("a frame of a stroke, with the whole map in view", window.stroke());
    window.press(Key::U);
    window.drag([0; 2], [SIDE - 1; 2]);
    report("a save with every cell changed", window.saves());
    let import = |_| milliseconds(|| drop(recre8_assets::compile(&assets).unwrap()));
    report("importing it, on another thread", (0..3).map(import).collect());
}

fn measure_memory(name: &str) {
    let project = project(name);
    let (mut window, file) =
        (Window::open(project.path()), project.path().join("assets").join(name));
    let (original, mut random) = (fs::read(&file).unwrap(), fastrand::Rng::with_seed(8));
    window.press(Key::Num0);
    let before = mebibytes();
    for _ in 0..STEPS {
        let from = [(); 2].map(|()| random.i32(0..SIDE - STROKE));
        window.drag(from, from.map(|at| at + STROKE));
    }
    // The last import has to end, and give its memory back.
    std::thread::sleep(std::time::Duration::from_secs(3));
    window.frame([]);
    let after = mebibytes();
    let steps = (0..).take_while(|_| window.studio.files.undo()).count();
    window.studio.files.save().unwrap();
    assert!(fs::read(&file).unwrap() == original);
    println!("  the whole process: {before:.0} MiB, and {after:.0} MiB with {steps} steps to undo");
}

fn main() {
    // Each has a process to itself, so that it can't reuse memory that another has freed.
    match &Vec::from_iter(std::env::args().skip(1))[..] {
        [what, name] if what == "time" => measure_time(name),
        [what, name] if what == "memory" => measure_memory(name),
        _ => {
            for arguments in
                ["map.tmx", "map.csv"].map(|name| [["time", name], ["memory", name]]).concat()
            {
                let mut command = std::process::Command::new(std::env::current_exe().unwrap());
                assert!(command.args(arguments).status().unwrap().success());
            }
        }
    }
}
