//! The `assets.toml` document.

use recre8_studio::files::Document;
use recre8_studio::manifest::Manifest;

const FILE: &str = "# My game
version = 1

[sprites] # The cast
# Our hero
hero   = 1    # the fox
# Walls
wall = { flags = [\"solid\", \"wet\"], at = 16 }

[flags]
solid = 0
wet = 1
# The end
";

fn edited(bytes: &[u8], edit: impl FnOnce(&mut Manifest)) -> Vec<u8> {
    let mut manifest = Manifest::decode("assets.toml".as_ref(), bytes).unwrap();
    assert_eq!(manifest.encode(), bytes);
    edit(&mut manifest);
    manifest.encode()
}

#[track_caller]
fn assert_edit(before: &str, edit: impl FnOnce(&mut Manifest), [old, new]: [&str; 2]) {
    assert!(before.contains(old));
    assert_eq!(
        String::from_utf8(edited(before.as_bytes(), edit)).unwrap(),
        before.replace(old, new)
    );
}

#[test]
fn an_edit_changes_its_own_line_and_keeps_every_comment() {
    assert_edit(FILE, |it| it.rename("hero", "fox"), ["hero   =", "fox   ="]);
    assert_edit(FILE, |it| it.set_numbers("hero", &[1, 2]), ["= 1    #", "= [1, 2]    #"]);
    assert_edit(
        FILE,
        |it| it.set_flag(&[1], "wet", true),
        ["= 1    #", "= { at = 1, flags = [\"wet\"] }    #"],
    );
    assert_edit(FILE, |it| it.set_flag(&[16], "solid", false), ["\"solid\", ", ""]);
    assert_edit(FILE, |it| it.remove_name("hero"), ["hero   = 1    # the fox\n", ""]);
    assert_edit(FILE, |it| it.add_name("key", &[5], [1, 1]), ["16 }\n", "16 }\nkey = 5\n"]);
    assert_edit("[sprites]\n# Last\na = 1\n\n[flags]\n", |it| it.remove_name("a"), ["a = 1\n", ""]);
    assert_edit(
        "version = 1\n# Note\n",
        |it| it.add_name("a", &[1], [1, 1]),
        ["Note\n", "Note\n\n[sprites]\na = 1\n"],
    );
}

#[test]
fn entries_that_are_tables_or_dotted_keys_are_edited_as_they_are_written() {
    let table = "flags.solid = 0\n\n[sprites.boss] # Big\nat = 32\n\n[sprites.bat]\nat = 2\n";
    assert_edit(table, |it| it.rename("boss", "king"), ["boss", "king"]);
    assert_edit(
        table,
        |it| it.set_flag(&[32], "solid", true),
        ["32\n", "32\nflags = [\"solid\"]\n"],
    );
    assert_edit(table, |it| it.add_flag("wet", 1).unwrap(), ["= 0\n", "= 0\nflags.wet = 1\n"]);
    assert_edit("sprites = { a = 1, b = 2 }\n", |it| it.rename("a", "c"), ["a =", "c ="]);
}

#[test]
fn the_encoding_and_each_lines_end_survive_an_edit() {
    let after = FILE.replace("16 }\n", "16 }\nkey = 5\n");
    let forms: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace("wet = 1\n", "wet\u{a0}= 1\r\n").into(),
        |text| format!("\u{feff}{}", text.trim_end()).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| [b"# caf\xe9\r", text.replace('\n', "\r").as_bytes()].concat(),
        |text| format!("{text}\u{1a}").into(),
    ];
    for form in forms {
        assert_eq!(edited(&form(FILE), |it| it.add_name("key", &[5], [1, 1])), form(&after));
    }
    assert_edit("[sprites]\na = 1\r\nb = 2\n", |it| it.rename("a", "c"), ["a =", "c ="]);
}

#[test]
fn a_file_that_cannot_be_understood_is_refused_with_the_reason() {
    for (text, reason) in [
        ("version = 2", "update Recre8"),
        ("\n[flags\n", "line 2"),
        ("[flags]\nsolid = 9", "from 0 to 7"),
        ("[sprites]\nhero = \"one\"", "\"hero\" needs a number"),
        ("sprites = 1", "not a table"),
    ] {
        let problem = Manifest::decode("assets.toml".as_ref(), text.as_bytes()).err().unwrap();
        assert!(problem.contains(reason), "{problem}");
    }
}
