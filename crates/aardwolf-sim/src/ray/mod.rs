//! The walk of rays through the wall grid. Sight and every look of the renderer share it.

mod cell;
mod direction;
mod hit;
mod scenery;
mod sweep;
mod tables;
#[cfg(test)]
mod tests;
mod visited;
mod walk;

pub use cell::{Cell, CellKind};
pub use direction::Ray;
pub use hit::{Hit, Lines, Surface};
pub use scenery::{MovingWall, Scenery};
use tables::{TANGENTS, column_offsets};
pub use visited::Visited;
