use recre8::scene::*;
use recre8::*;

use crate::support::{Rig, drawn};

const SIX_TICKS: f32 = 6.0 * DT;

fn transitions() -> [Transition; 5] {
    [
        Transition::fade(SIX_TICKS),
        Transition::dissolve(SIX_TICKS),
        Transition::wipe(SIX_TICKS, Vec2::X),
        Transition::wipe(SIX_TICKS, Vec2::NEG_Y),
        Transition::iris(SIX_TICKS, vec2(20.0, 300.0)),
    ]
}

/// Goes to the next scene whenever A is down, and writes down the scene of each tick.
fn pages(transition: Transition) -> Rig<(Scenes<u32>, Transition, String)> {
    Rig::new(
        (Scenes::new(0), transition, String::new()),
        |(scenes, transition, seen), ctx| {
            let has_begun = scenes.tick(ctx);
            *seen += &if has_begun { "*".into() } else { scenes.current().to_string() };
            if ctx.is_down(Button::A) {
                scenes.go(scenes.current() + 1, *transition);
            }
        },
        |(scenes, ..), gfx| {
            gfx.clear(Color::WHITE);
            scenes.draw(gfx);
        },
    )
}

#[test]
fn a_held_button_turns_one_page_and_a_fresh_press_the_next() {
    assert_eq!(pages(Transition::fade(SIX_TICKS)).play("aaaaaaaaaa.a....").2, "000*1111111111*2");
    assert_eq!(pages(Transition::CUT).play("aaa.a.").2, "0*111*");
}

#[test]
fn presses_during_a_change_are_not_seen() {
    assert_eq!(pages(Transition::fade(SIX_TICKS)).play("a.a.a.aaa.....").2, "000*1111111111");
}

#[test]
fn the_scene_changes_while_the_screen_is_covered_and_nothing_is_left_after() {
    for transition in transitions() {
        let mut rig = pages(transition);
        rig.play("a...");
        assert!(rig.0.hardware().pixels().iter().all(|&pixel| pixel == 0), "{transition:?}");
        assert!(!rig.play("...").0.is_changing());
        assert!(rig.0.hardware().pixels().iter().all(|&pixel| pixel == 7), "{transition:?}");
    }
}

#[test]
fn a_covering_grows_whatever_the_camera_and_the_pattern() {
    for transition in &transitions()[1..] {
        let covered = [f32::NAN, 0.25, 0.5, 0.75, 7.0].map(|cover| {
            let screen = drawn(|gfx| {
                gfx.camera(500, 500);
                gfx.fill_pattern(0xffff, None);
                transition.color(Color::RED).draw(gfx, cover);
            });
            screen.pixels().iter().filter(|&&pixel| pixel == 8).count()
        });
        assert!(covered.is_sorted_by(|a, b| a < b), "{transition:?} covers {covered:?}");
        assert_eq!((covered[0], covered[4]), (0, 128 * 128));
    }
}

#[test]
fn a_curtain_leaves_by_the_far_side() {
    let mut rig = pages(Transition::wipe(SIX_TICKS, Vec2::X));
    for (ticks, edges) in [("a.", [0, 7]), ("...", [7, 0])] {
        rig.play(ticks);
        assert_eq!([0, 127].map(|x| rig.0.hardware().pixels()[x]), edges);
    }
}

#[test]
fn scenes_come_back_from_a_save_in_the_middle_of_a_change() {
    for transition in transitions() {
        let scenes = pages(transition).play("aa").0.clone();
        let mut hardware = recre8_machine::Hardware::default();
        let mut ctx = Context::new(&mut hardware);
        assert!(ctx.save("scenes", &scenes));
        assert_eq!(ctx.load("scenes"), Some(scenes));
    }
}

#[test]
fn a_lockout_hides_the_press_and_its_release_but_not_the_dpad() {
    let mut rig = Rig::new(
        (Lockout::default(), 0, 0),
        |(lockout, of_a, of_left), ctx| {
            lockout.tick(ctx);
            if ctx.frame() % 3 == 0 && ctx.frame() < 6 {
                lockout.lock(ctx);
            }
            *of_a += u32::from(ctx.is_down(Button::A) || ctx.just_released(Button::A));
            *of_left += u32::from(ctx.is_down(Button::Left));
        },
        |_, _| {},
    );
    assert!(matches!(rig.play("aa.<<."), (_, 0, 2)));
    assert!(matches!(rig.play("a."), (_, 2, 2)));
}

#[test]
fn a_tap_during_hit_stop_reaches_the_first_tick_after_it() {
    let mut rig = Rig::new(
        (HitStop::default(), String::new()),
        |(hit_stop, seen), ctx| {
            if hit_stop.tick(ctx) {
                return seen.push('-');
            }
            seen.push(if ctx.just_pressed(Button::A) { 'a' } else { '.' });
            if ctx.just_pressed(Button::B) {
                hit_stop.freeze(3.0 * DT);
                hit_stop.freeze(DT);
            }
        },
        |_, _| {},
    );
    assert_eq!(rig.play("b.a...").1, ".---a.");
}
