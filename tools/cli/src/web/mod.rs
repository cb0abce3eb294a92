//! One HTML file that plays a cart.

mod html;
mod runtime;
mod site;

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use recre8_machine::Picture;

use crate::source::Loaded;

pub use site::site;

/// The page for `cart`, whose code is `wasm`. Its label becomes the page's icon.
pub fn page(cart: &Loaded, wasm: &[u8], label: &Picture) -> Result<Vec<u8>> {
    let holes = [
        ("title", html::escape(&cart.details.title)),
        ("author", html::escape(&cart.details.author)),
        ("id", html::escape(&cart.details.id)),
        ("stem", html::escape(&cart.file_stem())),
        ("icon", BASE64_STANDARD.encode(label.to_png(1))),
        ("runtime", pack(&runtime::wasm()?)?),
        ("cart", pack(wasm)?),
    ];
    Ok(html::fill(&recre8_web::page_template(), &holes).into())
}

fn pack(wasm: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(wasm)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}
