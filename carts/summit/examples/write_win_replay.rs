//! Searches each room for a way to its moth and then its lamp, and writes `tests/win.replay`.
//!
//! ```text
//! cargo run -p recre8-summit --example write_win_replay
//! BLESS=1 cargo test -p recre8-summit
//! ```
//!
//! It changes buttons only every [`STEP`] ticks, and takes no step that would be fatal if it ran
//! [`SLACK`] ticks late, so a room that it solves needs no single exact frame.

#![allow(clippy::disallowed_types, reason = "the search never looks at the order of its set")]

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::error::Error;
use std::fmt::Write;

use recre8::Button::{A, B, Left, Right, Up, X};
use recre8::platformer::HeroMode;
use recre8::*;
use recre8_test::Console;
use summit::attempt::{Attempt, Outcome, Thing};
use summit::room::Lift;
use summit::rooms::ROOMS;
use summit::{Scene, Summit};

const STEP: u32 = 8;
const SLACK: u32 = 2;
/// The wait on arriving in a room, to read its sign.
const PAUSE: u32 = 40;
/// In ticks. They make the route that of a calm player, who dashes only where it pays.
const DASH_COST: u32 = 24;
const CHANGE_COST: u32 = 4;
const MAX_STATES: usize = 2_000_000;

struct Node {
    attempt: Attempt,
    buttons: Buttons,
    parent: Option<usize>,
    cost: u32,
    won: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut script = Script { console: Console::boot(Summit::default()), text: String::new() };
    script.text += "# Written by examples/write_win_replay.rs: every room, with every moth.\n";
    script.hold(Buttons::NONE, 30)?;
    script.text += "screen title\n";
    script.hold(A.into(), 1)?;
    for (index, room) in ROOMS.iter().enumerate() {
        writeln!(script.text, "\n# {}", room.name)?;
        script.hold(Buttons::NONE, script.ticks_to_next_room() + PAUSE)?;
        let route = search(&script.console.game().attempt)
            .ok_or(format!("found no way through {}", room.name))?;
        let (before, after) = route.split_at(route.len() / 2);
        script.follow(before)?;
        writeln!(script.text, "screen room_{:02}", index + 1)?;
        script.follow(after)?;
        println!("{}: {} steps, to frame {}", room.name, route.len(), script.console.frame());
    }
    script.hold(Buttons::NONE, 200)?;
    script.text += "screen ending\nsound win\n";
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/win.replay"), script.text)?)
}

/// A replay, and the game that it has played so far.
struct Script {
    console: Console<Summit>,
    text: String,
}

impl Script {
    fn hold(&mut self, buttons: Buttons, ticks: u32) -> std::fmt::Result {
        self.console.hold(buttons, ticks);
        write!(self.text, "{ticks}")?;
        buttons.iter().try_for_each(|button| write!(self.text, " {}", button.name()))?;
        writeln!(self.text)
    }

    fn follow(&mut self, steps: &[Buttons]) -> std::fmt::Result {
        let mut runs = steps.chunk_by(|a, b| a == b);
        runs.try_for_each(|run| self.hold(run[0], run.len() as u32 * STEP))
    }

    /// The ticks until the player has control again.
    fn ticks_to_next_room(&self) -> u32 {
        let mut ahead = Console::boot(self.console.game().clone());
        while !matches!(ahead.game().scene, Scene::Playing) {
            ahead.wait(1);
        }
        ahead.frame()
    }
}

/// The cheapest steps that light the lamp with the moth in tow.
fn search(start: &Attempt) -> Option<Vec<Buttons>> {
    let first =
        Node { attempt: start.clone(), buttons: Buttons::NONE, parent: None, cost: 0, won: false };
    let mut nodes = vec![first];
    let mut open = BinaryHeap::from([Reverse((0, 0))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((_, index))) = open.pop().filter(|_| nodes.len() < MAX_STATES) {
        if nodes[index].won {
            return Some(route(&nodes, index));
        }
        if !seen.insert(likeness(&nodes[index])) {
            continue;
        }
        for buttons in choices(&nodes[index].attempt) {
            let parent = &nodes[index];
            let mut attempt = parent.attempt.clone();
            let won = match play(&mut attempt, buttons, STEP) {
                Some(true) => true,
                None if play(&mut attempt.clone(), buttons, SLACK) != Some(false) => false,
                _ => continue,
            };
            let cost = parent.cost
                + STEP
                + CHANGE_COST * u32::from(buttons != parent.buttons)
                + DASH_COST * u32::from(buttons.contains(B));
            let node = Node { attempt, buttons, parent: Some(index), cost, won };
            if won || !seen.contains(&likeness(&node)) {
                open.push(Reverse((cost, nodes.len())));
                nodes.push(node);
            }
        }
    }
    None
}

/// Whether the room was won, if it ended.
fn play(attempt: &mut Attempt, buttons: Buttons, ticks: u32) -> Option<bool> {
    (0..ticks).find_map(|_| match attempt.tick(buttons)? {
        Outcome::Fell => Some(false),
        Outcome::Used(prop) => {
            matches!(prop.thing, Thing::Lamp | Thing::Beacon).then(|| attempt.has_moth())
        }
    })
}

fn choices(attempt: &Attempt) -> Vec<Buttons> {
    let mut choices = Vec::new();
    for way in [Buttons::NONE, Left.into(), Right.into()] {
        choices.extend([way, way | A]);
        if attempt.hero.dashes_left() > 0 {
            choices.extend([way | B, way | Up | B]);
        }
        if attempt.hero.tuning.abilities.climb {
            choices.push(way | Up | X);
        }
    }
    choices
}

/// Nodes that agree in this are taken for the same, which keeps the search small.
fn likeness(Node { attempt, buttons, .. }: &Node) -> [i32; 9] {
    let hero = &attempt.hero;
    let (pos, velocity) = (hero.hitbox().pos() / 4.0, (hero.velocity() / 70.0).round());
    // On the ground every step counts, or there would be no waiting for a lift.
    let grain = if hero.on_ground() { STEP } else { 4 * STEP };
    let phase = if attempt.lifts.is_empty() { 0 } else { attempt.ticks % Lift::PERIOD / grain };
    [
        pos.x as i32,
        pos.y as i32,
        velocity.x as i32,
        velocity.y as i32,
        hero.dashes_left().into(),
        if hero.on_ground() { -1 } else { (hero.mode() == HeroMode::Climb).into() },
        buttons.contains(A).into(),
        attempt.has_moth().into(),
        phase as i32,
    ]
}

fn route(nodes: &[Node], last: usize) -> Vec<Buttons> {
    let back = std::iter::successors(Some(&nodes[last]), |node| Some(&nodes[node.parent?]));
    let mut route: Vec<_> = back.filter(|node| node.parent.is_some()).map(|n| n.buttons).collect();
    route.reverse();
    route
}
