//! What `tools/site` runs: a page for each bundled cart, and one that lists them.

use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use recre8_files::{check_writable, write_atomic};

use super::html::{escape, fill};
use crate::build::take_label;
use crate::project::{Echo, Project};
use crate::source::Loaded;
use crate::{bundled, terminal};

const CARD: &str = r#"<a href="{{name}}.html">
  <img src="data:image/png;base64,{{label}}" width="256" height="256" alt="">
  <h2>{{title}}</h2>
  <p>{{about}}</p>
</a>
"#;

/// `carts` is the folder of the bundled carts' projects.
pub fn site(carts: &Path, folder: &Path) -> Result<()> {
    let index = folder.join("index.html");
    check_writable(&index)?;
    let mut cards = String::new();
    for bundled in bundled::ALL {
        let project = Project::open(&carts.join(bundled.name))?;
        let wasm = project.compile(Echo::Live)?;
        let cart = Loaded::from_wasm(&wasm, &project.folder)?;
        let label = take_label(&cart, Some(&project))?;
        let page = super::page(&cart, &wasm, &label)?;
        write_atomic(&folder.join(format!("{}.html", bundled.name)), &page)?;
        let holes = [
            ("name", escape(bundled.name)),
            ("label", BASE64_STANDARD.encode(label.to_png(1))),
            ("title", escape(bundled.title)),
            ("about", escape(bundled.about)),
        ];
        cards += &fill(CARD, &holes);
    }
    write_atomic(&index, fill(include_str!("site.html"), &[("cards", cards)]).as_bytes())?;
    terminal::output(format_args!("Wrote {} and {} games", index.display(), bundled::ALL.len()));
    Ok(())
}
