use recre8::host::pack::Pack;
use recre8::*;
use recre8_machine::{Hardware, Input, Machine, Native, PowerOn};

use crate::support::scripted;

fn log_of(update: fn(&mut Context), inputs: &[Input]) -> String {
    let mut machine = Machine::power_on(scripted(update), &PowerOn::default());
    inputs.iter().for_each(|&input| machine.tick(input).unwrap());
    machine.take_log().join(" ")
}

#[test]
fn a_press_happens_once_and_a_menu_press_repeats() {
    let update = |ctx: &mut Context| {
        let answers = [
            ctx.just_pressed(Button::A),
            ctx.pressed_or_repeated(Button::A),
            ctx.just_released(Button::A),
        ];
        for (name, _) in
            ["press", "menu", "release"].into_iter().zip(answers).filter(|answer| answer.1)
        {
            ctx.log(format!("{name}@{}", ctx.frame()));
        }
    };
    let inputs = [&[Input::from(Button::A); 25][..], &[Input::NONE; 2]].concat();
    assert_eq!(log_of(update, &inputs), "press@0 menu@0 menu@18 menu@23 release@25");
}

#[test]
fn each_player_has_a_pad_and_a_diagonal_is_no_faster() {
    let update = |ctx: &mut Context| {
        let lengths = [1, 2, 3, 4].map(|n| ctx.player(n).dpad().length());
        ctx.log(format!("{lengths:.3?}"));
    };
    let input = Input::player(2, Button::Up | Button::Left)
        | Input::player(3, Button::Left | Button::Right);
    assert_eq!(
        log_of(update, &[input | Input::player(4, Button::Down)]),
        "[0.000, 1.000, 0.000, 1.000]"
    );
}

#[test]
fn the_random_numbers_are_pcg32s_for_ever() {
    // PCG32's definition, apart from the crate that the machine uses.
    let increment = 0x0a02_bdbf_7bb3_c0a7_u64 << 1 | 1;
    let step = |state: u64| state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(increment);
    let mut state = step(increment.wrapping_add(7));
    let mut hardware = Hardware::new(&PowerOn { seed: 7, save: Vec::new() });
    for _ in 0..100 {
        let expected = (((state >> 18 ^ state) >> 27) as u32).rotate_right((state >> 59) as u32);
        assert_eq!(Context::new(&mut hardware).random(0..=u32::MAX), expected);
        state = step(state);
    }
}

#[test]
fn the_map_and_the_sheet_ignore_what_is_outside_them() {
    let mut hardware = Hardware::default();
    let mut ctx = Context::new(&mut hardware);
    assert_eq!(ctx.map_layer(0).size(), (128, 64));
    for (x, y) in [(127.9, 63.0), (128.0, 0.0), (-0.5, 0.0), (0.0, 64.0), (f32::NAN, 0.0)] {
        ctx.set_tile(x, y, SpriteId(9));
    }
    assert_eq!(ctx.map_layer(0).tiles().collect::<Vec<_>>(), [(127, 63, SpriteId(9))]);
    ctx.set_sheet_pixel(1, 2, Color::RED);
    ctx.set_sheet_pixel(2, 2, None);
    assert_eq!(
        [1, 2, 3, 128].map(|x| ctx.sheet_pixel(x, 2)),
        [Some(Color::RED), None, Some(Color::BLACK), None]
    );
}

#[test]
fn a_panic_is_a_crash_with_its_frame_place_and_the_log_before_it() {
    let update = |ctx: &mut Context| {
        ctx.log(ctx.frame());
        let _ = ctx.player(1 - ctx.frame() as usize);
    };
    let mut machine = Machine::power_on(scripted(update), &PowerOn::default());
    machine.tick(Input::NONE).unwrap();
    let crash = machine.tick(Input::NONE).unwrap_err();
    assert_eq!(
        (crash.frame, crash.message.as_str()),
        (2, "players are numbered 1 to 4, so there is no 0")
    );
    assert_eq!(crash.place.as_ref().unwrap().file, file!());
    assert_eq!(machine.tick(Input::NONE), Err(crash));
    assert_eq!(machine.take_log(), ["0", "1"]);
}

#[test]
fn a_constructor_that_panics_is_a_crash_at_power_on() {
    let machine = Machine::power_on(Native::new(|| panic!("no game")), &PowerOn::default());
    assert!(machine.crash().unwrap().to_string().starts_with("the cart crashed at power-on, at "));
}

#[test]
fn a_flood_of_logs_keeps_only_the_last_lines() {
    let log = log_of(|ctx| (0..10_000).for_each(|n| ctx.log(n)), &[Input::NONE]);
    assert!(log.starts_with("(9744 earlier lines were dropped) 9744 ") && log.ends_with(" 9999"));
}

#[test]
fn a_cut_or_newer_asset_pack_is_refused() {
    let mut pack = Pack::default();
    pack.flags[3] = 1;
    let mut bytes = pack.encode();
    assert!(Pack::decode(&bytes[..bytes.len() - 1]).unwrap_err().to_string().contains("cut short"));
    bytes[4] = 4;
    assert!(Pack::decode(&bytes).unwrap_err().to_string().contains("update Recre8"));
}
