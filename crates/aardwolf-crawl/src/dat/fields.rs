//! The fields that are packed into a word.

use crate::{Facing, Pos};

/// The field of `count` bits that starts at bit `first`.
pub(super) const fn bits(word: u16, first: u32, count: u32) -> u16 {
    word >> first & ((1 << count) - 1)
}

pub(super) const fn flag(word: u16, bit: u32) -> bool {
    bits(word, bit, 1) == 1
}

/// A column and then a row, of five bits each.
pub(super) const fn pos_at(word: u16, first: u32) -> Pos {
    Pos { x: bits(word, first, 5) as i16, y: bits(word, first + 5, 5) as i16 }
}

/// Quarter turns from north, in two bits.
pub(super) const fn facing_at(word: u16, first: u32) -> Facing {
    Facing::North.turned(bits(word, first, 2) as u8)
}
