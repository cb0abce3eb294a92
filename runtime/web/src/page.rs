//! The files under `page/`, joined into one.

/// Each comes after the modules that it imports.
const MODULES: [&str; 11] = [
    include_str!("../page/dom.js"),
    include_str!("../page/clock.js"),
    include_str!("../page/controls.js"),
    include_str!("../page/keyboard.js"),
    include_str!("../page/gamepads.js"),
    include_str!("../page/touch.js"),
    include_str!("../page/screen.js"),
    include_str!("../page/speaker.js"),
    include_str!("../page/saves.js"),
    include_str!("../page/runtime.js"),
    include_str!("../page/main.js"),
];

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
        .replace("/* touch.css */", include_str!("../page/touch.css"))
        .replace("/* worker.js */", include_str!("../page/worker.js"))
        .replace("/* main.js */", &one_module())
}

/// The modules share one scope here, so no two of them may declare the same name. This takes the place
/// of a bundler, which would make everyone who installs the command need Node.
fn one_module() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    lines
        .filter(|line| !line.starts_with("import "))
        .flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"])
        .collect()
}
