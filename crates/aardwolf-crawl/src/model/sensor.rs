//! The wiring behind plates, levers and locks.

use serde::{Deserialize, Serialize};

use super::{Facing, Item, Pos};

/// Watches one floor or wall face, and signals something on its own level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sensor {
    pub trigger: Trigger,
    pub effect: Effect,
    pub target: Target,
    /// Turns the trigger's condition round.
    pub invert: bool,
    /// Whether it is removed on firing.
    pub once: bool,
    /// In ticks.
    pub delay: u8,
    /// Whether the condition held when it was last looked at.
    pub met: bool,
}

impl Sensor {
    pub fn new(trigger: Trigger, effect: Effect, target: Target) -> Self {
        Self { trigger, effect, target, invert: false, once: false, delay: 0, met: false }
    }
}

/// What a sensor waits for: a touch, or a condition to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Trigger {
    /// A touch.
    Touch,
    /// A touch by a party that carries this item, or any item.
    TouchCarrying(Option<Item>),
    /// A touch by a party that gives up this item.
    Lock(Item),
    /// The lever or button here is thrown.
    Thrown,
    /// The party, a walking creature or an item is here.
    Weight,
    /// The party or a creature is here.
    Walker,
    /// The party is here, looking this way or any way.
    Party(Option<Facing>),
    /// The party is here and carries this.
    PartyCarrying(Item),
    /// A creature is here.
    Creature,
    /// This item, or any item, lies here.
    Item(Option<Item>),
    /// Four inputs, one for each face of the cell, stand as wanted.
    Gate { inputs: u8, wanted: u8 },
    /// Signals have counted this down to nothing.
    Counter(u16),
}

/// What a sensor sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Effect {
    /// This, whenever the condition comes true.
    Send(Signal),
    /// `Set` when it comes true, and `Clear` when it ends.
    Hold,
}

/// `Set` opens a door, pit, teleporter or trick wall, and shows a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Signal {
    Set,
    Clear,
    Toggle,
}

impl Signal {
    pub fn applied_to(self, state: bool) -> bool {
        match self {
            Self::Set => true,
            Self::Clear => false,
            Self::Toggle => !state,
        }
    }
}

/// Where a signal goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Target {
    /// To a cell's door, pit, teleporter or trick wall, or else the text on its floor.
    Cell(Pos),
    /// To the text on one face, and to the cell's gates and counters.
    Face(Pos, Facing),
    /// It wins the game.
    Ending,
}

impl Target {
    /// A cell outside every level, where a signal does nothing.
    pub const NOWHERE: Self = Self::Cell(Pos { x: -1, y: -1 });
}
