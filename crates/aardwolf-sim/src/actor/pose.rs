//! An actor's place in its kind's animation.

use aardwolf_data::Family;
use serde::{Deserialize, Serialize};

use super::{Class, step::Step};

/// A run of steps that a kind of actor may have.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumCount, strum::VariantArray,
)]
pub(crate) enum Sequence {
    Stand,
    Patrol,
    /// Also the ghosts' drift and the hero's run.
    Chase,
    Attack,
    /// Flinching with an odd number of hit points left.
    PainOdd,
    PainEven,
    Tired,
    Die,
    /// The moment before a boss dies for the second time.
    Replay,
    Leap,
    Fly,
    Smoke,
    Blast,
}

/// One step of one sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pose {
    /// Whose table the step is in. A corpse, a puff of smoke and a false dog borrow another's.
    pub class: Class,
    pub sequence: Sequence,
    pub index: u8,
}

impl Pose {
    pub const fn first(class: Class, sequence: Sequence) -> Self {
        Self { class, sequence, index: 0 }
    }

    #[inline]
    pub fn steps(self) -> &'static [Step] {
        self.class.kind().script[self.sequence as usize]
    }

    /// Whether the tables have such a step.
    pub fn exists(self) -> bool {
        usize::from(self.index) < self.steps().len()
    }

    #[inline]
    pub fn step(self) -> &'static Step {
        &self.steps()[usize::from(self.index)]
    }

    /// The sprite as seen from the front.
    #[inline]
    pub fn sprite(self, family: Family) -> u16 {
        let shift = if family == Family::Spear { self.class.kind().spear_sprite_shift } else { 0 };
        self.step().sprite.wrapping_add_signed(shift)
    }

    /// The pose that follows, unless the actor vanishes.
    #[inline]
    pub fn next(self) -> Option<Self> {
        use Sequence::*;
        let (sequence, index) = match (self.step().jump, self.sequence) {
            (Some(jump), _) => jump,
            _ if usize::from(self.index) + 1 < self.steps().len() => {
                (self.sequence, self.index + 1)
            }
            (_, Stand | Patrol | Chase | Fly) => (self.sequence, 0),
            (_, Attack | PainOdd | PainEven | Tired) => (Chase, 0),
            (_, Die | Leap) => (self.sequence, self.index),
            (_, Replay) => (Die, 0),
            (_, Smoke | Blast) => return None,
        };
        Some(Self { sequence, index, ..self })
    }
}
