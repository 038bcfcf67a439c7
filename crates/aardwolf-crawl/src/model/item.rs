//! What can be carried.

use serde::{Deserialize, Serialize};

/// A thing to pick up. Typed dungeons and art files use these names in lower case, with hyphens.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "keys need no words")]
pub enum Item {
    /// Gives light once it is used.
    Torch,
    /// Heals a little.
    Ration,
    /// Heals a lot.
    Tonic,
    /// The best thing to throw.
    Cog,
    /// A weapon.
    Wrench,
    /// A better weapon, which also smashes flimsy doors.
    Hammer,
    /// Fits a socket.
    Jewel,
    /// Treasure, which takes no room.
    Coins,
    BrassKey,
    IronKey,
    SilverKey,
    GoldKey,
}

impl Item {
    pub(crate) const KEYS: [Self; 4] =
        [Self::GoldKey, Self::SilverKey, Self::BrassKey, Self::IronKey];

    /// The damage of a blow with no weapon.
    pub(crate) const BARE_BLOW: u8 = 4;

    /// Its name in files, such as `brass-key`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The damage of a blow with it, if it is a weapon.
    pub(crate) fn blow(self) -> Option<u8> {
        match self {
            Self::Wrench => Some(8),
            Self::Hammer => Some(13),
            _ => None,
        }
    }

    /// The health that using it gives back.
    pub(crate) fn healing(self) -> Option<u8> {
        match self {
            Self::Ration => Some(25),
            Self::Tonic => Some(60),
            _ => None,
        }
    }

    /// The damage that it does when thrown.
    pub(crate) fn impact(self) -> u8 {
        if self == Self::Cog { 12 } else { self.blow().unwrap_or(2) }
    }

    /// Whether it flies between the bars of a portcullis. Keys do not, or they could be lost there.
    pub(crate) fn passes_bars(self) -> bool {
        self == Self::Cog
    }
}
