use recre8::{Button, Color};
use recre8_machine::{Input, Machine, PowerOn, SIDE};
use recre8_sandbox::{Sandbox, WasmCart};

use crate::{boot, cart, import};

const ABI_PAGE: &str = include_str!("../../../../docs/abi.md");

#[test]
fn the_wat_cart_in_the_docs_plays() {
    let wat = ABI_PAGE.split("```wat\n").nth(1).unwrap().split("```").next().unwrap();
    let mut machine = boot(&wat::parse_str(wat).unwrap());
    (0..10).for_each(|_| machine.tick(Button::Right.into()).unwrap());
    let row = &machine.hardware().pixels()[60 * SIDE..][..SIDE];
    assert_eq!(row.iter().position(|&pixel| pixel == Color::YELLOW.index()), Some(10));
    assert_eq!(machine.take_log(), ["hello"]);
}

type Text = &'static str;
/// A name, its arguments and their types, its result if it has one, and its lines of docs.
type Call = (Text, &'static [(Text, Text)], &'static [Text], &'static [Text]);

macro_rules! signatures {
    ($($group:ident { $($(#[doc = $doc:literal])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)* })*) => {
        const CALLS: &[Call] = &[
            $($((stringify!($name), &[$((stringify!($arg), stringify!($type))),*], &[$(stringify!($result))?], &[$($doc),*]),)*)*
        ];
    };
}
recre8::host_calls!(signatures);

/// The page's table, as the list of calls would write it.
fn table_of_calls() -> String {
    let row = |(name, arguments, result, doc): &Call| {
        let typed = |(name, kind): &(&str, &str)| match *kind {
            "f64" => format!("{name}: f64"),
            "u32" | "i32" => format!("{name}: i32"),
            _ => format!("{name}: slice"),
        };
        let arguments = arguments.iter().map(typed).collect::<Vec<_>>().join(", ");
        let result = if result.is_empty() { "" } else { " -> i32" };
        format!("| `host_{name}({arguments}){result}` |{} |\n", doc.concat())
    };
    CALLS.iter().map(row).collect()
}

#[test]
fn the_docs_list_every_call_as_it_is_declared() {
    let table = table_of_calls();
    assert!(ABI_PAGE.contains(&table), "the table in docs/abi.md should be:\n{table}");
}

#[test]
fn every_released_call_keeps_its_signature() {
    let releases = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures"));
    let folders = releases.unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let imports: String = folders
        .map(|folder| std::fs::read_to_string(folder.join("host-calls.wat")).unwrap())
        .collect();
    assert!(imports.lines().count() >= 44);
    for import in imports.lines() {
        let plays = WasmCart::load(&cart(import, "")).is_ok_and(|cart| {
            Machine::power_on(Sandbox::new(&cart), &PowerOn::default()).tick(Input::NONE).is_ok()
        });
        assert!(plays, "released carts need {import}; put it back, and add a new call beside it");
    }
}

#[test]
fn no_call_panics_whatever_its_numbers() {
    for (name, arguments, result, _) in CALLS {
        for (integer, float) in
            [("-1", "nan"), ("0x7fffffff", "inf"), ("0x80000000", "-1e300"), ("3", "5")]
        {
            let (mut signature, mut call) = (String::new(), format!("(call ${name}"));
            for (_, kind) in *arguments {
                let (kind, value) = match *kind {
                    "f64" => ("f64", float),
                    "u32" | "i32" => ("i32", integer),
                    _ => ("i64", "0x500000000"),
                };
                signature += &format!("(param {kind})");
                call += &format!(" ({kind}.const {value})");
            }
            let (returns, drops) =
                if result.is_empty() { ("", "") } else { ("(result i32)", "drop") };
            let mut machine =
                boot(&cart(&import(name, &(signature + returns)), &format!("{call}) {drops}")));
            let is_a_crash = ["load_assets", "report_panic"].contains(name);
            assert_eq!(machine.tick(Input::NONE).is_err(), is_a_crash, "{name}");
        }
    }
}

#[test]
fn wasm_2_is_accepted() {
    let update = "(memory.fill (i32.const 0) (i32.extend8_s (i32.trunc_sat_f32_s (f32.const 1))) (i32.const 9))
        (v128.store (i32.const 0) (i8x16.splat (i32.const 1))) (drop (ref.is_null (ref.null func)))";
    boot(&cart("", update)).tick(Input::NONE).unwrap();
}
