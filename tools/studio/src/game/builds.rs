//! Builds the project whenever its files change.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use recre8_project::{CompileError, Echo, Project, QuickCarts, Watcher};

use super::view::Request;

/// The studio's own saves come with a nudge, so the files can be looked at seldom.
const LOOK_EVERY: Duration = Duration::from_millis(200);
const MANIFEST_RETRY: Duration = Duration::from_secs(2);

/// Ends when the studio has closed.
pub fn build_on_edits(
    folder: &Path,
    nudges: &Receiver<()>,
    game: &Sender<Request>,
) -> ControlFlow<()> {
    let tell = |request| game.send(request).map_or(ControlFlow::Break(()), ControlFlow::Continue);
    let is_nudged = |pause: Duration| match nudges.recv_timeout(pause.max(LOOK_EVERY)) {
        Err(RecvTimeoutError::Disconnected) => ControlFlow::Break(()),
        nudge => ControlFlow::Continue(nudge.is_ok() | (nudges.try_iter().count() > 0)),
    };
    let project = loop {
        match Project::open(folder) {
            Ok(project) => break project,
            Err(error) => tell(Request::Failed(words(&error)))?,
        }
        is_nudged(MANIFEST_RETRY)?;
    };
    let (mut watcher, mut carts) = (Watcher::new(&project), QuickCarts::new(project));
    loop {
        let last_swap = carts.swap().cloned();
        tell(match carts.build(Echo::Afterwards) {
            Ok(_) if last_swap.is_some() && last_swap.as_ref() == carts.swap() => {
                Request::Unchanged
            }
            Ok(cart) => {
                Request::Built { cart: Box::new(cart), is_assets_only: carts.swap().is_some() }
            }
            Err(error) => Request::Failed(words(&error)),
        })?;
        // A stroke is shown as it is made, and is built once it has ended.
        watcher.wait_with(|pause| {
            while is_nudged(pause)? {
                let last_swap = carts.swap().cloned();
                let Some(cart) = carts.preview() else { break };
                if last_swap.as_ref() != carts.swap() {
                    tell(Request::Foreseen(Box::new(cart)))?;
                }
            }
            ControlFlow::Continue(())
        })?;
        tell(Request::Building)?;
    }
}

/// The compiler's errors, without cargo's progress before them.
fn words(error: &anyhow::Error) -> String {
    let log = error.downcast_ref::<CompileError>().map_or("", |error| &error.log);
    let errors: Vec<_> = log.lines().skip_while(|line| !line.starts_with("error")).collect();
    if errors.is_empty() { format!("{error:#}") } else { errors.join("\n") }
}
