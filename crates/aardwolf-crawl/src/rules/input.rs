//! What a player can do.

use super::Party;
use crate::{Place, Quarter};

/// One command. Each takes one tick, except [`Input::Choose`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Lets a tick pass.
    Wait,
    /// Steps or turns.
    Move(Move),
    /// Works the door or wall ahead, or else takes the nearest item.
    Use,
    /// Works the door or wall ahead.
    Touch,
    /// Takes the top item from a spot of floor.
    Take(Reach),
    /// Puts the chosen item in the alcove or bracket ahead, or else on the floor.
    Drop,
    /// Puts the chosen item on a spot of floor.
    DropAt(Reach),
    /// Strikes ahead with the best weapon carried.
    Strike,
    /// Throws the chosen item.
    Throw,
    /// Eats, drinks or lights the chosen item.
    Apply,
    /// Chooses a slot of the inventory, from 0.
    Choose(usize),
}

/// The six arrows, in the order of the pad: two rows of three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Move {
    TurnLeft,
    Forward,
    TurnRight,
    StepLeft,
    Back,
    StepRight,
}

/// One of the four spots of floor within reach: the far quarters of the party's cell, and the near
/// quarters of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Whether it is in the next cell.
    pub next_cell: bool,
    /// Whether it is on the right.
    pub right: bool,
}

impl Reach {
    /// All four, nearest first.
    pub const ALL: [Self; 4] = [
        Self { next_cell: false, right: true },
        Self { next_cell: false, right: false },
        Self { next_cell: true, right: true },
        Self { next_cell: true, right: false },
    ];

    pub(super) fn spot(self, party: &Party) -> (Place, Quarter) {
        let place = if self.next_cell { party.ahead() } else { party.place };
        (place, Quarter::new(party.facing, !self.next_cell, self.right))
    }
}
