//! What a dungeon is made of.

mod cell;
mod creature;
mod dungeon;
mod fixture;
mod grid;
mod item;
mod level;
mod sensor;

pub use cell::{Cell, Door, DoorStyle, Pit, Stairs, Teleporter, TrickWall};
pub(crate) use cell::{Scope, Traveller, Turn};
pub use creature::{Creature, CreatureKind};
pub use dungeon::Dungeon;
pub(crate) use fixture::Site;
pub use fixture::{Fixture, Lying, Ornament};
pub use grid::{Facing, Place, Pos, Quarter};
pub use item::Item;
pub use level::Level;
pub(crate) use sensor::{Effect, Sensor, Signal, Target, Trigger};
