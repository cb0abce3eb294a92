//! How long an author waits for an edit, or for a step back, an hour into play.
//!
//! It does what `recre8 run` does, less the window: a watcher, a quick build, and a session that is given
//! a slice of each sixtieth of a second.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use recre8::TICKS_PER_SECOND;
use recre8_machine::replay::Replay;
use recre8_machine::shell::{Controls, Hotkey, Session};
use recre8_project::{Builder, Echo, Project, QuickBuild, Watcher};
use recre8_sandbox::{Sandbox, WasmCart};

const HOUR: usize = 60 * 60 * TICKS_PER_SECOND as usize;
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
const SLICE: Duration = Duration::from_millis(14);
const EDITS: usize = 5;

/// A game, one of its files, and some words in it that a number follows.
const GAMES: [(&str, &str, &str); 2] = [
    ("summit", "src/attempt.rs", "run_speed = 70."),
    ("delve", "src/hero.rs", "const SPEED: f32 = 56."),
];

fn main() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    for (name, file, words) in GAMES {
        let project = standalone_copy(name, scratch.path())?;
        let (source, sound) = (project.folder.join(file), first_sound(&project.folder)?);
        let edit_code = |number: usize| replace(&source, words, &format!("{words}{number}"));
        let mut desk = Desk::open(&project)?;

        let mut assets = Vec::new();
        for _ in 0..EDITS {
            assets.push(
                desk.wait_for(|| Ok(fs::write(&sound, fs::read_to_string(&sound)? + "\n")?))?,
            );
            ensure!(!desk.has_compiled, "an asset took the compiler");
        }
        let cpu_before = children_cpu()?;
        let edits =
            (1..=EDITS).map(|number| desk.wait_for(|| edit_code(number))).collect::<Result<_>>()?;
        let quick_cpu = children_cpu()? - cpu_before;
        let since = desk.session.machine().frame();
        let slowest_step = desk.slowest_step_back();
        drop(desk);

        project.compile(Echo::Afterwards)?;
        let cpu_before = children_cpu()?;
        for number in 1..=EDITS {
            edit_code(number)?;
            project.compile(Echo::Afterwards)?;
        }
        let share = quick_cpu / (children_cpu()? - cpu_before);
        println!("{name}, {since} ticks after its last checkpoint");
        println!("  from saving an asset to seeing it: {:.0?}", median(assets));
        println!("  from saving a line to the same moment: {:.0?}", median(edits));
        println!("  that build's CPU time, as a share of a shipping build's: {share:.2}");
        println!("  the slowest of 600 steps back after the first: {slowest_step:.1?}");
    }
    Ok(())
}

/// A game that has been played for an hour, and is frozen.
struct Desk {
    session: Session,
    builds: mpsc::Receiver<Result<(WasmCart, bool)>>,
    /// Asks for the next build, so that none is made once the desk has gone.
    requests: mpsc::Sender<()>,
    has_compiled: bool,
}

impl Desk {
    fn open(project: &Project) -> Result<Self> {
        let (mut watcher, mut builder, mut compiled) =
            (Watcher::new(project), Builder::new(project.clone()), None);
        let mut build = move || -> Result<(WasmCart, bool)> {
            match builder.build(Echo::Afterwards)? {
                QuickBuild::Wasm(wasm) => {
                    Ok((compiled.insert(WasmCart::load_with_backtraces(&wasm)?).clone(), true))
                }
                QuickBuild::Assets(swap) => {
                    Ok((compiled.as_ref().context("no build")?.with_assets(swap), false))
                }
            }
        };
        let (cart, _) = build()?;
        let ((built, builds), (requests, requested)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            for () in requested {
                watcher.wait();
                let _ = built.send(build());
            }
        });

        let win: Replay = fs::read_to_string(project.folder.join("tests/win.replay"))?.parse()?;
        let mut session = Session::new(Box::new(Sandbox::new(&cart)), win.start.clone());
        win.inputs.iter().cycle().take(HOUR).for_each(|&input| {
            session.advance(input);
            session.take_events();
        });
        session.tick(Hotkey::Freeze.into());
        ensure!(session.machine().crash().is_none(), "the game crashed");
        Ok(Self { session, builds, requests, has_compiled: false })
    }

    /// The time from making `edit` until the game is back at its moment.
    fn wait_for(&mut self, edit: impl FnOnce() -> Result<()>) -> Result<Duration> {
        self.requests.send(())?;
        // At no particular point between the watcher's looks.
        thread::sleep(Duration::from_millis(fastrand::u64(300..400)));
        let start = Instant::now();
        edit()?;
        let cart;
        (cart, self.has_compiled) = self.builds.recv()??;
        self.session.reload(Box::new(Sandbox::new(&cart)));
        self.settle(Controls::default());
        Ok(start.elapsed())
    }

    /// Ticks as a window would, until the session has arrived. Returns how long that took.
    fn settle(&mut self, first: Controls) -> Duration {
        let (start, mut controls) = (Instant::now(), first);
        loop {
            let tick = Instant::now();
            self.session.tick_while(std::mem::take(&mut controls), || tick.elapsed() < SLICE);
            if !self.session.is_catching_up() {
                return start.elapsed();
            }
            thread::sleep(FRAME.saturating_sub(tick.elapsed()));
        }
    }

    /// It plays on for ten seconds first, so that every step is within this build's own play.
    fn slowest_step_back(&mut self) -> Duration {
        (0..610).for_each(|_| self.session.advance(Default::default()));
        let mut step = || {
            self.settle(Controls::default());
            self.settle(Hotkey::StepBack.into())
        };
        step();
        (0..600).map(|_| step()).max().unwrap_or_default()
    }
}

fn standalone_copy(name: &str, scratch: &Path) -> Result<Project> {
    let bundled =
        Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../carts").join(name))?;
    bundled.compile(Echo::Afterwards)?;
    recre8_project::unpack(&bundled.sources(scratch)?, &scratch.join(name))?;
    Project::open(&scratch.join(name))
}

/// Any asset costs the same, since the build script reads them all.
fn first_sound(folder: &Path) -> Result<PathBuf> {
    let mut files = fs::read_dir(folder.join("assets"))?.flatten().map(|entry| entry.path());
    files.find(|path| path.extension().is_some_and(|ending| ending == "sound")).context("no sound")
}

fn replace(file: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    ensure!(text.contains(old), "{} has no `{old}`", file.display());
    Ok(fs::write(file, text.replacen(old, new, 1))?)
}

/// In clock ticks, for the children that have ended. Only Linux has this file.
fn children_cpu() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let fields = stat.rsplit_once(") ").context("no fields")?.1.split(' ');
    Ok(fields.skip(13).take(2).map(str::parse::<f64>).sum::<Result<_, _>>()?)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
