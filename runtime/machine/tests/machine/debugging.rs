//! Logs from anywhere, watches, shapes, and where a panic is placed.

use recre8::*;
use recre8_machine::shell::{Controls, Hotkey, Session};
use recre8_machine::{Input, Machine, Native, PowerOn, SIDE};

use crate::support::scripted;

#[derive(Clone, Default)]
struct Noisy {
    x: f32,
}

impl Game for Noisy {
    fn boot(&mut self, _: &mut Context) {
        debug::log("booting");
    }

    fn update(&mut self, ctx: &mut Context) {
        self.x += 1.0;
        debug::log("before");
        ctx.log("between");
        debug::outline(Rect::new(100.0 + self.x, 40.0, 4.0, 4.0), Color::RED);
        debug::watch("x", self.x);
    }

    fn draw(&self, gfx: &mut Graphics) {
        debug::log("drawing");
        gfx.camera(100, 0);
        gfx.clear(Color::BLACK);
        gfx.camera(0, 0);
    }
}

fn noisy() -> Box<Native> {
    Box::new(Native::new(|| Cart::cloneable(Noisy::default())))
}

#[test]
fn a_line_can_be_logged_from_anywhere_in_order_and_with_its_frame() {
    let mut machine = Machine::power_on(noisy(), &PowerOn::default());
    machine.tick(Input::NONE).unwrap();
    assert_eq!(
        machine.take_log(),
        ["frame 0: booting", "frame 1: before", "between", "frame 1: drawing"]
    );
}

#[test]
fn shapes_and_watches_follow_the_frame_on_screen_and_never_touch_the_carts_pixels() {
    let mut session = Session::new(noisy(), PowerOn::default());
    (0..10).for_each(|_| session.tick(Controls::default()));
    assert_eq!(session.picture(), Default::default());

    let mut after = |key: Hotkey| {
        session.tick(key.into());
        session.tick(Controls::default());
        assert_eq!(session.machine().picture(), Default::default());
        session.picture().pixels().map(|pixel| pixel % 16)
    };
    let box_left = |pixels: &[u8]| {
        pixels[40 * SIDE..][..SIDE].iter().position(|&pixel| pixel == Color::RED.index())
    };
    let watch = |pixels: &[u8]| pixels[103 * SIDE..110 * SIDE].to_vec();
    let (frozen, back) = (after(Hotkey::Freeze), after(Hotkey::StepBack));
    assert_eq!((box_left(&frozen), box_left(&back)), (Some(10), Some(9)));
    assert_ne!(watch(&frozen), watch(&back));

    let moved = after(Hotkey::MoveOverlay);
    assert!(moved[64 * SIDE..].iter().all(|&pixel| pixel == 0) && moved[SIDE] != 0);
}

#[test]
fn a_panic_inside_std_is_placed_at_the_carts_own_line() {
    const LINE: u32 = line!() + 3;
    #[inline(never)]
    fn drain_too_much() {
        vec![1, 2].drain(std::hint::black_box(5)..);
    }
    let mut machine = Machine::power_on(scripted(|_| drain_too_much()), &PowerOn::default());
    let crash = machine.tick(Input::NONE).unwrap_err();
    let place = crash.place.as_ref().unwrap();
    assert!(place.file.ends_with("debugging.rs") && place.line == LINE, "{crash}");
}
