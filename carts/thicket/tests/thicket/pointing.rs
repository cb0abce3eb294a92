//! What a mouse, a finger and a pad can do in a garden.

use recre8::pointer::Click;
use recre8::*;
use recre8_test::Console;
use thicket::Thicket;
use thicket::play::Lesson;
use thicket::play::spot::{GEAR, GO, TRAY, packet};
use thicket::rules::{BERRIES, Plot, Refusal, Seed};

use crate::{in_garden, play};

const HERE: Plot = Plot(4, 4);
const THERE: Plot = Plot(7, 4);
const THISTLE: Vec2 = packet(Seed::Thistle).center();
const HEDGE: Vec2 = packet(Seed::Hedge).center();

/// As a finger does it: with no hovering before or after.
fn drag(console: &mut Console<Thicket>, from: Vec2, to: Vec2) {
    let [from, to] = [from, to].map(|pos| format!("{},{}", pos.x as i32, pos.y as i32));
    console.play(&format!("1 at {from} click\n1 at {to} click\n1\n1 away"));
}

/// The plot and the size of each plant.
fn plants(console: &Console<Thicket>) -> Vec<(Plot, usize)> {
    play(console).garden.plants().iter().map(|plant| (plant.plot, plant.size)).collect()
}

#[test]
fn a_finger_sows_grows_moves_and_digs_up_by_dragging() {
    let mut console = in_garden(0);
    drag(&mut console, THISTLE, HERE.center());
    assert_eq!((plants(&console), play(&console).garden.water), (vec![(HERE, 0)], 5));
    drag(&mut console, THISTLE, HERE.center());
    drag(&mut console, HERE.center(), THERE.center());
    assert_eq!((plants(&console), play(&console).garden.water), (vec![(THERE, 1)], 0));
    drag(&mut console, THERE.center(), TRAY.center());
    assert_eq!((plants(&console), play(&console).garden.water), (vec![], 10));
}

#[test]
fn a_tapped_packet_is_sown_on_each_tapped_plot_until_it_is_tapped_again() {
    let mut console = in_garden(0);
    for pos in [HEDGE, HERE.center(), THERE.center(), HEDGE, Plot(2, 2).center()] {
        console.click(pos).point_away();
    }
    assert_eq!(plants(&console), [(HERE, 0), (THERE, 0)]);
}

#[test]
fn a_packet_that_is_dropped_outside_the_garden_costs_nothing_and_presses_nothing() {
    let mut console = in_garden(1);
    for pos in [GO.center(), GEAR.center(), vec2(0.0, 60.0)] {
        drag(&mut console, THISTLE, pos);
    }
    let garden = &play(&console).garden;
    assert!(garden.water == garden.level.water && garden.raid.is_none());
    drag(&mut console, THISTLE, HERE.center());
    assert_eq!(plants(&console), [(HERE, 0)], "the options have not opened");
}

#[test]
fn a_drag_that_the_options_interrupt_plants_nothing() {
    let mut console = in_garden(1);
    console
        .point(THISTLE)
        .press_pointer(Click::Left)
        .point(HERE.center())
        .choose_pause_entry("Options");
    console.release_pointer(Click::Left).tap(Button::B).wait(5);
    assert_eq!(plants(&console), []);
}

#[test]
fn a_refusal_says_why_for_a_while() {
    let mut console = in_garden(0);
    drag(&mut console, THISTLE, Plot(0, 0).center());
    assert!(matches!(play(&console).refusal, Some((Refusal::Taken, _))));
    console.assert_screen("refusal");
    assert!(play(console.wait(120)).refusal.is_none());
}

#[test]
fn the_first_wave_waits_for_a_thistle_and_one_is_enough() {
    let mut console = in_garden(0);
    console.click(GO.center()).point_away().wait(60).assert_screen("lesson");
    assert!(play(&console).garden.raid.is_none());
    drag(&mut console, THISTLE, HERE.center());
    assert_eq!(play(&console).lesson, Some(Lesson::Start));
    let garden = &play(console.click(GO.center()).wait(480)).garden;
    assert_eq!((garden.waves_done, garden.berries), (1, BERRIES));
}

#[test]
fn a_pad_alone_can_plant_and_start_a_wave() {
    let mut console = in_garden(0);
    console.hold(Button::Down, 45).hold(Button::Left, 42).tap(Button::A).wait(1);
    console.hold(Button::Up, 42).hold(Button::Right, 38).tap(Button::A).wait(1).tap(Button::B);
    assert_eq!(plants(&console), [(HERE, 0)]);
    assert!(play(&console).garden.raid.is_some());
}
