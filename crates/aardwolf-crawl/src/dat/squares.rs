//! Square bytes as cells, and the ways between maps.

use super::{
    fields::{bits, facing_at, flag, pos_at},
    sections::MapHead,
    things::{Kind, Thing},
};
use crate::{
    Cell, Door, DoorStyle, Facing, Pit, Place, Pos, Stairs, Teleporter, TrickWall,
    model::{Scope, Turn},
};

const DOOR_STYLES: [DoorStyle; 4] =
    [DoorStyle::Portcullis, DoorStyle::Wood, DoorStyle::Iron, DoorStyle::Energy];
const SCOPES: [Scope; 4] =
    [Scope::Items, Scope::Creatures, Scope::ItemsAndParty, Scope::Everything];
const SMASHED: u8 = 5;

/// The byte of one square.
#[derive(Clone, Copy)]
pub(super) struct Square(pub u8);

impl Square {
    pub fn kind(self) -> u8 {
        self.0 >> 5
    }

    pub fn flag(self, bit: u32) -> bool {
        flag(self.0.into(), bit)
    }

    pub fn has_things(self) -> bool {
        self.flag(4)
    }

    /// Whether chance may put an ornament on its floor, or on this face.
    pub fn allows_ornament(self, face: Option<Facing>) -> bool {
        match (self.kind(), face) {
            (0, Some(face)) => self.flag(3 - face as u32),
            (1, None) | (6, Some(_)) => self.flag(3),
            _ => false,
        }
    }

    /// The cell for this square at `place`. A door or teleporter with no record is floor.
    pub fn cell(self, place: Place, things: &[Thing], maps: &[MapHead]) -> Cell {
        let record = |kind| things.iter().find(|thing| thing.kind == kind).map(|thing| thing.words);
        match (self.kind(), record(Kind::Door), record(Kind::Teleporter)) {
            (2, ..) => Cell::Pit(Pit {
                imaginary: self.flag(0),
                hidden: self.flag(2),
                open: self.flag(3),
                to: above_or_below(place, 1, maps),
            }),
            (3, ..) => Cell::Stairs(Stairs {
                up: self.flag(2),
                exit: if self.flag(3) { Facing::North } else { Facing::East },
                to: above_or_below(place, if self.flag(2) { -1 } else { 1 }, maps),
            }),
            (4, Some(&[word]), _) => {
                let styles = maps[usize::from(place.level)].art;
                let style =
                    DOOR_STYLES[usize::from(bits(styles, if flag(word, 0) { 12 } else { 8 }, 2))];
                Cell::Door(Door {
                    shut: (self.0 & 7).min(Door::SHUT),
                    smashed: self.0 & 7 == SMASHED,
                    parts: !flag(word, 5),
                    // With no spells or weapons here, a door that they would break has a button.
                    button: bits(word, 6, 3) != 0,
                    ..Door::new(style, self.flag(3))
                })
            }
            (5, _, Some(&[word, map])) => Cell::Teleporter(Teleporter {
                visible: self.flag(2),
                open: self.flag(3),
                to: Place { level: (map >> 8) as u8, pos: pos_at(word, 0) },
                turn: match flag(word, 12) {
                    true => Turn::To(facing_at(word, 10)),
                    false => Turn::By(bits(word, 10, 2) as u8),
                },
                scope: SCOPES[usize::from(bits(word, 13, 2))],
            }),
            (6, ..) => Cell::TrickWall(TrickWall {
                art: 0,
                imaginary: self.flag(0),
                open: self.flag(2),
                yields: false,
            }),
            (1 | 4 | 5, ..) => Cell::Floor,
            _ => Cell::Wall(0),
        }
    }
}

/// The cell straight below `place`, or above it if `down` is negative.
fn above_or_below(place: Place, down: i16, maps: &[MapHead]) -> Option<Place> {
    let own = &maps[usize::from(place.level)];
    let depth = own.depth().checked_add_signed(down)?;
    maps.iter().zip(0..u8::MAX).filter(|(map, _)| map.depth() == depth).find_map(|(map, level)| {
        let shift = |axis: usize| i16::from(own.origin[axis]) - i16::from(map.origin[axis]);
        let pos = Pos { x: place.pos.x + shift(0), y: place.pos.y + shift(1) };
        let inside =
            (0..map.width() as i16).contains(&pos.x) && (0..map.height() as i16).contains(&pos.y);
        inside.then_some(Place { level, pos })
    })
}
