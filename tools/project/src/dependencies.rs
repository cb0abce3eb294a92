//! Naming the dependency that a cart can't use.

use std::process::Command;

use crate::TARGET;

/// Why a build failed, if `log` blames another author's crate. `cargo` is started in the project.
pub fn explain_failure(cargo: Command, log: &str) -> Option<String> {
    explain(
        cargo,
        failed_crate(log)?,
        "does not build for a console, which has no operating system",
    )
}

fn failed_crate(log: &str) -> Option<&str> {
    let failure = log.lines().find_map(|line| {
        let rest = line.strip_prefix("error: could not compile `");
        rest.or(line.strip_prefix("error: failed to run custom build command for `"))
    })?;
    // A build script is compiled for this computer, so the fault is there: a missing linker, usually.
    if failure.contains("(build script)") {
        return None;
    }
    failure.split(['`', ' ']).next()
}

/// Why `wasm` can't be played, if it calls out to a browser.
pub fn explain_imports(cargo: Command, wasm: &[u8]) -> Option<String> {
    const MODULE: &[u8] = b"__wbindgen_placeholder__";
    // Imports come before all code and data.
    let imports = &wasm[..wasm.len().min(64 * 1024)];
    imports.windows(MODULE.len()).find(|&name| name == MODULE)?;
    explain(cargo, "wasm-bindgen", "calls JavaScript, which a console does not have")
}

fn explain(mut cargo: Command, culprit: &str, fault: &str) -> Option<String> {
    cargo.args(["tree", "--edges=normal", "--prefix=depth", "--target", TARGET]);
    let tree = String::from_utf8(cargo.output().ok()?.stdout).ok()?;
    let direct = direct_dependency(&tree, culprit)?;
    let cause = if direct == culprit {
        format!("it {fault}")
    } else {
        format!("it needs `{culprit}`, which {fault}")
    };
    let instead = match culprit {
        "getrandom" => {
            ". For random numbers use `ctx.random`, or `recre8::rng::Rng`, which replays can repeat"
        }
        _ => "",
    };
    Some(format!(
        "the dependency `{direct}` can't be used in a cart: {cause}. Try `cargo add {direct} --no-default-features`, \
         or take it out with `cargo remove {direct}`{instead}"
    ))
}

/// Each line of `tree` is a depth, a name and a version. The project itself and the SDK are no culprits.
fn direct_dependency<'a>(tree: &'a str, culprit: &str) -> Option<&'a str> {
    let mut direct = None;
    for line in tree.lines() {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = rest.split(' ').next()?;
        if &line[..line.len() - rest.len()] == "1" {
            direct = Some(name);
        }
        // A crate in a folder is the author's own, whose error is an ordinary one.
        let is_local = rest
            .split(" (")
            .skip(1)
            .any(|source| source.starts_with('/') || source.get(1..3) == Some(":\\"));
        if name == culprit {
            return direct.filter(|direct| !is_local && !direct.starts_with("recre8"));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_computer_with_no_linker_is_not_blamed_on_a_dependency() {
        let found = [
            "error: linker `cc` not found\nerror: could not compile `quote` (build script) due to 1 error",
            "error: could not compile `getrandom` (lib) due to 1 error",
            "error: failed to run custom build command for `alsa-sys v0.3.1`",
        ]
        .map(super::failed_crate);
        assert_eq!(found, [None, Some("getrandom"), Some("alsa-sys")]);
    }

    #[test]
    fn a_crate_is_traced_to_the_dependency_that_the_author_added() {
        let tree = "0game v1 (/game)\n1mine v1 (/game/mine)\n1rand v1\n2rand_core v1\n3getrandom v1\n1recre8 v1 (/sdk)\n2libm v1";
        let found = ["getrandom", "rand", "game", "mine", "libm"]
            .map(|name| super::direct_dependency(tree, name));
        assert_eq!(found, [Some("rand"), Some("rand"), None, None, None]);
    }

    #[test]
    fn the_authors_own_macro_crate_is_no_culprit() {
        let tree = "0game v1 (/game)\n1levels v1 (proc-macro) (/game/levels)";
        assert_eq!(super::direct_dependency(tree, "levels"), None);
    }
}
