//! What the player does in one step.

use aardwolf_data::DosRecord;
use serde::{Deserialize, Serialize};

use crate::{Cheat, Rules, Weapon};

const FIRE: u8 = 1;
const STRAFE: u8 = 2;
const OPERATE: u8 = 8;
const FIRST_WEAPON: u32 = 4;

/// The player's controls during one step. Amounts are for each tic of the step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// To the right, in twentieths of a degree. A key gives [`WALK`](Self::WALK) or
    /// [`RUN`](Self::RUN).
    pub turn: i16,
    /// Forward, or if negative backward.
    pub forward: i16,
    /// To the right, or if negative to the left. Under the DOS rules it overrides `turn`.
    pub side_step: i16,
    /// Whether the trigger is down.
    pub fire: bool,
    /// Whether the button that works doors, switches and pushwalls is down.
    pub operate: bool,
    /// The weapon asked for.
    pub weapon: Option<Weapon>,
    /// Ends a [`Phase`](crate::Phase) that waits for a key.
    pub proceed: bool,
    /// A cheat, which takes effect at the end of the step.
    pub cheat: Option<Cheat>,
}

impl Input {
    /// The amount of a direction key.
    pub const WALK: i16 = 35;
    /// The amount of a direction key while running.
    pub const RUN: i16 = 70;
    /// The greatest amount that all devices together should give for moving.
    pub const MOST: i16 = 100;

    /// The input that `rules` make of this one. The simulation applies this itself.
    pub fn allowed_by(self, rules: Rules) -> Self {
        if rules.turning_is_free() {
            let limit = |amount: i16| amount.clamp(-Self::MOST, Self::MOST);
            return Self { forward: limit(self.forward), side_step: limit(self.side_step), ..self };
        }
        // The limits are those of a DOS demo's bytes, in which forward is negative.
        Self {
            turn: if self.side_step == 0 { self.turn.clamp(-128, 127) } else { 0 },
            forward: self.forward.clamp(-127, 128),
            side_step: self.side_step.clamp(-128, 127),
            ..self
        }
    }
}

impl From<DosRecord> for Input {
    fn from(DosRecord { buttons, side, fore }: DosRecord) -> Self {
        let (turn, side_step) = if buttons & STRAFE == 0 { (side, 0) } else { (0, side) };
        Self {
            turn: turn.into(),
            forward: -i16::from(fore),
            side_step: side_step.into(),
            fire: buttons & FIRE != 0,
            operate: buttons & OPERATE != 0,
            weapon: Weapon::from_repr((buttons >> FIRST_WEAPON).trailing_zeros() as u8),
            ..Self::default()
        }
    }
}

/// Keeps what the DOS rules would use of the input, other than a cheat.
impl From<Input> for DosRecord {
    fn from(input: Input) -> Self {
        let input = input.allowed_by(Rules::DOS_DEMO);
        let bit = |down: bool, bit: u8| if down { bit } else { 0 };
        Self {
            buttons: bit(input.fire, FIRE)
                | bit(input.side_step != 0, STRAFE)
                | bit(input.operate, OPERATE)
                | input.weapon.map_or(0, |weapon| 1 << FIRST_WEAPON << weapon as u8),
            side: (input.turn + input.side_step) as i8,
            fore: -input.forward as i8,
        }
    }
}
