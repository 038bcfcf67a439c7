//! Where a ray ends.

use crate::TilePos;

/// A family of grid lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    /// Those between columns. Faces on them look east or west, and are the dark ones.
    NorthSouth,
    /// Those between rows. Faces on them are the light ones.
    EastWest,
}

/// What stopped a ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// A wall that stands still.
    Wall,
    /// The door with this place in [`World::doors`](crate::World::doors).
    Door(u16),
    /// A wall on the move.
    Pushwall,
}

/// Where a ray ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The tile that stopped it.
    pub tile: TilePos,
    /// What it struck there.
    pub surface: Surface,
    /// The lines to which that face is parallel.
    pub lines: Lines,
    /// 1 if the ray crosses those lines going east or south, otherwise −1.
    pub sense: i32,
    /// The face's coordinate: `x` for [`Lines::NorthSouth`], otherwise `y`.
    pub across: i32,
    /// The other coordinate of the point struck.
    pub along: i32,
    /// How far the face has slid along itself.
    pub slide: i32,
    /// A digest of the doors and pushwalls that the ray got past, and how.
    pub(super) passed: u32,
    /// Whether the ray slipped through a corner, and so tells nothing about its neighbours.
    pub(super) slipped: bool,
}
