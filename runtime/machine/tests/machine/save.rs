use recre8::*;
use recre8_machine::{Hardware, PowerOn};

#[test]
fn values_come_back_by_name_and_type_after_a_power_cycle() {
    let mut hardware = Hardware::default();
    let mut ctx = Context::new(&mut hardware);
    assert!(ctx.save("best", &1_u32) && ctx.save("best", &70_000_u32) && ctx.save("be", &0.1_f32));
    assert!(
        ctx.save("odd\t\"name\"\n", &("a\nb".to_owned(), [true, false])) && ctx.save("gone", &1)
    );
    ctx.forget("gone");
    assert!(!ctx.save("be", &f32::INFINITY));

    let mut hardware = Hardware::new(&PowerOn { seed: 0, save: hardware.save().into() });
    let ctx = Context::new(&mut hardware);
    assert_eq!(
        (ctx.load("best"), ctx.load("be"), ctx.load::<u8>("gone")),
        (Some(70_000_u32), Some(0.1_f32), None)
    );
    assert_eq!(ctx.load("odd\t\"name\"\n"), Some(("a\nb".to_owned(), [true, false])));
    assert_eq!((ctx.load::<u8>("best"), ctx.load::<String>("best")), (None, None));
}

#[test]
fn a_save_past_the_limit_or_over_a_newer_one_changes_nothing() {
    for (start, value) in
        [("version 1\n\"a\"\t1\n", "x".repeat(MAX_SAVE_BYTES)), ("version 2\n?", String::new())]
    {
        let mut hardware = Hardware::new(&PowerOn { seed: 0, save: start.into() });
        assert!(!Context::new(&mut hardware).save("b", &value));
        assert_eq!(hardware.save(), start.as_bytes());
    }
}
