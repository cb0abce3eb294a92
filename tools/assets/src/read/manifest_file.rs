//! `assets.toml`, as its file has it.

use std::num::NonZeroU16;

use super::font_settings::FontSettings;
use super::toml_value::{Entry, FromToml, Keys, Mistake, Value};
use crate::picture::{Rgb, from_hex};

pub const VERSION: i64 = 1;

pub struct Manifest {
    pub palette: Option<PaletteWord>,
    pub clear: Option<Clear>,
    pub one_sprite_type: bool,
    pub flags: Vec<Entry<u8>>,
    pub sprites: Vec<Entry<Sprites>>,
    pub pictures: Vec<Entry<PictureSettings>>,
    pub maps: Vec<Entry<MapSettings>>,
    pub fonts: Vec<Entry<FontSettings>>,
}

impl Manifest {
    /// Whether it says anything that the first release would have refused.
    pub fn has_later_keys(&self) -> bool {
        let Self { palette, clear, one_sprite_type, flags: _, sprites: _, pictures, maps, fonts } =
            self;
        palette.is_some()
            || clear.is_some()
            || *one_sprite_type
            || pictures.len() + maps.len() + fonts.len() > 0
    }
}

impl FromToml for Manifest {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        Keys::read(value, |keys| {
            keys.optional::<u32>("version")?;
            Ok(Self {
                palette: keys.optional("palette")?,
                clear: keys.optional("clear")?,
                one_sprite_type: keys.or_default("one_sprite_type")?,
                flags: keys.or_default("flags")?,
                sprites: keys.or_default("sprites")?,
                pictures: keys.or_default("pictures")?,
                maps: keys.or_default("maps")?,
                fonts: keys.or_default("fonts")?,
            })
        })
    }
}

pub enum PaletteWord {
    Art,
    Standard,
}

impl FromToml for PaletteWord {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        match String::from_toml(value)?.as_str() {
            "art" => Ok(Self::Art),
            "standard" => Ok(Self::Standard),
            other => Err(Mistake::unknown_word(value, other, &["art", "standard"])),
        }
    }
}

/// The colour that stands for a clear pixel, if any does.
#[derive(Clone, Copy)]
pub struct Clear(pub Option<Rgb>);

impl FromToml for Clear {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        let text = value.get_ref().as_str().unwrap_or_default();
        match from_hex(text) {
            None if text != "none" => {
                Err(Mistake::of(value, "write a colour, as in \"#ff00ff\", or \"none\""))
            }
            color => Ok(Self(color)),
        }
    }
}

/// A line of `[sprites]`.
pub struct Sprites {
    pub at: Numbers,
    pub cells: Option<[u8; 2]>,
    pub flags: Vec<String>,
}

impl FromToml for Sprites {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        const EXPECTED: &str = "a sprite is a number from 0 to 255, a list of them, or { at = 1, cells = [2, 2], flags = [\"solid\"] }";
        let sprites = if value.get_ref().is_table() {
            Keys::read(value, |keys| {
                Ok(Self {
                    at: keys.required("at")?,
                    cells: keys.optional("cells")?,
                    flags: keys.or_default("flags")?,
                })
            })
        } else {
            Numbers::from_toml(value).map(|at| Self { at, cells: None, flags: Vec::new() })
        };
        sprites.map_err(|mistake| Mistake::new(mistake.at, EXPECTED))
    }
}

pub struct Numbers {
    pub all: Vec<u8>,
    pub is_list: bool,
}

impl FromToml for Numbers {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        let is_list = value.get_ref().is_array();
        let all = if is_list { Vec::from_toml(value)? } else { vec![u8::from_toml(value)?] };
        Ok(Self { all, is_list })
    }
}

/// A line of `[pictures]`.
#[derive(Clone, Default)]
pub struct PictureSettings {
    pub frame: Option<[NonZeroU16; 2]>,
    pub seconds: Option<f32>,
    /// The first and the last frame of each.
    pub clips: Vec<Entry<[u16; 2]>>,
    pub clear: Option<Clear>,
    pub scale: Option<NonZeroU16>,
}

impl FromToml for PictureSettings {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        Keys::read(value, |keys| {
            Ok(Self {
                frame: keys.optional("frame")?,
                seconds: keys.optional("seconds")?,
                clips: keys.or_default("clips")?,
                clear: keys.optional("clear")?,
                scale: keys.optional("scale")?,
            })
        })
    }
}

/// A line of `[maps]`.
pub struct MapSettings {
    pub layers: Option<Vec<String>>,
    pub tileset: Option<String>,
    pub tile: Option<[NonZeroU16; 2]>,
}

impl FromToml for MapSettings {
    fn from_toml(value: &Value) -> Result<Self, Mistake> {
        Keys::read(value, |keys| {
            Ok(Self {
                layers: keys.optional("layers")?,
                tileset: keys.optional("tileset")?,
                tile: keys.optional("tile")?,
            })
        })
    }
}
