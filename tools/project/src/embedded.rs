//! The files that the build script put inside the command, as paths and contents.

include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The files of `table` that are in `folder`, by their paths within it.
pub fn files_in<'a>(
    table: &'static [(&str, &[u8])],
    folder: &'a str,
) -> impl Iterator<Item = (&'static str, &'static [u8])> + 'a {
    table.iter().filter_map(move |&(path, bytes)| {
        Some((path.strip_prefix(folder)?.strip_prefix('/')?, bytes))
    })
}
