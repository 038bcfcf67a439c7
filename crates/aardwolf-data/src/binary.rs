//! Parts and little-endian numbers of binary files.

use std::{fmt::Display, ops::Range};

use crate::Cause;

/// The bytes of `file` in `range`, which messages call `name`.
pub(crate) fn part(file: &[u8], range: Range<usize>, name: impl Display) -> Result<&[u8], Cause> {
    let (end, file_len) = (range.end, file.len());
    file.get(range).ok_or_else(|| Cause::PastEnd { part: name.to_string(), end, file_len })
}

/// The first `N` bytes of `file`, which messages call `name`.
pub(crate) fn head<const N: usize>(file: &[u8], name: &str) -> Result<[u8; N], Cause> {
    part(file, 0..N, name).map(|bytes| std::array::from_fn(|at| bytes[at]))
}

/// The 16-bit word at byte `at`.
pub(crate) fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// Every whole 16-bit word.
pub(crate) fn words(bytes: &[u8]) -> impl Iterator<Item = u16> {
    bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair))
}

/// Every whole 32-bit word.
pub(crate) fn longs(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four))
}

pub(crate) fn word_bytes(words: impl IntoIterator<Item = u16>) -> Vec<u8> {
    words.into_iter().flat_map(u16::to_le_bytes).collect()
}
