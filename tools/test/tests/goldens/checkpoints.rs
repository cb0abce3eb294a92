//! Tests that start from a checkpoint.

use std::fs;

use recre8::*;
use recre8_machine::Native;
use recre8_test::*;

/// A goes to the next room, whose number is its colour.
#[derive(Clone, Default)]
struct Rooms(u8);

impl Game for Rooms {
    fn boot(&mut self, ctx: &mut Context) {
        self.0 = ctx.resumed().unwrap_or(0);
    }

    fn update(&mut self, ctx: &mut Context) {
        if ctx.just_pressed(Button::A) {
            self.0 += 1;
            ctx.checkpoint(&self.0);
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::new(self.0));
    }
}

fn cart() -> Cart {
    Cart::cloneable(Rooms::default())
}

#[test]
fn a_console_starts_from_a_value_and_tells_the_last_checkpoint() {
    let mut console = Console::resume(Rooms::default(), &7);
    assert_eq!(console.wait(1).last_checkpoint::<u8>(), None);
    assert_eq!(console.tap(Button::A).last_checkpoint(), Some(8));
}

#[test]
#[should_panic(expected = "did not resume")]
fn a_console_refuses_to_play_on_from_a_value_that_the_game_ignored() {
    Console::resume(Rooms::default(), "cellar").wait(1);
}

#[test]
#[should_panic(expected = "start with `Console::boot_for_replay`")]
fn a_replay_that_resumes_is_played_only_from_its_checkpoint() {
    let replay = "resume 7\n1 a";
    assert_eq!(Console::boot_for_replay(Rooms::default(), replay).play(replay).game().0, 8);
    Console::boot(Rooms::default()).play(replay);
}

#[test]
fn a_rollback_check_starts_from_the_replays_checkpoint() {
    let hash = Console::resume(Rooms::default(), &7).wait(1).picture().hash();
    let check =
        |room| check_rollback(cart, &format!("resume {room}\n60\nhash {hash}").parse().unwrap());
    assert_eq!((check(7), check(6)), (Ok(()), Err(Unrepeatable::Recording(60))));
}

#[test]
fn a_replay_whose_checkpoint_is_ignored_fails_and_is_never_blessed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, goldens) = (folder.path().join("a.replay"), Goldens::new(&folder, Mode::Bless));
    let bless = |text: &str| {
        fs::write(&path, text).unwrap();
        check_replay(Native::new(cart), &path, &goldens, |_| {})
    };
    for ticks in ["", "1", "screen early\n30"] {
        let failure = bless(&format!("resume [7]\n{ticks}")).unwrap_err().to_string();
        assert!(failure.contains("did not resume"), "{failure}");
        assert!(!folder.path().join("tests/golden").exists());
    }
    bless("resume 7\n1").unwrap();
    assert!(folder.path().join("tests/golden/a.png").exists());
}
