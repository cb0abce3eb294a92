//! Plays to the winning screen, with one of the game's own bots on player 1's pad. After a change
//! to the rules, make the replay again:
//!
//! `cargo run -p recre8-tanks --example tanks_win > carts/tanks/tests/win.replay`

use recre8::*;
use recre8_test::Recorder;
use tanks::{Bot, Phase, Skill, Tanks};

fn main() {
    let replay = (0..31).find_map(try_to_win).expect("an ace beats three rookies some of the time");
    print!("# Written by examples/tanks_win.rs\n{replay}");
}

fn try_to_win(luck: u32) -> Option<String> {
    let mut recorder = Recorder::boot(Tanks::default());
    recorder.hold(Buttons::NONE, 18).screen("title");
    // One press joins, and the next starts.
    recorder.hold(Button::A, 1).hold(Buttons::NONE, 1).hold(Button::A, 1);
    let mut bot = Bot::new(0, Skill::Ace, luck);
    loop {
        let battle = recorder.game().battle.clone()?;
        let round = battle.flags.iter().sum::<u32>() + 1;
        let mut held = Buttons::NONE;
        match (battle.phase, battle.phase_time.ticks()) {
            (Phase::Ready, 50) if round == 1 => _ = recorder.screen("ready"),
            (Phase::Ready, _) => bot = Bot::new(0, Skill::Ace, luck),
            (Phase::Fight, ticks) => {
                if ticks >= 300 && round <= 4 {
                    recorder.screen(&format!("round_{round}"));
                }
                held = bot.buttons(&battle.round);
            }
            (Phase::Scored(_), 8) => _ = recorder.screen("flag"),
            (Phase::Scored(_), _) => {}
            // A lost round on the way lets the replay visit all four fields.
            (Phase::Won(0), _) if round > 4 => {
                return Some(recorder.hold(Buttons::NONE, 70).screen("won").sound("win").replay());
            }
            (Phase::Won(_), _) => return None,
        }
        recorder.hold(held, 1);
    }
}
