//! Sizes past which input is refused at once.

use std::ops::RangeInclusive;

/// The most tiles along either side of a map.
pub const MAP_SIDE: usize = 256;
/// The most tiles in a map.
pub const MAP_TILES: usize = MAP_SIDE * MAP_SIDE;
/// The most layers of tiles in a Tiled map.
pub const MAP_LAYERS: usize = 256;
/// The most names or lines in one list of a save, such as that of its mods.
pub const STORED_NAMES: usize = 4096;
/// The most bytes in one file, unpacked.
pub const FILE_BYTES: u64 = 64 << 20;
/// The most bytes in a text file, which takes many times its size in memory once it is parsed.
pub const TEXT_BYTES: usize = 16 << 20;
/// The most bytes in a `pack.toml`, whose parser takes more memory still.
pub const MANIFEST_BYTES: usize = 1 << 20;
/// The most bytes in one pack or game, unpacked.
pub const PACK_BYTES: u64 = 512 << 20;
/// The most levels in one game.
pub const LEVELS: u16 = 1000;
/// The most files in one pack.
pub const PACK_FILES: usize = 20_000;
/// The most songs in one game.
pub const SONGS: u16 = 1000;
/// The most pixels across and down a 2D picture: the screen of the DOS games.
pub const PICTURE: (usize, usize) = (320, 200);
/// The rates that a recording may have, in Hz.
pub const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;
/// How deep within a folder or zip a game is looked for.
pub const OUTER_FOLDERS: usize = 2;
/// The most pixels across or down a glyph.
pub const GLYPH_SIDE: usize = 63;
