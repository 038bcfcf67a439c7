//! The kinds of game.

use serde::{Deserialize, Serialize};

use crate::Cause;

/// Which numbering of actors, objects, sprites and sounds a game uses.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    /// Wolfenstein 3D, and the free game.
    #[default]
    Wolfenstein,
    /// Spear of Destiny and its mission packs.
    Spear,
}

impl Family {
    /// The name of the game that founded it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Wolfenstein => "Wolfenstein 3D",
            Self::Spear => "Spear of Destiny",
        }
    }

    /// Refuses a file of this family for a game of the other.
    pub(crate) fn check_against(self, game: Self) -> Result<(), Cause> {
        if self == game {
            return Ok(());
        }
        let (found, wanted) = (self.title(), game.title());
        Err(Cause::invalid(format!("it is made for {found}, but the game is like {wanted}")))
    }
}

/// How much of its family a game is. It decides a few sounds and screens.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Edition {
    /// The shareware episode, or the demo of Spear of Destiny.
    Sampler,
    /// A game as it was sold.
    Registered,
    /// A game that is neither.
    #[default]
    Independent,
}
