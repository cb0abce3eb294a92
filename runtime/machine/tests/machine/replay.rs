use proptest::prelude::*;
use recre8::{Button, Buttons};
use recre8_machine::replay::{CartName, Check, MAX_CHECKS, Replay};
use recre8_machine::{Input, PowerOn, ScreenHash};

use crate::support::seeded;

const SAMPLE: &str = "# a comment\nversion 1\nseed 7\nsave 00ff\n2 right  # held\n1\n1 left 2:up 4:a\nscreen the_gap\n";

#[test]
fn a_replay_reads_as_it_is_typed() {
    let replay: Replay = SAMPLE.parse().unwrap();
    assert_eq!(replay.start, PowerOn { seed: 7, save: vec![0, 255] });
    let last =
        Input::from(Button::Left) | Input::player(2, Button::Up) | Input::player(4, Button::A);
    assert_eq!(replay.inputs, [Button::Right.into(), Button::Right.into(), Input::NONE, last]);
    assert_eq!(replay.marks_at(4)[0].check, Check::Screen("the_gap".into()));
    assert_eq!("".parse(), Ok(Replay::default()));
}

#[test]
fn case_spacing_a_bom_and_line_ends_do_not_matter() {
    let messy =
        SAMPLE.to_uppercase().replace(' ', " \t\u{a0}").replace(':', " : ").replace('\n', " \r\n ");
    assert_eq!(format!("\u{feff}{messy}").parse::<Replay>(), SAMPLE.parse());
}

#[test]
fn a_wrong_line_is_named_with_its_cause() {
    for (text, cause) in [
        ("5 jump", "`jump` is not a button"),
        ("5 5:a", "`5:a` names no player"),
        ("right 5", "`right` starts no line"),
        ("-5 a", "`-5` starts no line"),
        ("1.5 a", "`1.5` is not a count"),
        ("99999999999999999999999", "24 hours"),
        ("5184000", "24 hours"),
        ("seed 1", "move it above"),
        ("version 3", "update Recre8"),
        ("screen ../x", "can't name a golden"),
        ("1 at 128,0", "from 0,0 to 127,127"),
        ("1 type Zoë", "text in quotes"),
        ("1 type \"Zoë", "not closed"),
        ("resume [1]", "move it above"),
        ("hash xyz", "16 hex digits"),
    ] {
        let error = format!("1 a\n\n{text}").parse::<Replay>().unwrap_err().to_string();
        assert!(error.starts_with("line 3: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_replay_of_endless_checks_is_refused_before_it_fills_the_memory() {
    let error = "screen a\n".repeat(MAX_CHECKS * 2).parse::<Replay>().unwrap_err();
    assert_eq!(error.line, MAX_CHECKS + 1);
}

#[test]
fn a_recording_names_its_cart_where_an_older_reader_sees_a_comment() {
    let mut replay: Replay = "3 a".parse().unwrap();
    replay.cart = Some(CartName::new("id-1", "A \"#1\"\ngame"));
    let text = replay.to_string();
    assert!(text.starts_with("version 1 # cart \"id-1\" ") && text.lines().count() == 3, "{text}");
    let read: Replay = text.parse().unwrap();
    assert_eq!((read.other_cart("id-1"), read.other_cart("id-2")), (None, replay.cart.as_ref()));
}

#[test]
fn comments_keep_their_places_when_a_replay_is_written_again() {
    let text = "# why\nversion 1\nseed 0\n2 a\n# the gap\nscreen gap\n# on\n3 b\n";
    let (replay, comments) = Replay::parse_with_comments(text).unwrap();
    assert_eq!(replay.to_string_with(&comments), text);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back(seed: u64, save: Vec<u8>, runs: Vec<([u8; 4], u8, Option<u64>)>) {
        let mut replay = Replay::new(PowerOn { seed, save });
        for (bits, count, hash) in runs {
            replay.inputs.extend(vec![Input(bits.map(Buttons::from_bits)); usize::from(count % 4)]);
            hash.into_iter().for_each(|hash| replay.mark(Check::Hash(ScreenHash(hash))));
        }
        let mut read: Replay = replay.to_string().parse().unwrap();
        read.marks.iter_mut().for_each(|mark| mark.line = 0);
        prop_assert_eq!(read, replay);
    }

    #[test]
    fn a_cut_and_altered_replay_reads_or_names_a_real_line(cut in 0..SAMPLE.len(), at in 0..SAMPLE.len(), junk in ".{0,6}") {
        let text = format!("{}{junk}{}", &SAMPLE[..cut], &SAMPLE[at..]);
        if let Err(error) = text.parse::<Replay>() {
            prop_assert!((1..=text.lines().count()).contains(&error.line));
        }
    }
}
