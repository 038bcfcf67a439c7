//! The point from which the world is seen.

use crate::{Angle, Fraction, Point};

/// The point of view, a little behind the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eye {
    /// Where rays start.
    pub position: Point,
    /// Where it looks.
    pub angle: Angle,
    /// The sine of `angle`.
    pub sin: Fraction,
    /// The cosine of `angle`.
    pub cos: Fraction,
}

impl Eye {
    /// How far behind the player the eye is.
    pub const SETBACK: i32 = 22272;
    /// No sprite nearer than this is drawn, and no wall is drawn taller than at this depth.
    pub const NEAR: i32 = 22528;
    /// An item is drawn as if it were this much nearer, which keeps it out of walls.
    pub const ITEM_LEAD: i32 = 8192;
    /// An actor is drawn as if it were this much nearer.
    pub const ACTOR_LEAD: i32 = 16384;

    /// The eye of a player who stands at `player`.
    pub fn behind(player: Point, angle: Angle) -> Self {
        let position = player - angle.stride(Self::SETBACK);
        Self { position, angle, sin: angle.sin(), cos: angle.cos() }
    }

    /// How far ahead a point is, along the line of sight.
    #[inline]
    pub fn forward(&self, point: Point) -> i32 {
        let way = point - self.position;
        self.cos.of(way.x).wrapping_sub(self.sin.of(way.y))
    }

    /// How far to the right of the line of sight a point is.
    #[inline]
    pub(crate) fn lateral(&self, point: Point) -> i32 {
        let way = point - self.position;
        self.sin.of(way.x).wrapping_add(self.cos.of(way.y))
    }
}
