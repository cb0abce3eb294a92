//! Plays every garden with the pointer, and signs the score. After a change to the rules, make the
//! replay again:
//!
//! `cargo run -p recre8-thicket --example thicket_win > carts/thicket/tests/win.replay`

mod gardener;

use recre8::pointer::Click;
use recre8_test::Recorder;
use thicket::play::{Play, spot};
use thicket::rules::{Plot, Seed};
use thicket::{Screen, Thicket};

/// The first row of the title's menu, and of the one after a garden.
const PLAY: (i32, i32) = (64, 60);
const NEXT: (i32, i32) = (64, 86);
/// Long enough for one screen to give way to the next.
const CHANGE_TICKS: u32 = 45;

fn main() {
    let mut recorder = Recorder::boot(Thicket::default());
    recorder.console().wait(60);
    recorder.screen("title").console().click(PLAY).wait(CHANGE_TICKS);
    while matches!(recorder.game().screens.current(), Screen::Garden(_)) {
        play_garden(&mut recorder);
    }
    recorder.console().point_away().wait(130);
    recorder.screen("ending");
    while matches!(recorder.game().screens.current(), Screen::Ending(_)) {
        recorder.console().click(NEXT).wait(CHANGE_TICKS);
    }
    recorder.console().point_away().type_text("Zoë");
    recorder.screen("naming").console().type_text("\n").wait(CHANGE_TICKS);
    recorder.screen("scores").sound("win");
    print!("# Written by examples/thicket_win\n{}", recorder.replay());
}

fn play(recorder: &Recorder<Thicket>) -> &Play {
    match recorder.game().screens.current() {
        Screen::Garden(play) => play,
        _ => panic!("the bot has left the garden"),
    }
}

fn play_garden(recorder: &mut Recorder<Thicket>) {
    let number = play(recorder).run.level + 1;
    while play(recorder).greeting.is_open() {
        recorder.console().click(NEXT).wait(10);
    }
    while !play(recorder).garden.is_won() {
        let mut plan = play(recorder).garden.clone();
        let seeds = plan.level.seeds();
        for (seed, plot) in gardener::plant(&mut plan, seeds) {
            drag(recorder, seed, plot);
        }
        recorder.console().click(spot::GO.center());
        if plan.waves_done == 0 {
            // Hurries this wave, and so the rest.
            recorder.console().click(spot::GO.center());
        }
        recorder.console().point_away().wait(100);
        if plan.waves_done + 1 == plan.level.waves.len() {
            recorder.screen(&format!("garden_{number}"));
        }
        while play(recorder).garden.raid.is_some() {
            assert!(!play(recorder).garden.is_lost(), "the bot lost garden {number}");
            recorder.console().wait(1);
        }
    }
    recorder.console().wait(115);
    recorder.screen("won").console().click(NEXT).wait(CHANGE_TICKS);
}

fn drag(recorder: &mut Recorder<Thicket>, seed: Seed, plot: Plot) {
    recorder
        .console()
        .point(spot::packet(seed).center())
        .press_pointer(Click::Left)
        .point(plot.center());
    if seed == Seed::Puffball {
        recorder.screen("dragging");
    }
    recorder.console().release_pointer(Click::Left);
}
