//! The face on the status bar. It draws random numbers, so it is part of play.

use aardwolf_data::{Family, Pic, PicId};
use serde::{Deserialize, Serialize};

use crate::{Status, World, sound};

/// In Spear of Destiny, the face shows boredom after this many tics without a move.
const PATIENCE: u16 = 2100;
const HEALTH_PER_BAND: u8 = 16;

/// What the face shows until its next glance, or the next damage or healing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Look {
    #[default]
    Plain,
    Grin,
    Wince,
    Bored(bool),
    /// Killed by a syringe.
    Mutated,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Face {
    pub look: Look,
    /// Tics since the player last moved.
    pub idle: u16,
    /// Tics since the last glance.
    still: u16,
}

impl Face {
    pub fn show(&mut self, look: Look) {
        (self.look, self.still) = (look, 0);
    }
}

impl World {
    /// The face that the status bar shows.
    pub fn face(&self) -> PicId {
        let Status { health, glance, .. } = self.status;
        match self.face.look {
            Look::Grin => Pic::FaceGrin.into(),
            Look::Wince => Pic::FaceWince.into(),
            Look::Bored(second) => Pic::FaceIdle.nth(second.into()),
            Look::Mutated => Pic::FaceMutated.into(),
            Look::Plain if health == 0 => Pic::FaceDead.into(),
            Look::Plain if self.cheats.invulnerable && self.family == Family::Spear => {
                Pic::FaceInvulnerable.nth(glance)
            }
            Look::Plain => {
                Pic::Face.nth(3 * ((Status::MOST_HEALTH - health) / HEALTH_PER_BAND) + glance)
            }
        }
    }

    pub(super) fn update_face(&mut self) {
        if self.voice.is_playing(sound::CHAIN_GUN_TAKEN) {
            return;
        }
        self.face.still = self.face.still.saturating_add(self.tics() as u16);
        if i32::from(self.face.still) > self.roll_for_show() {
            self.status.glance = [0, 1, 2, 1][self.roll_for_show() as usize >> 6];
            self.face.show(Look::Plain);
        }
    }

    pub(crate) fn update_boredom(&mut self) {
        if self.family != Family::Spear {
            return;
        }
        self.face.idle = self.face.idle.saturating_add(self.tics() as u16);
        if self.face.idle > PATIENCE {
            self.face.idle = 0;
            let second = self.roll_for_show() & 1 == 1;
            self.face.show(Look::Bored(second));
        }
    }
}
