//! A released project, really built. Its name puts it in `tools/check slow`, with the suite's tests of old
//! projects, whose builds it shares.

use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

use recre8_studio::goldens::cargo_test;

use super::*;
use crate::support::repository;

const SDK: &str = "sdk-0.1.0";

fn released_project() -> Project {
    let (project, fixture) = (Project::empty(), repository().join("tests/fixtures/0.1.0"));
    let source = recre8_player::read_cart_file(&fixture.join("starfall.png")).unwrap().source;
    recre8_project::unpack(&source, &project.path("")).unwrap();
    // Cargo takes the suite's build of this SDK for fresh, if it has the same path and is older.
    fs::rename(project.path("sdk"), project.path(SDK)).unwrap();
    for entry in walkdir::WalkDir::new(project.path(SDK)).into_iter().flatten() {
        if entry.file_type().is_file() {
            let file = File::options().write(true).open(entry.path()).unwrap();
            file.set_modified(UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
        }
    }
    let manifest = project.text("Cargo.toml").replace("\"sdk", &format!("\"{SDK}"));
    project.write("Cargo.toml", manifest.replace("name = \"starfall\"", "name = \"reviewed\""));
    project
}

#[test]
fn an_old_project_has_one_golden_of_several_accepted() {
    let project = released_project();
    project.write("src/lib.rs", project.text("src/lib.rs").replace("DARK_GREEN", "BROWN"));
    let sound = golden(&project, "play.hashes");
    fs::remove_file(project.path("tests/golden/play.hashes")).unwrap();
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects");
    let mut window = open_with(&project, move |runner| {
        cargo_test(runner, |cargo| _ = cargo.env("CARGO_TARGET_DIR", &target))
    });
    run(&mut window);
    assert_says(&window, &["3 to review", "screen start: 2048 pixels differ", "sound play: new"]);

    let game_over = golden(&project, "game_over.png");
    window.click("Accept");
    run(&mut window);
    assert_says(&window, &["2 to review", "screen game_over: "]);
    assert!(!window.says("screen start"));
    assert_eq!(golden(&project, "game_over.png"), game_over);

    window.click("sound play: new");
    window.click("Accept");
    assert_eq!(golden(&project, "play.hashes"), sound);
}
