//! `recre8 edit`.

#[cfg(feature = "studio")]
pub use recre8_studio::open as edit;

#[cfg(not(feature = "studio"))]
pub fn edit(_: &std::path::Path) -> anyhow::Result<()> {
    anyhow::bail!(
        "this recre8 was built without the studio; use `tools/play edit DIR`, or build it without --no-default-features"
    )
}
