//! Moonrise, played through the console. `tests/win.replay` checks its pictures and its sound.

use recre8::scene::Scenes;
use recre8::*;
use recre8_test::{Console, PowerOn};

use crate::area::{Area, Place};
use crate::assets::types::{Door, Frog, Lantern};
use crate::level::Level;
use crate::level::gloom::Mood;
use crate::progress::{PIECES, Progress, all_stars};
use crate::{Moonrise, Scene};

const WIN: &str = include_str!("../tests/win.replay");
/// On the floor of the cave's first hall, in sight of its gloom.
const HALL: Vec2 = vec2(264.0, 112.0);

/// The game from a checkpoint, after the opening.
fn standing(area: Area, feet: Vec2) -> Console<Moonrise> {
    let scenes = Scenes::new(Scene::Playing(Place { area, feet }));
    let progress = Progress { has_met_owl: true, ..Progress::default() };
    Console::resume(Moonrise::default(), &(scenes, progress))
}

fn level(console: &Console<Moonrise>) -> &Level {
    console.game().level().expect("a map is being played")
}

fn progress(console: &Console<Moonrise>) -> &Progress {
    &console.game().shared.progress
}

fn powered_on_after(console: &Console<Moonrise>) -> Console<Moonrise> {
    let start = PowerOn { save: console.save().to_vec(), ..PowerOn::default() };
    Console::boot_with(Moonrise::default(), &start)
}

#[track_caller]
fn wait_until(console: &mut Console<Moonrise>, is_done: impl Fn(&Console<Moonrise>) -> bool) {
    assert!((0..1200).any(|_| is_done(console.wait(1))), "it didn't happen in 20 seconds");
}

fn read_to_the_end(console: &mut Console<Moonrise>) {
    assert!(level(console).is_talking());
    assert!((0..30).any(|_| !level(console.tap(Button::A).wait(30)).is_talking()));
}

#[test]
fn the_winning_replay_raises_the_moon_with_every_star() {
    let mut console = Console::boot(Moonrise::default());
    assert_eq!(*console.play(WIN).game().shared.scenes.current(), Scene::Ending);
    let progress = progress(&console);
    assert_eq!((progress.pieces.len(), progress.stars.len()), (PIECES, all_stars()));
}

#[test]
fn every_door_leads_to_firm_ground_and_has_one_that_leads_back() {
    for area in Area::ALL {
        for door in Door::in_map(area.map()) {
            let place = area.beyond(door).expect(door.to);
            let mut console = standing(place.area, place.feet);
            let fox = &level(console.wait(60)).fox.hero;
            assert!(fox.on_ground() && fox.hitbox().bottom() == place.feet.y, "{place:?}");
            assert_eq!(level(&console).area, place.area);
        }
    }
}

#[test]
fn the_fox_turns_back_at_a_door_while_a_piece_is_missing() {
    let door = Door::in_map(Area::Meadow.map())[0].rect;
    let mut console = standing(Area::Meadow, vec2(door.x - 10.0, door.bottom()));
    read_to_the_end(console.hold(Button::Right, 20));
    let level = level(console.wait(60));
    assert!(level.area == Area::Meadow && !level.is_talking());
}

#[test]
fn a_lantern_saves_the_game_and_the_title_goes_on_from_it() {
    let lantern = Place { area: Area::Lake, feet: Lantern::in_map(Area::Lake.map())[0].pos };
    let mut first = standing(lantern.area, lantern.feet);
    first.game_mut().shared.progress.hearts = 1;
    let mut second = powered_on_after(first.wait(1));
    second.wait(60).assert_screen("title_with_a_save").tap(Button::A).wait(70);
    assert_eq!(*second.game().shared.scenes.current(), Scene::Playing(lantern));
    assert_eq!(progress(&second).hearts, 3);
}

#[test]
fn a_fox_that_stands_still_is_bitten_until_it_wakes_at_its_lantern() {
    let mut console = standing(Area::Cave, HALL);
    console.game_mut().shared.progress.hearts = 1;
    wait_until(&mut console, |it| progress(it).hearts == 0);
    console.wait(28).assert_screen("fainting").wait(90);
    assert_eq!((level(&console).area, progress(&console).hearts), (Area::Meadow, 3));
}

#[test]
fn a_gloom_follows_down_the_shaft_and_goes_home_when_the_fox_swims() {
    let mut console = standing(Area::Cave, HALL + Vec2::X * 16.0);
    let gloom = |console: &Console<Moonrise>| level(console).glooms.all[0].clone();
    let home = gloom(&console).pos;
    console.wait(30).hold(Button::Down, 160);
    wait_until(&mut console, |it| gloom(it).pos.y > HALL.y + 48.0);
    assert_eq!(gloom(&console).mood, Mood::Chasing);
    console.hold(Button::Right, 90);
    wait_until(&mut console, |it| gloom(it).mood == Mood::Asleep);
    assert!(gloom(&console).pos.distance(home) < 12.0 && progress(&console).hearts == 3);
}

#[test]
fn the_frog_gives_one_heart_and_only_for_enough_stars() {
    let mut console = standing(Area::Lake, Frog::in_map(Area::Lake.map())[0].pos);
    for (stars, hearts) in [(5, 3), (6, 4), (7, 4)] {
        console.game_mut().shared.progress.stars = (0..stars).map(|n| (Area::Peak, n)).collect();
        read_to_the_end(console.wait(5).tap(Button::B));
        assert_eq!(progress(&console).hearts, hearts);
    }
}

#[test]
fn options_open_from_the_pause_menu_take_clicks_and_outlast_the_power() {
    let mut first = standing(Area::Meadow, Place::HOME.feet);
    first.wait(5).choose_pause_entry("Options").wait(1).click((70, 55)).wait(1);
    let music = first.game().shared.options.music;
    assert!(music < 0.2, "{music}");
    // "Done" is the last row, and its press is no jump.
    first.point_away().tap(Button::Up).wait(1).hold(Button::A, 6);
    assert!(!first.game().shared.options.is_open() && level(&first).fox.hero.on_ground());
    assert_eq!(powered_on_after(&first).game().shared.options.music, music);
}
