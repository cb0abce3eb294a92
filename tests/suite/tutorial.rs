//! Follows `docs/tutorial.md` as it is written.

use std::fs;

use crate::support::project::share_sdk_build;
use crate::support::{Ran, Scratch, repository};

#[test]
fn the_tutorial_leads_to_a_cartridge_and_a_page() {
    let page = fs::read_to_string(repository().join("docs/tutorial.md")).unwrap();
    let (scratch, mut folder) = (Scratch::new(), String::new());
    let parts: Vec<&str> = page.split("```").collect();
    for [prose, block] in parts.as_chunks().0 {
        let (language, content) = block.split_once('\n').unwrap();
        if language != "sh" {
            let file = prose.rsplit('`').nth(1).unwrap();
            scratch.write(&format!("{folder}/{file}"), content);
            continue;
        }
        for line in content.lines() {
            match line.split_once(' ').unwrap() {
                ("cd", project) => {
                    folder = project.into();
                    share_sdk_build(&scratch.path(project));
                }
                // There is no window here.
                ("recre8", "edit .") => {}
                ("recre8", arguments) => drop(
                    Ran::of(scratch.command(arguments).current_dir(scratch.path(&folder)))
                        .succeeds(),
                ),
                _ => panic!("the tutorial runs {line}"),
            }
        }
    }
    for made in ["starfall.png", "starfall.html", "tests/golden/game_over.png"] {
        assert!(scratch.path("starfall").join(made).exists(), "{made}");
    }
}
