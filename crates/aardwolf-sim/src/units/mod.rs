//! Units of time, place and direction.

mod angle;
mod place;
mod time;

pub use angle::{Angle, Fraction};
pub use place::{Point, TILE, TilePos};
pub use time::Tics;
