//! `new`, `test`, `build` and `unpack`.

use std::fs;
use std::process::Command;

use crate::carts;
use crate::support::project::{bundled_cartridge, games, share_sdk_build, target_folder};
use crate::support::{Ran, Scratch, repository};

pub fn cargo(scratch: &Scratch, project: &str, arguments: &str) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split(' ')).current_dir(scratch.path(project));
    Ran::of(cargo.env("CARGO_TARGET_DIR", target_folder()).env_remove("BLESS"))
}

#[test]
fn every_template_passes_its_golden_test_natively_and_as_wasm_and_is_free_of_lints() {
    let scratch = Scratch::new();
    let p8 = "pico-8 cartridge\nversion 42\n__lua__\n__gfx__\n0000000088\n__map__\n0001\n__sfx__\n0010000021050\n__music__\n00 00414243\n";
    scratch.write("old.p8", p8);
    for template in ["blank", "platformer", "topdown", "tank", "pointer", "import"] {
        let flags = if template == "import" {
            "--from old.p8".into()
        } else {
            format!("--template {template}")
        };
        scratch.new_project(template, &flags);
        let tested = scratch.run(&format!("test {template}")).succeeds();
        assert!(
            tested.stdout.contains("1 passed") && tested.stdout.contains("the same as wasm"),
            "{}",
            tested.stdout
        );
        cargo(&scratch, template, "clippy --all-targets -- -D warnings").succeeds();
    }
    scratch.run("run import --headless --frames 10 --wav tune.wav").succeeds();
    assert!(fs::read(scratch.path("tune.wav")).unwrap()[44..].iter().any(|&byte| byte != 0));
}

#[test]
fn new_never_overwrites_and_any_folder_name_makes_a_valid_project() {
    let scratch = Scratch::new();
    scratch.write("mine/notes.txt", "precious");
    scratch.run("new mine").exits(1, &["mine already exists"]);
    scratch.run("new mine/notes.txt").exits(1, &["already exists"]);
    scratch.run("new other --template chess").exits(2, &["platformer"]);
    scratch.run("new other --from none.p8").exits(1, &["none.p8"]);
    assert_eq!(
        (scratch.text("mine/notes.txt").as_str(), scratch.path("other").exists()),
        ("precious", false)
    );

    for (folder, package) in [
        ("9 \"lives\"", "game-9-lives"),
        ("test", "game-test"),
        ("png", "game-png"),
        ("雪", "game"),
    ] {
        Ran::of(scratch.command("new").arg(folder)).succeeds();
        let manifest: toml::Table = scratch.text(&format!("{folder}/Cargo.toml")).parse().unwrap();
        assert_eq!(manifest["package"]["name"].as_str(), Some(package));
    }
}

#[test]
fn a_cartridge_unpacks_to_a_project_that_builds_the_same_frames_wherever_it_is() {
    let scratch = Scratch::new();
    scratch.new_project("round-trip", "--template topdown");
    scratch.write("round-trip/.env", "a secret");
    scratch.write("round-trip/old.gif", "ignored");
    scratch.write(".gitignore", "keys.txt");
    for secret in ["keys.txt", ".cargo/credentials.toml"] {
        scratch.write(&format!("round-trip/{secret}"), "");
    }
    scratch.run("build round-trip").succeeds();
    scratch.run("unpack round-trip/round-trip.png far/away").succeeds();
    scratch.run("unpack round-trip/round-trip.png far/away").exits(1, &["not empty"]);
    for left_out in [".env", "keys.txt", ".cargo", "old.gif", "target", "round-trip.png"] {
        assert!(!scratch.path("far/away").join(left_out).exists(), "{left_out}");
    }
    for entry in ignore::WalkBuilder::new(scratch.path("far/away")).hidden(false).build() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        assert!(
            !text.contains(repository().to_str().unwrap())
                && !text.contains(scratch.path("").to_str().unwrap())
        );
    }

    share_sdk_build(&scratch.path("far/away"));
    let hashes = |cart: &str| {
        scratch
            .run(&format!("run {cart} --headless --replay far/away/tests/start.replay --hashes h"))
            .succeeds();
        scratch.text("h")
    };
    let shared = hashes("round-trip/round-trip.png");
    assert_eq!(hashes("far/away"), shared);
    cargo(&scratch, "far/away", "test --locked --lib").succeeds();

    scratch.write("far/away/assets/map.csv", "16,16\n");
    assert_ne!(hashes("far/away"), shared, "editing an asset rebuilds the cart");

    scratch.run("build far/away --no-source -o closed.png").succeeds();
    scratch.run("unpack closed.png nowhere").exits(1, &["holds no source"]);
    let described = scratch.run("inspect closed.png --json").succeeds();
    let described: serde_json::Value = serde_json::from_str(&described.stdout).unwrap();
    assert_eq!(
        (&described["title"], &described["map"]),
        (&"Round trip".into(), &serde_json::json!([[[16, 16]]]))
    );
}

#[test]
fn a_cart_from_a_workspace_unpacks_to_a_project_that_stands_alone() {
    let scratch = Scratch::new();
    Ran::of(scratch.command("unpack").arg(bundled_cartridge("gallery")).arg("copy")).succeeds();
    share_sdk_build(&scratch.path("copy"));
    scratch.run("test copy").succeeds();
}

#[test]
fn every_game_wins_to_the_same_frames_and_samples_natively_and_from_its_cartridge() {
    let scratch = Scratch::new();
    for game in games() {
        let outputs = [game.clone().into(), bundled_cartridge(&game)].map(|cart| {
            let replay = repository().join(format!("carts/{game}/tests/win.replay"));
            Ran::of(
                scratch.command("run --headless --hashes h --wav w --replay").arg(replay).arg(cart),
            )
            .succeeds();
            (scratch.text("h"), fs::read(scratch.path("w")).unwrap())
        });
        assert!(outputs[0].0.lines().count() > 600 && outputs[0] == outputs[1], "{game}");
    }
}

#[test]
fn a_bad_cart_exits_1_with_its_cause_and_a_replay_that_repeats_it() {
    let scratch = Scratch::new();
    scratch.plant("faulty", carts::FAULTY);
    scratch.run("build faulty -o faulty.wasm").succeeds();
    let play = |button: &str| {
        scratch.write("r", format!("2\n1 {button}\n9"));
        scratch.run("run faulty.wasm --headless --replay r --record recorded")
    };
    play("y").succeeds();
    play("b").exits(1, &["frame 3", "endless loop"]);
    play("x").exits(1, &["draw calls"]);
    play("up").exits(1, &["out of memory"]);
    play("down").exits(1, &["frame 3: stack overflow"]);
    play("left").exits(1, &["attempt to add with overflow"]);

    let line = carts::FAULTY.lines().position(|line| line.contains("panic!")).unwrap() + 1;
    let report =
        format!("words\nerror: the cart crashed on frame 3, at src/lib.rs:{line}: planted");
    let panicked = play("a").exits(1, &[&report]);
    assert!(!panicked.stderr.contains(['\u{1b}', '\u{7}']));
    assert!(scratch.text("recorded").ends_with("2\n1 a\n"));
    let again = panicked.stderr.split("To see it again: recre8 ").nth(1).unwrap();
    scratch.run(&format!("{again} --headless")).exits(1, &[&report]);

    scratch.write("faulty/tests/label.replay", "1 b");
    scratch.run("test faulty").exits(1, &["label.replay", "endless loop"]);
    scratch.write("faulty/tests/label.replay", "1 a");
    scratch.run("build faulty").exits(0, &["the label is a plain one", "planted"]);
}

#[test]
fn cargos_errors_come_through_whole() {
    let scratch = Scratch::new();
    scratch.plant("broken", &carts::DIFFERS.replace("gfx.clear", "gfx.claer"));
    scratch
        .run("build broken")
        .exits(1, &["error[E0599]", "--> src/lib.rs", "a similar name", "did not build"]);
    scratch.run("build broken -o game.rar").exits(2, &[".png, .wasm, .html or .zip"]);
    scratch.run("build broken/src").exits(1, &["no Cargo.toml", "recre8 new"]);
}

#[test]
#[cfg(unix)]
fn a_missing_wasm_target_gives_the_command_that_adds_it() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = Scratch::new();
    scratch.plant("no-target", carts::DIFFERS);
    scratch.write("rustc", "#!/bin/sh\ncase \"$*\" in *libdir*) echo /missing;; *wasm32*) exit 1;; *) exec rustc \"$@\";; esac\n");
    fs::set_permissions(scratch.path("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    crate::exports::wait_until_runnable(&scratch.path("rustc"));
    let mut build = scratch.command("build no-target");
    build.env("RUSTC", scratch.path("rustc")).env("CARGO_TARGET_DIR", scratch.path("target"));
    Ran::of(&mut build).exits(1, &["rustup target add wasm32-unknown-unknown"]);
}

#[test]
fn a_harmed_cartridge_is_refused_by_name() {
    let scratch = Scratch::new();
    let whole = fs::read(bundled_cartridge("gallery")).unwrap();
    scratch.write("cut.png", &whole[..whole.len() / 2]);
    scratch.run("run hello --headless --frames 1 --screenshot plain.png").succeeds();
    scratch.run("run cut.png --headless --frames 1").exits(1, &["cut.png", "cut short"]);
    scratch.run("inspect cut.png").exits(1, &["cut.png", "cut short"]);
    scratch.run("run plain.png --headless --frames 1").exits(1, &["plain.png", "re-encode"]);
}

#[test]
fn it_tells_its_version_and_completes_in_a_shell() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.run("--version").succeeds().stdout,
        concat!("recre8 ", env!("CARGO_PKG_VERSION"), "\n")
    );
    assert!(scratch.run("completions bash").succeeds().stdout.contains("--save-dir"));
}
