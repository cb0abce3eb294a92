//! Graph files.

use recre8::SpriteId;
use recre8::anim::*;
use recre8_assets::compile;

use crate::generated::assets::{clips, graphs};
use crate::support::{assert_one_warning, clean, compiled};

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

/// Its code is compiled with the rest in `generated`.
pub const EVERY_FORM: &[u8] = br#"
entry = "shut"
bools = ["locked"]
floats = ["wind"]
triggers = { kick = 0.1 }
state = [
    { name = "shut", frames = ["1up", 9], seconds = [1, 0.5], markers = { '"; evil(' = [0, 1] } },
    { name = "burst", clip = "hero run", play = "once", lock = 0.2, then = "shut" },
    { name = "rattle", frames = 16, rate = { by = "wind", per = 40, min = 0.5, max = 2 } },
]

[[transition]]
from = ["shut"]
to = "rattle"
when = { any = [{ above = ["wind", 1] }, { below = ["wind", -1] }, { after = 2 }, "finished"] }

[[transition]]
except = "rattle"
to = "burst"
when = { all = [{ trigger = "kick" }, { not = { is = "locked" } }, "always"] }
priority = -9
breaks_lock = true
restart = true
"#;

fn code(graph: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("door.anim.toml"), graph).unwrap();
    std::fs::write(folder.path().join("assets.toml"), "sprites.splinters = [20, 21]").unwrap();
    compile(folder.path()).map(|compiled| compiled.code).map_err(|error| error.to_string())
}

#[test]
fn the_other_spellings_that_the_first_release_took_mean_the_same() {
    let graph = DOOR.replace("{ trigger = \"kick\" }", "\"finished\"");
    for (usual, other) in [
        ("{ by = \"wind\", per = 40, min = 0.5, max = 2 }", "[\"wind\", 40, 0.5, 2]"),
        ("\"once\"", "{ once = [] }"),
        ("\"finished\"", "{ finished = {} }"),
    ] {
        assert!(graph.contains(usual));
        assert_eq!(code(&graph.replace(usual, other)).unwrap(), code(&graph).unwrap());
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
        ("lock = 0.2", "lock = 'long'", "state `burst`: expected a number (line 18, in `lock ="),
        ("trigger = ", "triger = ", "the transition to `burst`: unknown variant `triger`"),
        ("\"wind\", 1]", "\"wind\"]", "the transition to `burst`: expected a name and a number"),
        ("{ not = {", "{ is = 'a', not = {", "the transition to `burst`: expected \"always\""),
        ("entry = \"shut\"", "version = 3", "it is version 3"),
        ("entry = \"shut\"", "entry = shut", "line 2: "),
    ] {
        let error = code(&DOOR.replace(right, wrong)).unwrap_err();
        assert!(error.contains(&format!("door.anim.toml: {expected}")), "{error}");
    }
}

#[test]
fn a_graph_file_builds_the_spec_that_its_author_would_write_in_rust() {
    let shut = Clip::new(Playback::Loop, [(SpriteId(1), 1.0), (SpriteId(9), 0.5)]);
    let burst = clips::HERO_RUN.playback(Playback::Once);
    let rattle = Clip::uniform(Playback::Loop, &[16], 0.1);
    let gust = Cond::Above("wind".into(), 1.0) | Cond::Below("wind".into(), -1.0);
    let kick = Cond::Trigger("kick".into()) & !Cond::Is("locked".into()) & Cond::Always;
    let kick = TransitionSpec::any("burst", kick).except(["rattle"]);
    let spec = (GraphSpec::new().bool("locked").float("wind").trigger("kick", 0.1).entry("shut"))
        .state(StateSpec::new("shut", shut.marker(0, "\"; evil(").marker(1, "\"; evil(")))
        .state(StateSpec::new("burst", burst).lock(0.2).then("shut"))
        .state(StateSpec::new("rattle", rattle).rate_by("wind", 40.0, 0.5, 2.0))
        .transition(TransitionSpec::new(
            ["shut"],
            "rattle",
            gust | Cond::After(2.0) | Cond::Finished,
        ))
        .transition(kick.priority(-9).breaks_lock().restart());
    assert_eq!(graphs::DOOR(), spec);
}

const HERO: &str = r#"
base = "platformer"
bools = ["swimming"]
state = [{ name = "idle", frames = 1 }, { name = "swim", frames = 2 }]
"#;
const INTO_SWIM: &str = "[[transition]]\nto = 'swim'\nwhen = { is = 'swimming' }\npriority = 5\n";

#[test]
fn a_transition_holds_by_default_from_version_2_and_otherwise_gets_a_warning() {
    for (version, holds, is_held) in [
        ("", "", false),
        ("version = 1", "", false),
        ("version = 1", "holds = true", true),
        ("version = 2", "", true),
        ("version = 2", "holds = false", false),
    ] {
        let text = [version, HERO, INTO_SWIM, holds].concat();
        let made = compiled(&[("hero.anim.toml", text.as_bytes())]);
        assert_eq!(made.code.contains(".holds()"), is_held, "{text}");
        match is_held {
            true => assert_eq!(made.warnings, [""; 0]),
            false => {
                assert_one_warning(&made, &["hero.anim.toml", "`swim` can take turns", "`fall`"])
            }
        }
    }
}

#[test]
fn a_state_called_swim_is_the_stock_pose_unless_the_file_leads_into_it() {
    let is_pose =
        |text: &str| clean(&[("hero.anim.toml", text.as_bytes())]).code.contains("Pose::Swim");
    assert!(is_pose(HERO) && !is_pose(&[HERO, INTO_SWIM, "holds = true"].concat()));
    assert!(!is_pose(&HERO.replace("frames = 2", "frames = 2, lock = 1")));
}
