//! What the benchmarks in `src/bin/` share.

use std::time::{Duration, Instant};

/// The time that one call of `run` takes: the best of several rounds, since noise only ever adds.
pub fn time(mut run: impl FnMut()) -> Duration {
    const ROUNDS: usize = 15;
    const ROUND: Duration = Duration::from_millis(15);
    let round = |_| {
        let (start, mut calls) = (Instant::now(), 0);
        while start.elapsed() < ROUND {
            let batch = 1 + calls / 8;
            (0..batch).for_each(|_| run());
            calls += batch;
        }
        start.elapsed() / calls
    };
    (0..ROUNDS).map(round).min().unwrap_or_default()
}
