//! How long an author waits, and how much a killed game loses.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::command::Recre8;

/// Saves its frame on every tick, and logs it on every 64th.
const SAVER: &str = "use recre8::*;
struct Saver;
impl Game for Saver {
    fn update(&mut self, ctx: &mut Context) {
        let frame = ctx.frame();
        ctx.save(\"frame\", &frame);
        if frame % 64 == 0 { ctx.log(frame); }
    }
    fn draw(&self, gfx: &mut Graphics) { (0..400).for_each(|_| gfx.clear(Color::BLACK)); }
}
game!(Saver);";

pub fn report(recre8: &Recre8) -> Result<()> {
    recre8.run(&["build", &recre8.cart("hello"), "-o", "hello.wasm"])?;
    println!("hello's wasm: {:.1} KiB", recre8.kibibytes("hello.wasm")?);

    recre8.run(&["build", &recre8.cart("hello"), "-o", "hello.png"])?;
    for cart in ["hello", "hello.png"] {
        println!(
            "{cart} to its first frame: {:.1?}",
            recre8.best_time(20, &["run", cart, "--headless", "--frames", "1"])?
        );
    }

    for (which, name) in [("first", "first"), ("second", "game")] {
        recre8.run(&["new", name, "--template", "platformer"])?;
        let run = recre8.best_time(1, &["run", name, "--headless", "--frames", "1"])?;
        let test = recre8.best_time(1, &["test", name])?;
        println!("the {which} project's first run: {run:.1?}, and then its first test: {test:.1?}");
    }
    let build = ["build", "game", "-o", "game.wasm"];
    let source = recre8.path("game/src/lib.rs");
    let mut rebuild = Duration::MAX;
    for number in 4..8 {
        let [old, new] = [number - 1, number].map(|seconds| format!("SECONDS: f32 = {seconds}.0"));
        let text = fs::read_to_string(&source)?;
        ensure!(text.contains(&old), "the template has no `{old}` to edit");
        fs::write(&source, text.replace(&old, &new))?;
        rebuild = rebuild.min(recre8.best_time(1, &build)?);
    }
    println!("rebuilding it after a one-line edit: {rebuild:.2?}");

    fs::write(&source, SAVER)?;
    recre8.run(&build)?;
    let mut rng = fastrand::Rng::with_seed(8);
    let lost = (0..100)
        .map(|kill| lost_to_a_kill(recre8, kill, Duration::from_millis(rng.u64(300..1300))));
    let most = lost.collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or_default();
    println!("the most play lost in 100 kills while saving: {most:.0?}");
    Ok(())
}

/// The time from the last logged frame that the save has reached, to the kill.
fn lost_to_a_kill(recre8: &Recre8, kill: usize, life: Duration) -> Result<Duration> {
    let folder = format!("saves-{kill}");
    let mut run = recre8.command(&[
        "run",
        "game.wasm",
        "--headless",
        "--frames",
        "999999999",
        "--save-dir",
        &folder,
    ]);
    let mut child = run.stderr(Stdio::piped()).spawn()?;
    let log = BufReader::new(child.stderr.take().context("no log")?).lines().map_while(Result::ok);
    let reader = thread::spawn(move || {
        log.filter_map(|line| Some((line.parse().ok()?, Instant::now()))).collect::<Vec<(u32, _)>>()
    });
    thread::sleep(life);
    child.kill()?;
    let killed = Instant::now();
    child.wait()?;

    let mut files = fs::read_dir(recre8.path(&folder))?.flatten().map(|entry| entry.path());
    let file = files
        .find(|path| path.extension().is_some_and(|ending| ending == "save"))
        .context("no save")?;
    let text = String::from_utf8_lossy(&fs::read(file)?).into_owned();
    let saved: u32 = text.trim_end().rsplit('\t').next().unwrap_or_default().parse()?;
    let seen = reader.join().unwrap_or_default();
    let (_, when) =
        seen.iter().rfind(|(frame, _)| *frame <= saved).context("no log before the save")?;
    Ok(killed.saturating_duration_since(*when))
}
