//! Making the player's executable for Windows look like the game.

use anyhow::Result;
use editpe::constants::{CODE_PAGE_ID_EN_US, IMAGE_SUBSYSTEM_WINDOWS_GUI, LANGUAGE_ID_EN_US};
use editpe::types::VersionU16;
use editpe::{Image, VersionInfo, VersionStringTable};
use recre8_cartridge::Details;
use recre8_machine::Picture;

use super::icons;

/// `player` with the game's icon and name, and with no console window.
pub fn as_game(player: &[u8], details: &Details, label: &Picture) -> Result<Vec<u8>> {
    let mut image = Image::parse(player)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icons::ico(label)?)?;
    resources.set_version_info(&properties(details))?;
    image.set_resource_directory(resources)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(image.data().into())
}

/// What Explorer and the Task Manager say of the program.
fn properties(Details { title, author, .. }: &Details) -> VersionInfo {
    let strings = [("FileDescription", title), ("ProductName", title), ("CompanyName", author)];
    let table = VersionStringTable {
        key: format!("{LANGUAGE_ID_EN_US:04x}{CODE_PAGE_ID_EN_US:04x}"),
        strings: strings.into_iter().map(|(key, text)| (key.into(), text.clone())).collect(),
    };
    let language = VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US };
    VersionInfo { strings: vec![table], vars: vec![language], ..VersionInfo::default() }
}
