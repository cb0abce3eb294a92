//! What the benchmarks in `src/bin/` share.

use std::time::{Duration, Instant};

/// The time that one call of `run` takes: the best of several rounds, since noise only ever adds.
pub fn time(mut run: impl FnMut()) -> Duration {
    const ROUNDS: usize = 15;
    const ROUND: Duration = Duration::from_millis(15);
    (0..ROUNDS).map(|_| round(&mut run, ROUND)).min().unwrap_or_default()
}

/// The time that one call of each takes. They take turns, so that both meet the same noise, in
/// rounds so short that some go uninterrupted even on a busy computer.
pub fn race(mut first: impl FnMut(), mut second: impl FnMut()) -> [Duration; 2] {
    const ROUNDS: usize = 300;
    const ROUND: Duration = Duration::from_millis(1);
    (0..ROUNDS).fold([Duration::MAX; 2], |[a, b], _| {
        [a.min(round(&mut first, ROUND)), b.min(round(&mut second, ROUND))]
    })
}

/// The mean time of a call, over at least `length`.
fn round(run: &mut impl FnMut(), length: Duration) -> Duration {
    let (start, mut calls) = (Instant::now(), 0);
    while calls == 0 || start.elapsed() < length {
        let batch = 1 + calls / 8;
        (0..batch).for_each(|_| run());
        calls += batch;
    }
    start.elapsed() / calls
}
