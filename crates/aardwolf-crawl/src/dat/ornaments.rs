//! Our ornaments for the numbered ones of the original.

use super::{fields::bits, sections::MapHead};
use crate::{Facing, Item, Ornament, Pos};

/// Picks among a map's ornaments.
pub(super) struct Ornaments<'a> {
    pub head: &'a MapHead,
    pub walls: &'a [u8],
    pub floors: &'a [u8],
    /// The part of the hash that is the same all over the map.
    pub seed: u16,
}

impl Ornaments<'_> {
    pub fn seed(head: &MapHead, map: u8, salt: u16) -> u16 {
        let base = 3000 + 64 * u16::from(map) + (head.width() + head.height()) as u16;
        base.wrapping_mul(11).wrapping_add(salt)
    }

    /// The ornament at this place, from 1, in the map's list for walls or floors.
    pub fn listed(&self, ordinal: u16, on_wall: bool) -> Option<Ornament> {
        let index = usize::from(ordinal.checked_sub(1)?);
        if on_wall {
            self.walls.get(index).map(|&n| wall(n))
        } else {
            self.floors.get(index).map(|&n| floor(n))
        }
    }

    /// The ornament that chance puts on a floor or face.
    pub fn random(&self, pos: Pos, face: Option<Facing>) -> Option<Ornament> {
        let (x, y) = (pos.x as u16, pos.y as u16);
        let spot = 2000 + 32 * x + face.map_or(y, |face| (y + 1) * (face as u16 + 1));
        let roll = ((spot.wrapping_mul(31417) >> 1).wrapping_add(self.seed) >> 2) % 30;
        let choices = bits(self.head.ornaments, if face.is_some() { 4 } else { 12 }, 4);
        self.listed(roll + 1, face.is_some()).filter(|_| roll < choices)
    }
}

fn decor(name: &str) -> Ornament {
    Ornament::Decor(name.to_owned())
}

fn wall(number: u8) -> Ornament {
    match number {
        1..=3 => Ornament::Alcove,
        5 | 17..=31 => Ornament::Lock(Item::IronKey),
        32 => Ornament::Lock(Item::Jewel),
        35 => Ornament::Fountain,
        38 | 46 => Ornament::Sconce,
        44 | 45 => Ornament::Lever,
        7 | 14..=16 | 47..=49 | 51..=54 => Ornament::Button,
        50 | 55 => Ornament::LooseBrick,
        11 => decor("crack"),
        33 => decor("moss"),
        12 | 34 | 40..=42 => decor("drain"),
        36 | 37 | 39 | 43 => decor("gauge"),
        56..=59 => decor("pipes"),
        _ => decor("ring"),
    }
}

fn floor(number: u8) -> Ornament {
    match number {
        1 | 4 | 7 => Ornament::Plate,
        0 | 3 | 5 => decor("grate"),
        6 => decor("crack"),
        _ => decor("puddle"),
    }
}
