//! The timeline, and the keys and reloads that move a session along it.

use std::sync::atomic::{AtomicU8, Ordering};

use proptest::prelude::*;
use recre8::*;
use recre8_machine::shell::{Controls, Event, Hotkey, Session};
use recre8_machine::{Input, Native, PowerOn, Program, Timeline};

use crate::support::{scripted, seeded};

/// Changes every part of the machine on each tick, never clears the screen, and panics on `fatal`.
#[derive(Clone, Default)]
struct Churn {
    sum: u32,
    fatal: Option<u32>,
}

impl Game for Churn {
    fn update(&mut self, ctx: &mut Context) {
        assert_ne!(Some(ctx.frame()), self.fatal);
        self.sum += ctx.random(0..9_u32) + u32::from(ctx.pressed_or_repeated(Buttons::ALL));
        ctx.set_sheet_pixel(8 + self.sum % 8, self.sum / 8 % 8, Color::new(self.sum as u8));
        ctx.set_tile(self.sum % 16, self.sum / 16 % 16, SpriteId(self.sum as u8 % 2));
        let ticks: u32 = ctx.load("ticks").unwrap_or(0);
        ctx.save("ticks", &(ticks + 1));
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.map(0, 0);
        gfx.remap(Color::new(self.sum as u8), Color::new(self.sum as u8 / 3));
    }
}

fn churn(fatal: Option<u32>) -> Box<dyn Program> {
    Box::new(Native::new(move || Cart::cloneable(Churn { sum: 0, fatal })))
}

fn played(program: Box<dyn Program>, ticks: u32) -> Session {
    let mut session = Session::new(program, PowerOn::default());
    hold(&mut session, Input::from(Button::Right), ticks);
    session
}

fn hold(session: &mut Session, controls: impl Into<Controls> + Copy, ticks: u32) {
    (0..ticks).for_each(|_| session.tick(controls.into()));
}

fn tap(session: &mut Session, key: Hotkey) -> u32 {
    session.tick(key.into());
    session.tick(Controls::default());
    session.machine().frame()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_seek_lands_where_playing_straight_through_did(
        buttons in prop::collection::vec(0..4_u8, 400), seeks in prop::array::uniform12(0..=400_u32), can_clone: bool,
    ) {
        let program = if can_clone { churn(None) } else { Box::new(Native::new(|| Cart::new(Churn::default()))) };
        let mut timeline = Timeline::new(program, PowerOn::default());
        let state = |timeline: &Timeline| (timeline.machine().picture().hash(), timeline.machine().hardware().save().to_vec());
        let mut states = vec![state(&timeline)];
        for bits in buttons {
            timeline.play(Buttons::from_bits(bits).into());
            states.push(state(&timeline));
        }
        let whole = timeline.past().clone();
        for frame in seeks.into_iter().chain([400]) {
            timeline.seek(frame);
            prop_assert_eq!(&state(&timeline), &states[frame as usize]);
        }
        prop_assert_eq!(timeline.past(), &whole);
    }
}

#[test]
fn rolling_back_finds_a_cart_that_keeps_state_in_a_static() {
    static HIDDEN: AtomicU8 = AtomicU8::new(0);
    struct Leaky;
    impl Game for Leaky {
        fn update(&mut self, _: &mut Context) {}

        fn draw(&self, gfx: &mut Graphics) {
            if gfx.frame() >= 4 {
                gfx.clear(Color::new(HIDDEN.fetch_add(1, Ordering::Relaxed)));
            }
        }
    }
    let twice = |program| Timeline::new(program, PowerOn::default()).play_twice(&[Input::NONE; 9]);
    assert_eq!(twice(Box::new(Native::new(|| Cart::new(Leaky)))), Some(5));
    assert_eq!(twice(churn(Some(7))), None);
}

#[test]
fn the_history_stays_within_its_memory_by_thinning_its_snapshots() {
    let fills_the_save = |ctx: &mut Context| {
        if ctx.frame().is_multiple_of(120) {
            ctx.set_tile(0, 0, SpriteId(1));
            ctx.save("big", &format!("{:60000}", ctx.frame()));
        }
    };
    let mut timeline = Timeline::new(scripted(fills_the_save), PowerOn::default());
    // With no thinning, these 800 snapshots would take over 70 MiB.
    let heap = allocation_counter::measure(|| {
        (0..120 * 800).for_each(|_| timeline.play(Input::NONE));
    });
    assert!((50 << 20..60 << 20).contains(&heap.bytes_max), "{heap:?}");
    let error = timeline.history_bytes() as f64 / heap.bytes_current as f64;
    assert!((0.9..1.1).contains(&error), "the estimate is {error} times the truth");
    timeline.seek(250);
    assert!(timeline.machine().hardware().save().ends_with(b" 240\"\n"));
}

#[test]
fn after_a_rewind_the_recording_holds_the_history_that_was_kept() {
    let mut session = played(churn(None), 130);
    hold(&mut session, Hotkey::Rewind, 30);
    hold(&mut session, Input::from(Button::Up), 25);
    let kept = [[Input::from(Button::Right); 100].as_slice(), &[Button::Up.into(); 25]].concat();
    assert_eq!(session.recording().inputs, kept);

    let mut again = Session::playing(churn(None), session.recording().clone());
    hold(&mut again, Controls::default(), 125);
    assert!(again.take_events().iter().all(|event| *event == Event::Ticked));
    assert_eq!(again.machine().picture(), session.machine().picture());
}

#[test]
fn a_rewind_is_silent_and_the_sound_comes_back_after_it() {
    let hums = |ctx: &mut Context| ctx.play_tone(Tone::new(440.0, 1.0).channel(0));
    let mut session = Session::new(scripted(hums), PowerOn::default());
    session.enable_sound();
    let mut ticks_heard = |controls: Controls, ticks| {
        let is_heard = |_: &u32| {
            session.tick(controls);
            session.samples().iter().any(|&sample| sample != 0)
        };
        (0..ticks).filter(is_heard).count()
    };
    assert_eq!(ticks_heard(Controls::default(), 130), 130);
    assert_eq!(ticks_heard(Hotkey::Rewind.into(), 30), 0);
    assert_eq!(ticks_heard(Controls::default(), 5), 5);
}

#[test]
fn stepping_freezes_and_redoes_what_it_undid() {
    let mut session = played(churn(None), 10);
    let keys = [
        Hotkey::StepBack,
        Hotkey::StepBack,
        Hotkey::StepForward,
        Hotkey::StepForward,
        Hotkey::StepForward,
    ];
    assert_eq!(keys.map(|key| tap(&mut session, key)), [9, 8, 9, 10, 11]);
    assert_eq!(session.recording().inputs[9..], [Button::Right.into(), Input::NONE]);
    assert_eq!(tap(&mut session, Hotkey::Freeze), 13);
}

#[test]
fn the_overlay_key_uncovers_a_frozen_screen_until_time_runs_again() {
    let mut session = played(churn(None), 10);
    let keys = [Hotkey::Freeze, Hotkey::Overlay, Hotkey::StepBack, Hotkey::Freeze, Hotkey::Freeze];
    let covered = keys.map(|key| {
        tap(&mut session, key);
        session.picture() != session.machine().picture()
    });
    assert_eq!(covered, [true, false, false, false, true]);
}

#[test]
fn slow_motion_loses_no_tap_and_fast_forward_runs_four_ticks_in_one() {
    let mut session = played(churn(None), 0);
    hold(&mut session, Hotkey::FastForward, 5);
    assert_eq!(session.machine().frame(), 20);
    tap(&mut session, Hotkey::Slow);
    let start = tap(&mut session, Hotkey::Slow);
    for _ in 0..8 {
        hold(&mut session, Input::from(Button::A), 1);
        hold(&mut session, Input::NONE, 8);
    }
    let inputs = &session.recording().inputs[start as usize..];
    assert_eq!(
        (inputs.len(), inputs.iter().filter(|&&input| input != Input::NONE).count()),
        (18, 8)
    );
}

#[test]
fn a_step_back_leaves_the_error_screen_for_the_frame_before() {
    let mut session = played(churn(Some(50)), 60);
    assert_eq!(tap(&mut session, Hotkey::StepBack), 50);
    assert_eq!(session.machine().crash(), None);
    assert_eq!(session.machine().picture(), played(churn(None), 50).picture());
}

#[test]
fn a_reload_resumes_on_the_same_frame_and_stays_frozen() {
    let mut session = played(scripted(|_| {}), 200);
    tap(&mut session, Hotkey::Freeze);
    session.reload(churn(None));
    hold(&mut session, Controls::default(), 5);
    assert_eq!(session.take_events().last(), Some(&Event::Resumed(200)));
    assert_eq!(session.machine().picture(), played(churn(None), 200).picture());
}

#[test]
fn reloading_at_once_loses_no_tick_and_no_sample() {
    let hum = || {
        scripted(|ctx| {
            if ctx.frame() == 0 {
                ctx.play_tone(recre8::Tone::new(333.0, 2.0));
            }
        })
    };
    let heard = |reloads: bool| {
        let mut session = Session::new(hum(), PowerOn::default());
        session.enable_sound();
        let mut samples = Vec::new();
        for _ in 0..30 {
            if reloads {
                session.reload_at_once(hum(), || true);
            }
            session.tick(Controls::default());
            samples.extend_from_slice(session.samples());
        }
        samples
    };
    assert!(heard(false).iter().any(|&sample| sample != 0) && heard(true) == heard(false));
}

#[test]
fn a_build_that_crashes_on_the_way_costs_neither_the_moment_nor_the_save() {
    let mut session = played(churn(None), 200);
    let save = session.save().to_vec();
    session.reload(churn(Some(20)));
    hold(&mut session, Controls::default(), 5);
    assert_eq!((session.machine().crash().unwrap().frame, session.save()), (21, &save[..]));
    session.reload(churn(None));
    session.tick(Controls::default());
    assert_eq!(session.machine().frame(), 200);
}

#[test]
fn a_long_catch_up_shows_progress_and_can_be_cancelled() {
    let mut session = played(churn(None), 200);
    let before = session.picture();
    session.reload(churn(None));
    session.tick_while(Controls::default(), || false);
    assert_eq!(session.picture(), before);
    (0..29).for_each(|_| session.tick_while(Controls::default(), || false));
    assert!(session.is_catching_up() && session.picture() != before);
    assert_eq!(tap(&mut session, Hotkey::Pause), 30);
    assert_eq!(tap(&mut session, Hotkey::Reset), 1);
}

#[test]
fn a_build_that_crashes_at_power_on_costs_no_recording_even_if_rewind_is_held() {
    let mut session = played(churn(None), 100);
    let (inputs, save) = (session.recording().inputs.clone(), session.save().to_vec());
    session.reload(Box::new(Native::new(|| panic!("no game"))));
    session.take_events();
    hold(&mut session, Hotkey::Rewind, 5);
    assert_eq!((session.take_events(), session.recording_to_keep().inputs), (vec![], inputs));
    session.reload(scripted(|_| {}));
    session.tick(Controls::default());
    assert_eq!((session.machine().frame(), session.save()), (100, &save[..]));
}

#[test]
fn a_tick_that_crashes_keeps_no_half_made_save() {
    let saves_then_crashes = |ctx: &mut Context| {
        let frame = ctx.frame();
        ctx.save("frame", &frame);
        assert!(frame < 3);
    };
    assert!(played(scripted(saves_then_crashes), 9).save().ends_with(b"\t2\n"));
}
