//! The game's panel.

use std::fs;

use egui::{Key, Modifiers, PointerButton, Pos2, vec2};
use recre8::pointer::Click;
use recre8::{Cart, Color, Context, Game, Graphics, Rect, SpriteId, debug};
use recre8_machine::shell::Status;
use recre8_studio::Tab;

use crate::support::{Project, Window};

/// It makes a checkpoint on frame 20, logs each click, and crashes on a right one.
#[derive(Clone)]
struct Counter;

impl Game for Counter {
    const POINTER: bool = true;

    fn boot(&mut self, ctx: &mut Context) {
        ctx.set_sheet_pixel(8, 0, Color::RED);
        ctx.set_tile(2, 1, SpriteId(1));
    }

    fn update(&mut self, ctx: &mut Context) {
        let pointer = ctx.pointer();
        assert!(!pointer.is_down(Click::Right), "the wrong button");
        if let Some(at) = pointer.pos().filter(|_| pointer.just_pressed(Click::Left)) {
            ctx.log(format_args!("clicked at {},{}", at.x, at.y));
        }
        if ctx.frame() == 20 {
            ctx.checkpoint(&0);
        }
        debug::watch("twice the frame", 2 * ctx.frame());
        debug::outline(Rect::new(100.0, 100.0, 4.0, 4.0), Color::GREEN);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLUE);
        gfx.map(0, 0);
        gfx.sprite(SpriteId(1), 64, 64);
    }
}

/// It has played for a second.
fn playing(project: &Project) -> Window {
    let mut window = project.open(Tab::Tests);
    window.play(project, || Cart::new(Counter));
    window.0.run_steps(60);
    window
}

fn status(window: &mut Window) -> Status {
    window.studio().game.view().status
}

fn pixel(window: &Window, x: u8, y: u8) -> Pos2 {
    let screen = window.rect("The game");
    screen.min + vec2(f32::from(x) + 0.5, f32::from(y) + 0.5) * screen.width() / 128.0
}

#[test]
fn the_buttons_freeze_step_slow_and_reset_the_game() {
    let project = Project::empty();
    let mut window = playing(&project);
    window.click("Freeze");
    let frozen = status(&mut window).now;
    window.click("Step back");
    window.click("Step back");
    window.click("Step forward");
    assert_eq!(status(&mut window).now, frozen - 1);
    assert!(window.says("twice the frame") && window.says(&(2 * (frozen - 2)).to_string()));

    window.click("Previous checkpoint");
    let at_checkpoint = status(&mut window);
    assert_eq!(at_checkpoint.checkpoints, [at_checkpoint.now - 1]);
    window.click("Next checkpoint");
    assert_eq!(status(&mut window).now, frozen);

    window.click("Slow");
    window.click("Run the game");
    let before = status(&mut window).now;
    window.0.run_steps(20);
    assert_eq!(status(&mut window).now, before + 10);
    window.click("Reset");
    assert!(status(&mut window).end < 5);
}

#[test]
fn dragging_the_time_bar_freezes_the_game_at_that_moment() {
    let project = Project::empty();
    let mut window = playing(&project);
    let bar = window.rect("Time");
    window.drag(&[bar.right_center() - vec2(9.0, 0.0), bar.center()]);
    let middle = status(&mut window);
    assert!(
        middle.is_frozen && middle.end > 55 && middle.now.abs_diff(middle.end / 2) <= 1,
        "{middle:?}"
    );
}

#[test]
fn the_game_gets_the_pointer_and_the_focus_until_a_click_elsewhere() {
    let project = Project::empty();
    let mut window = playing(&project);
    window.drag(&[pixel(&window, 127, 5)]);
    assert!(window.studio().game.has_focus && window.says("clicked at 127,5"));
    window.click("Clear the log");
    assert!(!window.says("clicked at"));

    window.click("Tests");
    assert!(!window.studio().game.has_focus);
    window.press(Modifiers::COMMAND, Key::Enter);
    assert!(window.studio().game.has_focus);
}

#[test]
fn a_crash_is_logged_and_stays_marked_on_the_bar() {
    let project = Project::empty();
    let mut window = playing(&project);
    window.drag_with(PointerButton::Secondary, Modifiers::NONE, &[pixel(&window, 5, 5)]);
    let crashed = status(&mut window).now;
    window.click("Previous checkpoint");
    assert!(window.says("the wrong button") && status(&mut window).now < crashed);
    assert_eq!(window.studio().game.view().crashes, [crashed]);
}

#[test]
fn outlines_are_drawn_only_when_asked_for() {
    let project = Project::empty();
    let mut window = playing(&project);
    let is_outlined = |window: &mut Window| {
        let pixels: Vec<_> = window.studio().game.view().picture.unwrap().rgb().collect();
        pixels[100 * 128 + 100] != pixels[0]
    };
    assert!(!is_outlined(&mut window));
    window.click("Outlines");
    assert!(is_outlined(&mut window));
}

#[test]
fn picking_goes_to_the_editor_of_what_is_there() {
    let project = Project::empty();
    let mut window = playing(&project);
    window.click("Pick from the game");
    window.drag(&[pixel(&window, 16, 8)]);
    assert_eq!(window.studio().tab, Tab::Map);
    window.drag_with(PointerButton::Primary, Modifiers::ALT, &[pixel(&window, 64, 64)]);
    assert_eq!(window.studio().tab, Tab::Sprites);
    assert!(!window.says("clicked at"));
}

#[test]
fn a_test_is_saved_and_opens_frozen_at_any_frame_and_a_missing_replay_is_told() {
    let project = Project::empty();
    let mut window = playing(&project);
    window.click("Test");
    // It is made a little on each tick.
    window.wait(|window| window.says("Saved the test"));
    assert!(fs::exists(project.path("tests/golden/play_1.png")).unwrap());

    window.studio().game.open_replay(&project.path("tests/play_1.replay"), 7);
    window.0.run_steps(10);
    let opened = status(&mut window);
    assert!(opened.is_frozen && opened.now == 7, "{opened:?}");
    window.click("Reset");
    assert_eq!(window.studio().game.view().replay, None);

    window.studio().game.open_replay(&project.path("tests/gone.replay"), 7);
    window.settle();
    assert!(window.says("gone.replay") && !status(&mut window).is_frozen);
}
