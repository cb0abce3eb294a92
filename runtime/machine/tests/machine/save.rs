use std::collections::BTreeMap;

use recre8::*;
use recre8_machine::saves::{Entry, Keeper, Owner, Store, seal};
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

#[test]
fn the_sdks_own_values_come_back() {
    let mut hardware = Hardware::default();
    let place = (vec2(1.5, -2.0), Rect::new(1.0, 2.0, 3.0, 4.5), Body::new(0.5, 9.0));
    let value = (place, Color::RED, SpriteId(200));
    assert!(Context::new(&mut hardware).save("v", &value));
    assert_eq!(
        hardware.save(),
        b"version 1\n\"v\"\t[[[1.5,-2.0],[1.0,2.0,3.0,4.5],[0.5,9.0]],8,200]\n"
    );
    assert_eq!(Context::new(&mut hardware).load("v"), Some(value));
}

#[test]
fn a_value_that_would_load_as_another_is_refused() {
    let mut hardware = Hardware::default();
    let mut ctx = Context::new(&mut hardware);
    assert!(ctx.save("kept", &(Some(1.5), None::<f32>, Some(Some(0)), Some([None::<u8>]), ())));
    assert!(!ctx.save("nan", &Some(f32::NAN)));
    assert!(!ctx.save("deep", &vec![(1, Ok::<_, u8>(Some(f64::INFINITY)))]));
    assert!(!ctx.save("nested", &Some(None::<u8>)));
    assert_eq!(hardware.save(), b"version 1\n\"kept\"\t[1.5,null,0,[null],null]\n");
}

#[test]
fn a_save_in_any_order_is_read_and_can_be_filled_to_its_last_byte() {
    let save = "version 1\n\"c\"\t3\n\"a\"\t1\n\"c\"\t4\n\"b\"\t2".into();
    let mut hardware = Hardware::new(&PowerOn { seed: 0, save });
    let mut ctx = Context::new(&mut hardware);
    assert_eq!(["a", "b", "c", "d"].map(|name| ctx.load(name)), [Some(1), Some(2), Some(3), None]);
    ctx.forget("a");
    let room = MAX_SAVE_BYTES - "version 1\n\"b\"\t\"\"\n\"c\"\t3\n".len();
    assert_eq!([room + 1, room].map(|size| ctx.save("b", &"x".repeat(size))), [false, true]);
    assert_eq!(hardware.save().len(), MAX_SAVE_BYTES);
}

/// A store that refuses to write one entry.
struct Refusing<'a>(&'a mut BTreeMap<Entry, Vec<u8>>, Entry);

impl Store for Refusing<'_> {
    fn read(&self, _: &str, entry: Entry) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.get(&entry).cloned())
    }

    fn write(&mut self, _: &str, entry: Entry, bytes: &[u8]) -> Result<(), String> {
        if entry == self.1 {
            return Err("refused".into());
        }
        self.0.insert(entry, bytes.into());
        Ok(())
    }

    fn move_save(&mut self, _: &str, _: Entry) -> Result<(), String> {
        Err("refused".into())
    }

    fn name(&self, _: &str, entry: Entry) -> String {
        format!("{entry:?}")
    }
}

#[test]
fn a_write_that_keeps_failing_sets_the_old_save_aside_only_once() {
    let mut entries = BTreeMap::from([(Entry::Save, seal(b"old"))]);
    let owner = Some(Owner::new("Summit", ""));
    let mut keeper = Keeper::open(Refusing(&mut entries, Entry::Owner), "id", owner).unwrap();
    for _ in 0..3 {
        keeper.write(b"new").unwrap_err();
    }
    assert_eq!(entries, [(Entry::Save, seal(b"old")), (Entry::Kept(1), seal(b"old"))].into());
}

#[test]
fn a_restore_that_keeps_failing_sets_the_old_save_aside_only_once() {
    let mut entries = BTreeMap::from([(Entry::Save, seal(b"old"))]);
    let mut keeper = Keeper::open(Refusing(&mut entries, Entry::Save), "id", None).unwrap();
    for _ in 0..3 {
        keeper.replace(b"restored").unwrap_err();
    }
    assert_eq!(entries, [(Entry::Save, seal(b"old")), (Entry::Kept(1), seal(b"old"))].into());
}
