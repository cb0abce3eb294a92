//! Progress, output, and stopping.

use std::process::Command;
use std::sync::{Mutex, mpsc};

use recre8_studio::goldens::cargo_test;

use super::*;

#[test]
fn a_run_shows_its_progress_and_its_output_and_offers_nothing_of_the_run_before() {
    let project = blessed(WALK, original);
    let mut window = after_replays(&project, changed);
    let (lines, to_print) = mpsc::channel::<&str>();
    let to_print = Mutex::new(to_print);
    panel(&mut window).job = Arc::new(move |runner| {
        to_print.lock().unwrap().iter().for_each(|text| runner.print(text));
        Ok(true)
    });
    window.click("Run the tests");
    assert!(!window.says("Accept"));
    for (text, shown) in [
        ("   Compiling walker v0.1.0", "Building walker"),
        ("running 3 tests\ntest one ... ok\ntest two ... played 1 replay\nok", "2 of 3 done"),
        ("\u{1b}[2Jtest three ... ok\n\ntest result: ok. 3 passed; 0 failed", "\\u{1b}[2Jtest"),
    ] {
        lines.send(text).unwrap();
        window.wait(|window| window.says(shown));
    }
    drop(lines);
    window.wait(|window| window.says("All 3 tests passed"));
    assert!(!window.says("test one ... ok"));
    window.click("Output");
    assert_says(&window, &["test one ... ok"]);
    window.key(Key::O);
    assert_says(&window, &["All 3 tests passed"]);
}

#[test]
fn a_project_that_cargo_refuses_shows_its_errors() {
    let project = Project::empty();
    project.write("Cargo.toml", "[package\n");
    let mut window = open_with(&project, |runner| cargo_test(runner, |_| {}));
    run(&mut window);
    assert_says(&window, &["The tests don't compile: failed", "error: ", "[package"]);
}

#[test]
fn a_missing_cargo_is_named() {
    let project = Project::empty();
    let mut window = open_with(&project, |runner| runner.run(Command::new("no-such-cargo")));
    run(&mut window);
    assert_says(&window, &["can't run no-such-cargo; tests need Rust"]);
}

#[test]
fn a_test_program_that_dies_without_a_report_is_a_failure_beside_the_others() {
    let project = blessed(WALK, original);
    let mut window = open_with(&project, |runner| {
        runner.print("running 2 tests\nthread 'deep' has overflowed its stack\nerror: test failed");
        Ok(report(runner, "replays", || play_replays(changed, runner.folder())))
    });
    run(&mut window);
    assert_says(&window, &["1 failed", "3 to review", "overflowed its stack"]);
}

#[test]
fn a_run_of_no_tests_is_not_called_a_pass() {
    let project = Project::empty();
    let mut window = open_with(&project, |runner| {
        runner.print("running 0 tests\n\ntest result: ok. 0 passed; 0 failed");
        Ok(true)
    });
    run(&mut window);
    assert_says(&window, &["There are no tests"]);
}

#[cfg(target_os = "linux")]
mod endless {
    use super::*;

    /// Fails some goldens. Then a child of its child prints for ever, and this gives that one's id.
    fn start(project: &Project) -> (Window, String) {
        let mut window = open_with(project, |runner| {
            report(runner, "replays", || play_replays(changed, runner.folder()));
            let mut shell = Command::new("sh");
            shell.args(["-c", "yes again & echo $! > id; wait"]).current_dir(runner.folder());
            runner.run(shell)
        });
        window.click("Run the tests");
        let id = || fs::read_to_string(project.path("id")).unwrap_or_default();
        window.wait(|window| window.says("again") && id().ends_with('\n'));
        assert!(is_alive(id().trim()));
        (window, id().trim().into())
    }

    /// One that has ended may still be listed, with no command line.
    fn is_alive(id: &str) -> bool {
        fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| line.starts_with(b"yes"))
    }

    #[track_caller]
    fn assert_ends(id: &str) {
        let has_ended = (0..60_000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            !is_alive(id)
        });
        assert!(has_ended);
    }

    #[test]
    fn stop_ends_every_process_and_keeps_what_had_been_reported() {
        let project = blessed(WALK, original);
        let (mut window, id) = start(&project);
        window.click("Stop");
        assert_ends(&id);
        window.wait(|window| !panel(window).is_running());
        assert_says(&window, &["Stopped", "3 to review"]);
    }

    #[test]
    fn closing_the_studio_ends_every_process() {
        let project = blessed(WALK, original);
        let (window, id) = start(&project);
        drop(window);
        assert_ends(&id);
    }
}
