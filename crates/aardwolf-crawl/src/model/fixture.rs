//! What is fixed to a floor or to one face of a wall, and what lies there.

use serde::{Deserialize, Serialize};

use super::{Facing, Item, Place, Pos, Quarter, Sensor};

/// A cell's floor, or the face of it that looks one way.
pub(crate) type Site = (Pos, Option<Facing>);

/// All that one floor or wall face holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    /// What is seen there.
    pub ornament: Option<Ornament>,
    /// Whether a lever is down, a button in, a lock filled or a plate pressed.
    pub thrown: bool,
    /// What lies on the floor or in the alcove, lowest first.
    pub items: Vec<Lying>,
    /// The pit that opens in this cell's ceiling.
    pub pit_above: Option<Place>,
    pub(crate) text: Option<String>,
    pub(crate) text_hidden: bool,
    pub(crate) sensors: Vec<Sensor>,
}

impl Fixture {
    /// The inscription on a wall, or what is told to a party that steps on a floor.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref().filter(|_| !self.text_hidden)
    }

    /// Adds an item, on the next quarter round so that few hide each other.
    pub(crate) fn scatter(&mut self, item: Item) {
        let quarter = Quarter::clockwise((self.items.len() % 4) as u8);
        self.items.push(Lying { item, quarter });
    }
}

/// An item at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lying {
    /// What it is.
    pub item: Item,
    /// Where it lies on a floor.
    pub quarter: Quarter,
}

/// The visible part of a fixture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ornament {
    /// A lever on a wall.
    Lever,
    /// A button on a wall.
    Button,
    /// A button that passes for masonry.
    LooseBrick,
    /// A keyhole or socket for this item.
    Lock(Item),
    /// A recess that holds items.
    Alcove,
    /// A bracket that holds a torch.
    Sconce,
    /// A spout that heals whoever drinks.
    Fountain,
    /// A pressure plate.
    Plate,
    /// A picture on a wall or floor, by the name of its art.
    Decor(String),
    /// Scenery that stands on a floor.
    Prop {
        /// The name of its art.
        name: String,
        /// Whether it is in the way.
        blocks: bool,
    },
}
