//! The weapons as the player sees them, in the hero's paws.
//!
//! The rules strike or fire as `attack-2` gives way to `attack-3`. The repeater then goes back and
//! forth between those two, and so does the rotary gun, which fires at each change.

mod guns;
mod spanner;

use super::sheet::Sheet;
use crate::sculpt::Cutout;

/// Makes each weapon's sprites.
pub const SHEETS: &[fn() -> Sheet] = &[
    || sheet("knife", spanner::frames()),
    || sheet("pistol", guns::pistol()),
    || sheet("machine-gun", guns::repeater()),
    || sheet("chain-gun", guns::rotary_gun()),
];

fn sheet(folder: &'static str, [ready, attack @ ..]: [Cutout; 5]) -> Sheet {
    Sheet::new(folder).one("ready", ready).series("attack", attack)
}
