//! A fan of rays, of which only a few need walking.
//!
//! No tile fits between two rays that end on one face less than a tile apart. The rays between them
//! therefore end on that face too, and pass no tile that those two do not. For the same
//! reason a ray can leap as far as its neighbours are less than a tile apart.

use std::ops::Range;

use super::{Hit, Ray, Scenery, Surface, Visited, walk::ROUNDING};
use crate::{Point, TILE};

/// Two rays that are less than this apart have no tile between them, however they are rounded.
const NARROW: u32 = (TILE - 4 * ROUNDING).cast_unsigned();
/// Shorter leaps cost more than they save.
const SHORTEST_LEAP: i32 = 4;

/// For how many lines of their longer axis two rays go side by side through open tiles.
#[inline(always)]
fn lines_in_step(
    eye: Point,
    (left, left_hit): &(Ray, Hit),
    (right, right_hit): &(Ray, Hit),
) -> i32 {
    let (long, start) = (left.long_axis(), eye.tile());
    let reach = |hit: &Hit| match long {
        0 => i32::from(hit.tile.x.abs_diff(start.x)) - 1,
        _ => i32::from(hit.tile.y.abs_diff(start.y)) - 1,
    };
    let reach = reach(left_hit).min(reach(right_hit));
    let is_plain = |hit: &Hit| hit.passed == 0 && !hit.slipped;
    if reach < SHORTEST_LEAP
        || (left.senses, long) != (right.senses, right.long_axis())
        || !(is_plain(left_hit) && is_plain(right_hit))
    {
        return 0;
    }
    reach.min((NARROW / left.slopes[long].abs_diff(right.slopes[long]).max(1)) as i32)
}

impl Hit {
    /// Whether all the rays between this one and `other` must end on the same face.
    #[inline]
    fn spans_to(&self, other: &Self) -> bool {
        let face = |hit: &Self| (hit.surface, hit.lines, hit.across, hit.passed);
        face(self) == face(other)
            && !(self.slipped || other.slipped)
            && self.along.abs_diff(other.along) < NARROW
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

        let mut cast = |column, known_lines| {
            let ray = ray(column);
            (ray, self.cast_past(known_lines, eye, ray, visited))
        };
        let (mut at, mut left) = (0, cast(0, 0));
        // Rays already cast further right, the nearest last. Each halves what is left.
        let mut pending = [(0, left); usize::BITS as usize / 2];
        let mut depth = 0;
        while at < last {
            let (next, known_lines) = match pending[..depth].last() {
                None => (last, 0),
                Some((end, right))
                    if end - at > 1 && !(is_regular && left.1.spans_to(&right.1)) =>
                {
                    (
                        at.midpoint(*end),
                        if is_regular { lines_in_step(eye, &left, right) } else { 0 },
                    )
                }
                Some(&(end, right)) => {
                    span(at..end, &left.1, if end - at > 1 { &right.1 } else { &left.1 });
                    (at, left, depth) = (end, right, depth - 1);
                    continue;
                }
            };
            pending[depth] = (next, cast(next, known_lines));
            depth += 1;
        }
        span(last..count, &left.1, &left.1);
    }
}
