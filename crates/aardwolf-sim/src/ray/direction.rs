//! The way that a ray goes.

use super::{TANGENTS, column_offsets};
use crate::{Eye, TILE, ViewSize};

/// A direction, as the steps from one grid line to the next.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    /// For `x` and `y`: 1 or −1.
    pub(super) senses: [i32; 2],
    /// For each axis, how far the ray goes along the other one while it goes a tile along this.
    pub(super) slopes: [i32; 2],
    pub(super) slips_at_corners: bool,
}

impl Ray {
    /// The ray of one column of the classic view.
    #[inline]
    pub fn classic(eye: &Eye, view: ViewSize, column: usize) -> Self {
        let offsets = column_offsets(view);
        let offset = match column.checked_sub(offsets.len()) {
            Some(right) => 3600 - usize::from(offsets[right]),
            None => offsets[offsets.len() - 1 - column].into(),
        };
        let tenths = 10 * eye.angle.degrees() as usize + offset;
        let (quadrant, rising, falling) =
            (tenths / 900 % 4, TANGENTS[tenths % 900], TANGENTS[899 - tenths % 900]);
        Self {
            senses: [[1, -1], [-1, -1], [-1, 1], [1, 1]][quadrant],
            slopes: if quadrant % 2 == 0 { [rising, falling] } else { [falling, rising] },
            slips_at_corners: true,
        }
    }

    /// The ray that goes this far east for this far south.
    #[inline]
    pub fn toward(east: f32, south: f32) -> Self {
        // Further than across any map, and short of overflowing.
        const STEEPEST: f32 = 16384.0;
        let slope = |run: f32, rise: f32| ((rise / run).abs().min(STEEPEST) * TILE as f32) as i32;
        Self {
            senses: [east, south].map(|way| if way < 0.0 { -1 } else { 1 }),
            slopes: [slope(east, south), slope(south, east)],
            slips_at_corners: false,
        }
    }

    /// The axis along which it goes further.
    #[inline(always)]
    pub(super) fn long_axis(self) -> usize {
        usize::from(self.slopes[0] > TILE)
    }
}
