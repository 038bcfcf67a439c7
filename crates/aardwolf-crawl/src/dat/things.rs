//! The linked lists of things that squares, chests and creatures hold.

use std::collections::BTreeSet;

use aardwolf_data::Cause;

use super::{
    fields::bits,
    sections::{RECORD_WORDS, Sections},
};
use crate::Item;

const END_OF_LIST: u16 = 0xFFFE;
/// The number of the first key among miscellaneous items.
const FIRST_KEY: u16 = 9;
/// Its number among the icons that sensors name.
const FIRST_KEY_ICON: u16 = 176;
const KEY_COUNT: u16 = 16;

#[derive(Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub(super) enum Kind {
    Door,
    Teleporter,
    Text,
    Sensor,
    Creatures,
    Weapon,
    Clothing,
    Scroll,
    Potion,
    Chest,
    Miscellaneous,
    Projectile = 14,
    Explosion,
}

/// One record in a list.
#[derive(Clone, Copy)]
pub(super) struct Thing<'a> {
    pub kind: Kind,
    /// Its quarter of a floor, or its face of a wall.
    pub side: u8,
    /// The words after its link.
    pub words: &'a [u16],
}

impl Thing<'_> {
    /// The item of ours that stands for it.
    pub fn item(self) -> Option<Item> {
        match self.kind {
            Kind::Potion => Some(Item::Tonic),
            Kind::Miscellaneous => {
                Some(key(bits(self.words[0], 0, 7), FIRST_KEY).unwrap_or(Item::Cog))
            }
            _ => None,
        }
    }
}

/// The key that a sensor asks for by its icon.
pub(super) fn key_of_icon(icon: u16) -> Option<Item> {
    key(icon, FIRST_KEY_ICON)
}

/// Sixteen keys become our four, so each lock still has a key that fits.
fn key(number: u16, first: u16) -> Option<Item> {
    let index = number.checked_sub(first).filter(|&index| index < KEY_COUNT)?;
    Some(Item::KEYS[usize::from(index) % Item::KEYS.len()])
}

/// Walks lists, and each record only once.
pub(super) struct Lists<'a> {
    records: &'a [Vec<u16>; 16],
    visited: BTreeSet<u16>,
}

impl<'a> Lists<'a> {
    pub fn new(sections: &'a Sections) -> Self {
        Self { records: &sections.records, visited: BTreeSet::new() }
    }

    /// The list that starts at `link`. It stops where it loops or joins another.
    pub fn follow(&mut self, mut link: u16) -> Result<Vec<Thing<'a>>, Cause> {
        let mut things = Vec::new();
        while link < END_OF_LIST && self.visited.insert(bits(link, 0, 14)) {
            let (index, kind) = (usize::from(bits(link, 0, 10)), bits(link, 10, 4));
            let size = RECORD_WORDS[usize::from(kind)];
            let record = self.records[usize::from(kind)].get(index * size..(index + 1) * size);
            let (Some(known), Some([next, words @ ..])) = (Kind::from_repr(kind), record) else {
                return Err(Cause::Invalid(format!(
                    "a list names thing {index} of type {kind}, which is not there"
                )));
            };
            things.push(Thing { kind: known, side: bits(link, 14, 2) as u8, words });
            link = *next;
        }
        Ok(things)
    }
}
