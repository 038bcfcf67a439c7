//! The rays that decide which tiles are in view.

mod cast;
mod cell;
mod tables;
mod visited;

pub(crate) use cast::Scenery;
pub use cell::{Cell, CellKind};
pub use tables::{TANGENTS, column_offsets};
pub use visited::Visited;
