//! `recre8 fuzz`: random play on all cores, in search of a crash.

mod checkpoints;
mod hunt;
mod native;
mod player;
mod pointing;
mod progress;
mod run;
mod shrink;

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use recre8_files::terminal;
use recre8_files::terminal::shell_word;
use recre8_files::{write_atomic, write_numbered};
use recre8_machine::replay::Replay;
use recre8_player::{OutputGuard, OutputKind};
use recre8_test::{read_replay, replay_files};

use crate::args::FuzzArgs;
use crate::source::Source;
use hunt::{Finding, Hunt};
use native::NativeTest;
use progress::wait_until;

/// Shrinking ends with the hunt's time, but takes no less and no more than these.
const LEAST_SHRINKING_TIME: Duration = Duration::from_secs(1);
const MOST_SHRINKING_TIME: Duration = Duration::from_secs(30);

pub fn fuzz(args: &FuzzArgs) -> Result<()> {
    if let Some(path) = &args.output {
        OutputGuard::new(args.force).allow(path, OutputKind::Recording)?;
    }
    let source = Source::find(&args.cart)?;
    let cart = source.load()?;
    let folder = cart.project.as_deref();
    let paths = folder.map(replay_files).unwrap_or_default();
    let replays = paths.iter().map(|path| read_replay(path)).collect::<Result<Vec<_>, _>>()?;

    let native = source.project().map(NativeTest::build).transpose()?;

    // The clock starts once everything is built.
    let limit = Duration::from_secs(args.seconds.min(u32::MAX.into()));
    let hunt = Hunt::new(&cart.code, &replays, limit);
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let finding = on_all_cores(&hunt, native.as_ref(), seed)?;

    let (mut replay, problem) = match finding {
        None => {
            terminal::output(format_args!("Nothing found in {}", progress(&hunt)));
            return Ok(());
        }
        Some(Finding::Crash(replay, crash)) => {
            let time = limit
                .saturating_sub(hunt.started.elapsed())
                .clamp(LEAST_SHRINKING_TIME, MOST_SHRINKING_TIME);
            terminal::note(format_args!(
                "Found a crash after {} ticks; shrinking it, for up to {:.0} s",
                replay.inputs.len(),
                time.as_secs_f32()
            ));
            let (replay, crash) = shrink::shrink(&cart.code, replay, crash, Instant::now() + time);
            (replay, crash.to_string())
        }
        Some(Finding::Unrepeatable(replay, problem)) => (replay, problem),
    };
    replay.cart = Some(cart.name());
    let path = write(&replay, &problem, args.output.as_deref(), folder)?;
    bail!(
        "{problem}\nTo see it again: recre8 run {} --replay {}",
        shell_word(&args.cart),
        shell_word(&path)
    )
}

/// The native test starts as soon as there are plays for it, and the hunt goes on meanwhile.
fn on_all_cores(hunt: &Hunt, native: Option<&NativeTest>, seed: u64) -> Result<Option<Finding>> {
    let cores = thread::available_parallelism().map_or(1, usize::from) as u64;
    terminal::note(format_args!("Playing on {cores} cores, with --seed {seed}"));
    thread::scope(|scope| {
        let hunters: Vec<_> = (0..cores)
            .map(|core| scope.spawn(move || hunt.run(seed.wrapping_add(core << 32))))
            .collect();
        let have_finished = || hunters.iter().all(thread::ScopedJoinHandle::is_finished);
        wait_until(|| hunt.has_samples() || have_finished(), || progress(hunt));
        let native_outcome = match native {
            Some(native) if !hunt.is_stopped() => native.check(hunt),
            _ => Ok(None),
        };
        if !matches!(native_outcome, Ok(None)) {
            hunt.stop();
        }
        wait_until(have_finished, || progress(hunt));
        let mut findings = hunters
            .into_iter()
            .map(|hunter| hunter.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        match findings.find_map(|finding| finding) {
            Some(finding) => Ok(Some(finding)),
            None => native_outcome,
        }
    })
}

fn progress(hunt: &Hunt) -> String {
    let (plays, ticks) = (hunt.plays.load(Relaxed), hunt.ticks.load(Relaxed));
    let minutes = ticks / u64::from(60 * recre8::TICKS_PER_SECOND);
    format!(
        "{} s: {plays} plays, {ticks} ticks, {minutes} minutes of play",
        hunt.started.elapsed().as_secs()
    )
}

fn write(
    replay: &Replay,
    problem: &str,
    output: Option<&Path>,
    project: Option<&Path>,
) -> Result<std::path::PathBuf> {
    let comment = recre8_files::printable(problem.lines().next().unwrap_or_default());
    let text = format!("# {comment}\n{replay}");
    Ok(match output {
        Some(path) => write_atomic(path, text.as_bytes()).map(|()| path.into())?,
        None => {
            write_numbered(project.unwrap_or(Path::new("")), "crash", "replay", text.as_bytes())?
        }
    })
}
