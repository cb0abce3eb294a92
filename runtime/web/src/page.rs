//! The files under `page/`, joined into one.

macro_rules! modules {
    ($($name:literal)*) => { &[$(include_str!(concat!("../page/", $name, ".js"))),*] };
}

/// Each comes after the modules that it imports.
const PAGE: &[&str] = modules!(
    "dom" "bridge" "front" "console" "frames" "keyboard" "gamepads" "touch" "screen" "pointer" "typing" "speaker" "sound" "saves"
    "replays" "main"
);
const WORKER: &[&str] = modules!("bridge" "worker");

/// The page with its style and scripts, and with holes for a game.
///
/// | hole | takes |
/// |---|---|
/// | `{{title}}`, `{{author}}` | text, escaped for HTML |
/// | `{{id}}`, `{{stem}}` | the same: the key of the save, and the start of a replay's file name |
/// | `{{icon}}` | a PNG, in base64 |
/// | `{{runtime}}`, `{{cart}}` | wasm, gzipped and in base64 |
///
/// ```
/// assert!(recre8_web::page_template().contains("<title>{{title}}</title>"));
/// ```
#[must_use]
pub fn page_template() -> String {
    include_str!("../page/index.html")
        .replace("/* page.css */", include_str!("../page/page.css"))
        .replace("/* messages.css */", include_str!("../page/messages.css"))
        .replace("/* touch.css */", include_str!("../page/touch.css"))
        .replace("/* worker.js */", &join(WORKER))
        .replace("/* main.js */", &join(PAGE))
}

/// The modules share one scope here, so no two of them may declare the same name. This takes the place
/// of a bundler, which would make everyone who installs the command need Node. Lines that start as a comment does
/// are left out, so they must have no code.
fn join(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.lines());
    lines
        .map(str::trim_start)
        .filter(|line| !["import ", "//", "/** ", "* "].iter().any(|start| line.starts_with(start)))
        .flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"])
        .collect()
}
