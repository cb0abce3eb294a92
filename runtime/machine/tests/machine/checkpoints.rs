//! Reloading, rewinding and making tests, in a game that makes checkpoints.

use std::cell::Cell;
use std::rc::Rc;

use recre8::*;
use recre8_machine::replay::Replay;
use recre8_machine::shell::{Controls, Event, Hotkey, Session};
use recre8_machine::{Input, Native, PowerOn, Program, Rerun};

/// The hero walks right through rooms 100 wide, each of a random colour. A press of A is a jump.
#[derive(Clone, Default)]
struct Rooms {
    build: Build,
    room: u32,
    shade: u8,
    entered_at: u32,
    x: u32,
    jumps: u32,
}

#[derive(Clone, Default)]
struct Build {
    slowness: u32,
    makes_none: bool,
    has_new_type: bool,
    fatal: Option<u32>,
    ticks_run: Rc<Cell<u32>>,
}

impl Rooms {
    fn enter(&mut self, room: u32, ctx: &mut Context) {
        ctx.save("furthest", &room);
        match self.build {
            Build { makes_none: true, .. } => {}
            Build { has_new_type: true, .. } => ctx.checkpoint("a name"),
            _ => ctx.checkpoint(&(room, self.jumps)),
        }
        (self.room, self.x, self.shade, self.entered_at) =
            (room, 0, ctx.random(0..16), ctx.frame());
    }
}

impl Game for Rooms {
    fn boot(&mut self, ctx: &mut Context) {
        if self.build.has_new_type {
            assert_eq!(ctx.resumed::<String>(), None);
        } else if let Some((room, jumps)) = ctx.resumed() {
            assert_eq!(ctx.load("furthest"), Some(room));
            self.jumps = jumps;
            self.enter(room, ctx);
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        self.build.ticks_run.update(|ticks| ticks + 1);
        assert_ne!(Some(ctx.frame()), self.build.fatal);
        if self.x > 1 {
            assert_eq!(ctx.resumed::<(u32, u32)>(), None);
        }
        self.jumps += u32::from(ctx.just_pressed(Button::A));
        if ctx.is_down(Button::Right) && ctx.frame().is_multiple_of(1 + self.build.slowness) {
            self.x += 1;
        }
        if self.x == 100 {
            self.enter(self.room + 1, ctx);
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::new(self.shade));
        let Self { room, x, entered_at, jumps, .. } = self;
        gfx.print(
            format_args!("{entered_at} {jumps} {}", gfx.frame()),
            0,
            9,
            Color::new(self.shade + 1),
        );
        gfx.set_pixel(0, 0, Color::new(*room as u8));
        gfx.set_pixel(*x, 1, Color::new(self.shade + 1));
    }
}

fn program(build: Build) -> Box<dyn Program> {
    Box::new(Native::new(move || {
        Cart::cloneable(Rooms { build: build.clone(), ..Rooms::default() })
    }))
}

fn slower() -> Build {
    Build { slowness: 1, ..Build::default() }
}

/// Frozen after so many ticks of running right with A held.
fn frozen_at(ticks: u32, build: Build) -> Session {
    let mut session = Session::new(program(build), PowerOn { seed: 5, save: Vec::new() });
    (0..ticks).for_each(|_| session.tick(Input::from(Button::Right | Button::A).into()));
    tap(&mut session, Hotkey::Freeze);
    session.take_events();
    session
}

/// Returns the frame, and the room and the hero's place as they are drawn.
fn seen(session: &Session) -> (u32, u8, usize) {
    let mut hardware = session.machine().hardware().clone();
    let pixels = *hardware.pixels();
    let x = pixels[128..256].iter().position(|&pixel| pixel != pixels[255]).unwrap();
    (Context::new(&mut hardware).frame(), pixels[0], x)
}

fn tap(session: &mut Session, key: Hotkey) -> (u32, u8, usize) {
    session.tick(key.into());
    session.tick(Controls::default());
    seen(session)
}

fn reload(session: &mut Session, build: Build) -> Vec<Event> {
    session.reload(program(build));
    session.tick(Controls::default());
    session.take_events()
}

fn played_out(replay: &Replay, build: Build) -> Rerun {
    let mut rerun = Rerun::of(program(build), &replay.to_string().parse().unwrap());
    while rerun.step() {}
    rerun
}

#[test]
fn the_same_build_resumes_to_the_very_same_picture() {
    let mut session = frozen_at(440, Build::default());
    let before = session.machine().picture();
    assert_eq!(reload(&mut session, Build::default()).last(), Some(&Event::Resumed(440)));
    assert_eq!((session.machine().picture(), session.machine().frame()), (before, 40));
}

#[test]
fn new_tuning_keeps_the_room_and_plays_only_the_ticks_since_it_was_entered() {
    for rooms in [4, 300] {
        let (mut session, build) = (frozen_at(100 * rooms + 40, Build::default()), slower());
        reload(&mut session, build.clone());
        assert_eq!(
            (seen(&session), build.ticks_run.get()),
            ((100 * rooms + 40, rooms as u8 % 16, 20), 40)
        );
    }
}

#[test]
fn a_checkpoint_that_only_a_catch_up_has_made_does_not_move_the_next_reload() {
    let mut session = frozen_at(350, slower());
    reload(&mut session, Build::default());
    assert_eq!(seen(&session), (350, 2, 51));
    reload(&mut session, slower());
    assert_eq!(seen(&session), (350, 1, 75));
}

#[test]
fn the_play_before_the_checkpoint_is_handed_over_once_and_stays_available() {
    let mut session = frozen_at(440, Build::default());
    let whole = session.recording().inputs.clone();
    assert!(
        matches!(&reload(&mut session, slower())[0], Event::StartMoved(before) if before.inputs == whole)
    );
    assert_eq!(reload(&mut session, slower()), [Event::Resumed(440)]);
    assert_eq!((session.whole_play().inputs, session.whole_play().checkpoint), (whole, None));
    let again = played_out(&session.recording_to_keep(), slower());
    assert_eq!(again.machine().picture(), session.machine().picture());
}

#[test]
fn a_test_of_this_room_starts_from_its_checkpoint() {
    let mut session = frozen_at(440, Build::default());
    let replay = session.play_since_checkpoint();
    assert!(
        replay
            .to_string()
            .ends_with("resume [4,1]\nframe 400\ndraws 3\nheld right a\n40 right a\n"),
        "{replay}"
    );
    assert_eq!(
        played_out(&replay, Build::default()).machine().picture(),
        session.machine().picture()
    );
}

#[test]
fn a_checkpoint_of_a_type_that_has_changed_is_left_for_the_whole_play() {
    let mut session = frozen_at(440, Build::default());
    let events = reload(&mut session, Build { has_new_type: true, ..Build::default() });
    assert_eq!(
        (events, seen(&session)),
        (vec![Event::CheckpointIgnored, Event::Resumed(440)], (440, 4, 40))
    );
}

#[test]
fn a_game_with_no_checkpoints_is_told_the_first_frame_that_differs() {
    let plain = Build { makes_none: true, ..Build::default() };
    let mut session = frozen_at(440, plain.clone());
    assert_eq!(reload(&mut session, plain.clone()), [Event::Resumed(440)]);
    let events = reload(&mut session, Build { slowness: 1, ..plain });
    assert_eq!(
        (events, seen(&session)),
        (vec![Event::LooksDifferent(2), Event::Resumed(440)], (440, 2, 20))
    );
}

#[test]
fn the_keys_go_from_checkpoint_to_checkpoint_in_any_build() {
    use Hotkey::{NextCheckpoint as Next, PreviousCheckpoint as Previous};

    for is_reloaded in [false, true] {
        let mut session = frozen_at(240, Build::default());
        if is_reloaded {
            reload(&mut session, slower());
        }
        let places = [Previous, Previous, Previous, Previous, Next, Next, Next]
            .map(|key| tap(&mut session, key));
        let places = places.map(|(frame, room, _)| (frame, room));
        assert_eq!(places, [(201, 2), (101, 1), (1, 0), (1, 0), (101, 1), (201, 2), (240, 2)]);
    }
}

#[test]
fn a_replay_can_be_joined_at_any_frame_or_at_its_next_checkpoint() {
    let mut session = Session::playing(program(Build::default()), "350 right".parse().unwrap());
    assert_eq!(tap(&mut session, Hotkey::NextCheckpoint), (101, 1, 1));
    session.seek(320);
    session.tick(Controls::default());
    assert_eq!((seen(&session), session.is_playing_back()), ((320, 3, 20), true));
}

#[test]
fn stepping_back_goes_on_past_the_checkpoint_that_a_reload_resumed_from() {
    let mut session = frozen_at(202, Build::default());
    reload(&mut session, Build::default());
    let steps = [(); 3].map(|()| tap(&mut session, Hotkey::StepBack));
    assert_eq!(steps, [(201, 2, 1), (200, 2, 0), (199, 1, 99)]);
}

#[test]
fn a_step_back_from_a_reloads_crash_does_not_forget_the_frame_to_return_to() {
    let mut session = frozen_at(440, Build::default());
    reload(&mut session, Build { fatal: Some(410), ..Build::default() });
    assert_eq!(tap(&mut session, Hotkey::StepBack), (410, 4, 10));
    assert_eq!(reload(&mut session, Build::default()).last(), Some(&Event::Resumed(440)));
}

#[test]
fn during_a_catch_up_a_test_or_a_gif_is_of_the_play_that_is_being_caught_up_with() {
    let mut session = frozen_at(440, Build::default());
    let picture = session.machine().picture();
    session.reload(program(Build::default()));
    session.tick_while(Controls::default(), || false);
    assert!(session.is_catching_up());
    assert_eq!(
        (session.play_since_checkpoint().inputs.len(), session.whole_play().inputs.len()),
        (40, 440)
    );
    let mut rerun = session.rerun(program(Build::default()), 10);
    while rerun.step() {}
    assert_eq!(rerun.machine().picture(), picture);
}

#[test]
fn after_the_first_step_back_none_has_to_wait_for_more_than_one_tick() {
    let build = Build::default();
    let mut session = frozen_at(500, build.clone());
    // Each of the console's ticks has time for three of the game's.
    let mut tick = |controls: Controls| {
        let limit = build.ticks_run.get() + 3;
        session.tick_while(controls, || build.ticks_run.get() < limit);
        (session.machine().frame(), session.is_catching_up())
    };
    tick(Hotkey::StepBack.into());
    while tick(Controls::default()).1 {}
    for frame in (100..499).rev() {
        assert_eq!(tick(Hotkey::StepBack.into()), (frame, false));
        assert_eq!(tick(Controls::default()), (frame, false));
    }
}

#[test]
fn a_checkpoint_that_cannot_be_kept_says_why() {
    let too_much = |ctx: &mut Context| {
        ctx.checkpoint(&f32::NAN);
        ctx.checkpoint(&"x".repeat(20_000));
    };
    let mut machine =
        recre8_machine::Machine::power_on(crate::support::scripted(too_much), &PowerOn::default());
    machine.tick(Input::NONE).unwrap();
    let log = machine.take_log();
    assert!(log[0].contains("finite") && log[1].contains("over 16 KiB"), "{log:?}");
    assert_eq!(machine.hardware().last_checkpoint(), None);
}
