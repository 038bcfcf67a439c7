//! Every sound effect of the free game.

mod bosses;
mod fortress;
mod menus;
mod parts;
mod pickups;
mod speech;
mod troops;
mod weapons;

use super::wave::Wave;

/// A sound's name in a pack, the level in decibels of its loudest moment, and how it is made.
pub type Effect = (&'static str, f32, fn() -> Wave);

pub fn all() -> Vec<Effect> {
    [weapons::ALL, troops::ALL, bosses::ALL, fortress::ALL, pickups::ALL, menus::ALL].concat()
}
