//! Where things appear in the view.
//!
//! `x` is in cells to the right of the viewer's lane's centre, `y` in wall heights above the floor,
//! and `z` in cells ahead of the near edge of the viewer's own cell.

use super::VIEW_SIZE;

const CENTRE: f32 = VIEW_SIZE.0 as f32 / 2.0;

/// The cross-section of a corridor at some depth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plane {
    pub z: f32,
    /// Half of a cell's width.
    pub half: f32,
    pub top: f32,
    pub bottom: f32,
    /// How bright things are there.
    pub gain: f32,
}

/// The boundaries between cells. They were drawn by eye, so no true camera quite gives them.
#[rustfmt::skip]
const PLANES: [Plane; 5] = [
    Plane { z: 0.0, half: 180.0, top: -28.0, bottom: 222.0, gain: 1.0 },
    Plane { z: 1.0, half: 80.0, top: 9.0, bottom: 120.0, gain: 1.0 },
    Plane { z: 2.0, half: 52.0, top: 20.0, bottom: 91.0, gain: 0.75 },
    Plane { z: 3.0, half: 38.0, top: 25.0, bottom: 76.0, gain: 0.45 },
    Plane { z: 4.0, half: 28.0, top: 28.0, bottom: 67.0, gain: 0.0 },
];

/// The number that is `part` of the way from one to the other.
pub(super) fn mix([from, to]: [f32; 2], part: f32) -> f32 {
    from + (to - from) * part
}

/// How far `value` is along the way from one to the other.
pub(super) fn fraction([from, to]: [f32; 2], value: f32) -> f32 {
    (value - from) / (to - from)
}

impl Plane {
    /// The plane at a depth from 0 to 4.
    pub fn at(z: f32) -> Self {
        let cell = (z as usize).min(PLANES.len() - 2);
        let [near, far] = [PLANES[cell], PLANES[cell + 1]];
        let half = mix([near.half, far.half].map(f32::recip), z - near.z).recip();
        Self { z, ..Self::between(near, far, fraction([near.half, far.half], half)) }
    }

    /// The nearest plane for which `measure` gives `value`. It must be linear in a plane's figures.
    fn find(measure: impl Fn(&Self) -> f32, value: f32) -> Option<Self> {
        PLANES.array_windows().find_map(|[near, far]| {
            let part = fraction([measure(near), measure(far)], value);
            (0.0..=1.0).contains(&part).then(|| Self::between(*near, *far, part))
        })
    }

    /// The plane in which a wall at `x` crosses this column.
    pub fn on_wall(x: f32, column: f32) -> Option<Self> {
        Self::find(|plane| plane.column(x), column)
    }

    /// The plane in which a level surface at height `y` crosses this row.
    pub fn on_level(y: f32, row: f32) -> Option<Self> {
        Self::find(|plane| plane.row(y), row)
    }

    fn between(near: Self, far: Self, part: f32) -> Self {
        let half = mix([near.half, far.half], part);
        Self {
            z: near.z + fraction([near.half, far.half].map(f32::recip), half.recip()),
            half,
            top: mix([near.top, far.top], part),
            bottom: mix([near.bottom, far.bottom], part),
            gain: mix([near.gain, far.gain], part),
        }
    }

    /// The column of the view in which `x` lies.
    pub fn column(&self, x: f32) -> f32 {
        CENTRE + 2.0 * self.half * x
    }

    /// The row of the view in which `y` lies.
    pub fn row(&self, y: f32) -> f32 {
        mix([self.bottom, self.top], y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected points are the original game's, from published reconstructions.
    #[test]
    fn quarters_and_doors_fall_where_the_original_has_them() {
        let anchors = [
            (0.25, 0.75, [158.0, 131.0]),
            (0.25, 1.25, [148.0, 111.0]),
            (-0.25, 1.75, [83.0, 96.0]),
            (0.25, 2.25, [136.0, 86.0]),
            (-0.75, 2.75, [53.0, 78.0]),
            (-0.25, 3.25, [95.0, 72.0]),
            (-0.38, 1.5, [64.0, 103.0]),
            (-0.38, 2.5, [80.0, 83.0]),
        ];
        for (x, z, [column, row]) in anchors {
            let plane = Plane::at(z);
            assert!((plane.column(x) - column).abs() < 3.0, "{x} {z}: {}", plane.column(x));
            assert!((plane.row(0.0) - row).abs() < 3.0, "{x} {z}: {}", plane.row(0.0));
        }
    }
}
