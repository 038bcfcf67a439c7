//! The kinds of cell.

use aardwolf_data::Lock;
use serde::{Deserialize, Serialize};

use super::{Facing, Item, Place};

/// What fills one square of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    /// Solid, with the art that [`Level::wall`](super::Level::wall) names for this number.
    Wall(u8),
    /// Open floor.
    Floor,
    /// A door across the middle of the cell.
    Door(Door),
    /// A flight to another level.
    Stairs(Stairs),
    /// A hole, or a trapdoor over one.
    Pit(Pit),
    /// A field that moves what enters it.
    Teleporter(Teleporter),
    /// A wall that can open, or that is not really there.
    TrickWall(TrickWall),
    /// Stepping here wins.
    Exit,
}

impl Cell {
    /// The number of its wall art, if it looks like a wall.
    pub fn wall(self) -> Option<u8> {
        match self {
            Self::Wall(art) | Self::TrickWall(TrickWall { art, open: false, .. }) => Some(art),
            _ => None,
        }
    }

    /// Whether it stops a walker as things stand.
    pub fn blocks(self) -> bool {
        match self {
            Self::Wall(_) => true,
            Self::Door(door) => door.shut > 1 && !door.smashed,
            Self::TrickWall(wall) => !wall.open && !wall.imaginary,
            _ => false,
        }
    }

    /// Whether it hides what is behind it.
    pub(crate) fn is_opaque(self) -> bool {
        match self {
            Self::Door(door) => self.blocks() && door.style != DoorStyle::Portcullis,
            _ => self.wall().is_some(),
        }
    }

    /// Where it leads.
    pub(crate) fn destination(self) -> Option<Place> {
        match self {
            Self::Stairs(Stairs { to, .. }) | Self::Pit(Pit { to, .. }) => to,
            Self::Teleporter(teleporter) => Some(teleporter.to),
            _ => None,
        }
    }
}

/// A door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    /// What it is made of.
    pub style: DoorStyle,
    /// How many quarters of it are shut, up to [`Door::SHUT`].
    pub shut: u8,
    /// Whether it is passed going north or south.
    pub north_south: bool,
    /// Whether its halves slide apart. Otherwise it rises.
    pub parts: bool,
    /// Whether it has a button.
    pub button: bool,
    /// The key for which its button waits.
    pub lock: Option<Item>,
    /// Whether a hammer can smash it.
    pub flimsy: bool,
    /// Whether it has a hole for good.
    pub smashed: bool,
}

impl Door {
    /// The quarters of a door that is wholly shut.
    pub const SHUT: u8 = 4;

    /// A shut door that only a signal opens.
    pub(crate) fn new(style: DoorStyle, north_south: bool) -> Self {
        Self {
            style,
            shut: Self::SHUT,
            north_south,
            parts: false,
            button: false,
            lock: None,
            flimsy: false,
            smashed: false,
        }
    }
}

/// What a door is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DoorStyle {
    /// Bars, between which small things can be thrown.
    Portcullis,
    /// Planks.
    Wood,
    /// Plate.
    Iron,
    /// A crackling field.
    Energy,
    /// A door of a Wolfenstein level, in that game's art.
    Wolfenstein(Lock),
}

/// A flight of stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stairs {
    /// Whether it climbs.
    pub up: bool,
    /// The side on which it meets the level's floor.
    pub exit: Facing,
    /// Its other end. Without one it is a dead end.
    pub to: Option<Place>,
}

/// A pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pit {
    /// Shut, it is floor.
    pub open: bool,
    /// Whether only a faint outline gives it away.
    pub hidden: bool,
    /// Whether it bears weight although it looks open.
    pub imaginary: bool,
    /// Where things land. Without such a place it is bottomless.
    pub to: Option<Place>,
}

/// A teleporter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teleporter {
    /// Whether it works.
    pub open: bool,
    /// Whether it shimmers and sounds while it works.
    pub visible: bool,
    /// Where it leads. One that leads to itself only turns what enters.
    pub to: Place,
    pub(crate) turn: Turn,
    pub(crate) scope: Scope,
}

/// What a teleporter does to a facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Turn {
    /// Adds quarter turns to the right.
    By(u8),
    To(Facing),
}

/// What a teleporter moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Scope {
    Items,
    Creatures,
    ItemsAndParty,
    Everything,
}

/// Something that pits and teleporters may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Traveller {
    Party,
    Item { flying: bool },
    Creature { flying: bool },
}

impl Scope {
    pub fn covers(self, traveller: Traveller) -> bool {
        match traveller {
            Traveller::Party => matches!(self, Self::ItemsAndParty | Self::Everything),
            Traveller::Item { .. } => self != Self::Creatures,
            Traveller::Creature { .. } => matches!(self, Self::Creatures | Self::Everything),
        }
    }
}

/// A wall that is not what it seems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrickWall {
    /// The number of its art.
    pub art: u8,
    /// Open, it is floor.
    pub open: bool,
    /// Whether it can be walked through while it looks shut.
    pub imaginary: bool,
    /// Whether a push opens it.
    pub yields: bool,
}
