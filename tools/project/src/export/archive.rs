//! Writing a zip. Its dates are fixed, so the same game makes the same file.

use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use recre8_cartridge::ExportedGame;

pub struct Archive(ZipArchiveWriter<Vec<u8>>);

impl Archive {
    pub fn new() -> Self {
        let mut zip = ZipArchiveWriter::new(Vec::new());
        zip.set_comment(ExportedGame::ZIP_COMMENT);
        Self(zip)
    }

    pub fn add(&mut self, path: &str, bytes: &[u8], is_program: bool) -> Result<()> {
        const PLAIN_FILE: u32 = 0o100_000;
        // The earliest date that a zip can hold.
        const START_OF_1980: i64 = 315_532_800;
        let (mut entry, config) = self
            .0
            .new_file(path)
            .compression_method(CompressionMethod::DEFLATE)
            .last_modified(UtcDateTime::from_unix(START_OF_1980))
            .unix_permissions(PLAIN_FILE | if is_program { 0o755 } else { 0o644 })
            .start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::new(3)));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish()?)
    }
}
