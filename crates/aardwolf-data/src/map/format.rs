//! The forms in which a map can be written.

use crate::{Game, Map};

/// A form of map file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MapFormat {
    /// A grid of characters.
    Text,
    /// Tiled's XML.
    Tmx,
    /// Tiled's JSON.
    Json,
}

impl MapFormat {
    /// The form of files with this extension, in any letter case.
    pub fn of(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "tmx" => Some(Self::Tmx),
            "tmj" | "json" => Some(Self::Json),
            _ => None,
        }
    }

    /// The usual extension.
    pub const fn extension(self) -> &'static str {
        ["txt", "tmx", "tmj"][self as usize]
    }

    /// The file for a map of `game`. Tiled's forms look for their tile sets at `prefix`.
    pub fn write(self, map: &Map, game: &Game, prefix: &str) -> String {
        match self {
            Self::Text => map.to_text(game),
            Self::Tmx => map.to_tmx(prefix),
            Self::Json => map.to_tiled_json(prefix),
        }
    }
}
