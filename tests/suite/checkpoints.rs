//! The bundled games' checkpoints hold all that their play depends on.

use recre8_cli::bundled::{self, Bundled};
use recre8_machine::{Machine, Native, SIDE, Start};
use recre8_test::read_replay;

use crate::support::repository;

/// Particles, shakes and hints that were under way at a checkpoint are gone after this many ticks.
const SETTLING_TICKS: usize = 150;
/// A resumed game is followed until it has made this many checkpoints.
const CHECKPOINTS_AHEAD: usize = 2;

/// The side of a square within which the screens may still differ.
fn tolerance(game: &str) -> usize {
    // Wick, standing still, breathes and blinks to another beat.
    if game == "summit" { 10 } else { 0 }
}

#[test]
fn a_game_resumed_from_any_checkpoint_of_its_win_stays_in_step() {
    let games = bundled::ALL.iter().filter(|cart| cart.is_game);
    let faults: Vec<String> = games.flat_map(faults_of).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults_of(game: &Bundled) -> Vec<String> {
    let path = repository().join("carts").join(game.name).join("tests/win.replay");
    let mut replay = read_replay(&path).unwrap();
    // The ending is watched for a while, and then left.
    let afterwards: recre8_machine::replay::Replay = "400\n1 a\n200".parse().unwrap();
    replay.inputs.extend(afterwards.inputs);

    let mut original = Machine::starting(Native::new(game.cart), &replay.full_start());
    let (mut followers, mut faults, mut resumed) = (Vec::<Follower>::new(), Vec::new(), 0);
    for (tick, input) in replay.ticks().enumerate() {
        original.tick_with(input.clone()).unwrap();
        let made = made_on(&original, tick);
        followers.retain_mut(|follower| {
            follower.machine.tick_with(input.clone()).unwrap();
            follower.checkpoints_passed += usize::from(made.is_some());
            let fault = follower.fault(&original, tick, tolerance(game.name));
            let goes_on = fault.is_none() && !follower.is_done(tick);
            let since = follower.since + 1;
            faults.extend(fault.map(|it| format!("{}, {since} to {}: {it}", game.name, tick + 1)));
            goes_on
        });
        if let Some(start) = made {
            let machine = Machine::starting(Native::new(game.cart), start);
            assert!(!machine.hardware().has_ignored_checkpoint(), "{}: {start:?}", game.name);
            followers.push(Follower { machine, since: tick, checkpoints_passed: 0 });
            resumed += 1;
        }
        assert_eq!(original.take_log(), [""; 0]);
    }
    assert!(resumed >= 6, "{} made only {resumed} checkpoints", game.name);
    faults
}

/// The checkpoint that the game made on `tick`, counted from the original's first.
fn made_on(machine: &Machine<Native>, tick: usize) -> Option<&Start> {
    let start = machine.hardware().last_checkpoint()?;
    (start.checkpoint.as_ref()?.frame as usize == tick + 1).then_some(start)
}

/// A game that has resumed from a checkpoint, and gets the same input as the original.
struct Follower {
    machine: Machine<Native>,
    since: usize,
    checkpoints_passed: usize,
}

impl Follower {
    fn fault(&self, original: &Machine<Native>, tick: usize, tolerance: usize) -> Option<String> {
        let (ours, theirs) = (self.machine.hardware(), original.hardware());
        let [made, wanted] =
            [&self.machine, original].map(|it| made_on(it, tick).map(|it| &it.checkpoint));
        if made != wanted {
            return Some(format!("it made {made:?}, not {wanted:?}"));
        }
        if ours.save() != theirs.save() {
            return Some("the save differs".into());
        }
        if tick < self.since + SETTLING_TICKS {
            return None;
        }
        let pairs = ours.pixels().iter().zip(theirs.pixels()).enumerate();
        let (xs, ys): (Vec<_>, Vec<_>) =
            pairs.filter(|(_, (a, b))| a != b).map(|(at, _)| (at % SIDE, at / SIDE)).unzip();
        let span = |along: &[usize]| Some(along.iter().max()? - along.iter().min()? + 1);
        let side = span(&xs).max(span(&ys))?;
        (side > tolerance).then(|| format!("the screens differ across {side} pixels"))
    }

    fn is_done(&self, tick: usize) -> bool {
        self.checkpoints_passed >= CHECKPOINTS_AHEAD && tick > self.since + 2 * SETTLING_TICKS
    }
}
