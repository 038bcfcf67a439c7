//! A fan of rays, of which only a few need walking.
//!
//! No tile fits between two rays that end on one face less than a tile apart. The rays between them
//! therefore end on that face too, and pass no tile that those two do not.

use std::ops::Range;

use super::{Hit, Ray, Scenery, Surface, Visited, walk::ROUNDING};
use crate::{Point, TILE};

impl Hit {
    /// Whether all the rays between this one and `other` must end on the same face.
    #[inline]
    fn spans_to(&self, other: &Self) -> bool {
        let face = |hit: &Self| (hit.surface, hit.lines, hit.across, hit.passed);
        face(self) == face(other)
            && !(self.slipped || other.slipped)
            && self.along.abs_diff(other.along) < (TILE - 4 * ROUNDING).cast_unsigned()
            && (self.surface == Surface::Wall || self.tile == other.tile)
    }
}

impl Scenery<'_> {
    /// Casts `count` rays, which turn steadily one way through less than half a circle, and makes
    /// `visited` the tiles that they pass.
    ///
    /// `span` is told of the rays in order, a run at a time, with two hits on one face between
    /// which the whole run ends.
    #[inline]
    pub fn sweep(
        &self,
        eye: Point,
        count: usize,
        ray: impl Fn(usize) -> Ray,
        visited: &mut Visited,
        mut span: impl FnMut(Range<usize>, &Hit, &Hit),
    ) {
        visited.clear(self.walls, eye);
        let Some(last) = count.checked_sub(1) else { return };
        // On a grid line the original's rays are not straight, and close to a corner its rounding
        // counts for more than the angle between two rays.
        let [x, y] = [eye.x, eye.y].map(|at| (at as i16).unsigned_abs());
        let is_regular = x.min(y) > 0 && i32::from(x.max(y)) > 4 * ROUNDING;

        let (mut at, mut left) = (0, self.cast(eye, ray(0), visited));
        // Rays already cast further right, the nearest last. Each halves what is left.
        let mut pending = [(0, left); usize::BITS as usize / 2];
        let mut depth = 0;
        while at < last {
            let next = match pending[..depth].last() {
                None => last,
                Some((end, right)) if end - at > 1 && !(is_regular && left.spans_to(right)) => {
                    at.midpoint(*end)
                }
                Some(&(end, right)) => {
                    span(at..end, &left, if end - at > 1 { &right } else { &left });
                    (at, left, depth) = (end, right, depth - 1);
                    continue;
                }
            };
            pending[depth] = (next, self.cast(eye, ray(next), visited));
            depth += 1;
        }
        span(last..count, &left, &left);
    }
}
