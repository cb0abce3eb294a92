//! Graph files. That their code builds and runs is shown by the `playground` cart.

use recre8_assets::compile;

const DOOR: &str = r#"
entry = "shut"
bools = ["locked"]
floats = ["wind"]
triggers = { kick = 0.1 }

[[state]]
name = "shut"
frames = 16

[[state]]
name = "burst"
frames = ["splinters", 22]
seconds = [0.1, 0.2, 0.3]
play = "once"
markers = { bang = 1 }
rate = { by = "wind", per = 40, min = 0.5, max = 2 }
lock = 0.2
then = "shut"

[[transition]]
from = "shut"
to = "burst"
when = { all = [{ trigger = "kick" }, { not = { is = "locked" } }, { above = ["wind", 1] }] }
priority = 9
breaks_lock = true
"#;

fn code(graph: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("door.anim.toml"), graph).unwrap();
    std::fs::write(folder.path().join("assets.toml"), "sprites.splinters = [20, 21]").unwrap();
    compile(folder.path()).map(|compiled| compiled.code).map_err(|error| error.to_string())
}

#[test]
fn a_graph_file_becomes_a_function_that_builds_its_spec() {
    let code = code(DOOR).unwrap();
    for part in [
        "pub const DOOR: fn() -> ::recre8::anim::GraphSpec",
        r#"trigger("kick", 0.1)"#,
        "(::recre8::SpriteId(21), 0.2), (::recre8::SpriteId(22), 0.3)]).playback(Playback::Once)",
        r#".marker(1, "bang")).rate_by("wind", 40.0, 0.5, 2.0).lock(0.2).then("shut")"#,
        r#"Cond::Not(Cond::Is("locked".into()).into()), Cond::Above("wind".into(), 1.0)"#,
        ".priority(9).breaks_lock()",
    ] {
        assert!(code.contains(part), "{part} is not in {code}");
    }
}

#[test]
fn a_mistake_names_the_file_and_the_state() {
    for (right, wrong, expected) in [
        ("then = \"shut\"", "then = \"shot\"", "state `burst`: there is no state `shot`"),
        ("bang = 1", "bang = 3", "state `burst`: marker `bang` is past the end"),
        ("\"splinters\"", "\"shards\"", "state `burst`: there is no sprite \"shards\""),
        ("0.2, 0.3]", "0.2]", "state `burst`: it has 3 frames and 2 times"),
        ("lock = 0.2", "lock = nan", "state `burst`: a time is negative or not finite"),
        ("lock = 0.2", "lokc = 0.2", "state `burst`: unknown field `lokc`"),
        ("\"once\"", "\"twice\"", "state `burst`: unknown variant `twice`"),
        ("frames = 16", "frames = 256", "state `shut`: expected one item or a list"),
        ("frames = 16", "frames = []", "state `shut`: its clip has no frames"),
        ("frames = 16", "clip = \"door shut\"", "state `shut`: there is no clip \"door shut\""),
        ("frames = 16", "", "state `shut`: give it either `frames`"),
        ("name = \"shut\"", "", "[[state]] number 1: missing field `name`"),
        ("is = \"locked\"", "is = \"wind\"", "the transition to `burst`: `wind` is used as a bool"),
        (
            "\"wind\", 1]",
            "\"wind\", inf]",
            "the transition to `burst`: `wind` is compared with inf",
        ),
        ("entry = \"shut\"", "base = \"platformer\"", "the platformer base needs a state `idle`"),
        ("entry = \"shut\"", "version = 2", "it is version 2"),
        ("entry = \"shut\"", "entry = shut", "line 2: "),
    ] {
        let error = code(&DOOR.replace(right, wrong)).unwrap_err();
        assert!(error.contains(&format!("door.anim.toml: {expected}")), "{error}");
    }
}

#[test]
fn a_name_stays_a_string_in_the_generated_code() {
    let code = code(&DOOR.replace("bang = 1", r#""\"); panic!(\"\n" = 1"#)).unwrap();
    assert!(code.contains(r#"marker(1, "\"); panic!(\"\n")"#), "{code}");
}
