//! One HTML file that plays a cart.

mod check_ins;
pub(crate) mod html;
mod runtime;
mod site;

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use recre8_cartridge::{Cartridge, Details};

pub use site::{SiteEntry, index_page, link_to_index};

/// The page for `cartridge`, whose label becomes its icon. The console's own wasm is kept in `cache`.
pub fn page(cartridge: &Cartridge, cache: &Path) -> Result<String> {
    let details = Details::read(&cartridge.wasm);
    let holes = [
        ("title", html::escape(&details.title)),
        ("author", html::escape(&details.author)),
        ("id", html::escape(&details.id)),
        ("stem", html::escape(&details.file_stem())),
        ("icon", BASE64_STANDARD.encode(cartridge.label.to_png(1))),
        ("runtime", pack(&runtime::wasm(cache)?)?),
        ("cart", pack(&check_ins::add(&cartridge.wasm)?)?),
    ];
    Ok(html::fill(&recre8_web::page_template(), &holes))
}

fn pack(wasm: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(wasm)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}
