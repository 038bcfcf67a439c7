//! Sizes past which input is refused at once.

/// The most tiles along either side of a map.
pub const MAP_SIDE: usize = 256;
/// The most bytes in one file, unpacked.
pub const FILE_BYTES: u64 = 64 << 20;
/// The most bytes in one pack or game, unpacked.
pub const PACK_BYTES: u64 = 512 << 20;
