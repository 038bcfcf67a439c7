//! Whole-degree angles and the sine table.

use std::f64::consts::TAU;

use aardwolf_data::Compass;
use serde::{Deserialize, Serialize};

use super::Point;

/// 65536 times the sine of 0° to 90°, with the drift of the original's table: it peaks at 65535.
#[rustfmt::skip]
const QUARTER_WAVE: [u16; 91] = [
        0,  1143,  2287,  3429,  4571,  5711,  6850,  7986,  9120, 10252,
    11380, 12504, 13625, 14742, 15854, 16961, 18064, 19160, 20251, 21336,
    22414, 23486, 24550, 25606, 26655, 27696, 28729, 29752, 30767, 31772,
    32767, 33753, 34728, 35693, 36647, 37589, 38521, 39440, 40347, 41243,
    42125, 42995, 43852, 44695, 45525, 46340, 47142, 47930, 48702, 49460,
    50203, 50931, 51643, 52339, 53019, 53683, 54331, 54963, 55577, 56175,
    56755, 57319, 57864, 58393, 58903, 59395, 59870, 60326, 60763, 61183,
    61583, 61965, 62328, 62672, 62997, 63302, 63589, 63856, 64103, 64331,
    64540, 64729, 64898, 65047, 65176, 65286, 65376, 65446, 65496, 65526,
    65535,
];

/// A factor in 1/65536ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction(pub i32);

impl Fraction {
    /// This fraction of `length`, rounded toward zero. A plain shift would lose every DOS demo.
    #[inline]
    pub const fn of(self, length: i32) -> i32 {
        (length as i64 * self.0 as i64 / 65536) as i32
    }
}

/// Whole degrees, 0 to 359, counter-clockwise from east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub struct Angle(u16);

impl Angle {
    /// Any number of degrees, brought into range.
    #[inline]
    pub const fn new(degrees: i32) -> Self {
        Self(degrees.rem_euclid(360) as u16)
    }

    /// 0 to 359.
    #[inline]
    pub const fn degrees(self) -> i32 {
        self.0 as i32
    }

    /// This angle turned counter-clockwise.
    #[inline]
    pub const fn turned(self, degrees: i32) -> Self {
        Self::new(self.degrees() + degrees % 360)
    }

    /// The shorter turn to `goal`, −180 to 179, positive counter-clockwise.
    pub const fn turn_to(self, goal: Self) -> i32 {
        (goal.degrees() - self.degrees() + 180).rem_euclid(360) - 180
    }

    /// The sine. It never quite reaches one.
    #[inline]
    pub const fn sin(self) -> Fraction {
        let half = (self.0 % 180) as usize;
        let size = QUARTER_WAVE[if half > 90 { 180 - half } else { half }] as i32;
        Fraction(if self.0 < 180 { size } else { -size })
    }

    /// The cosine. It never quite reaches one.
    #[inline]
    pub const fn cos(self) -> Fraction {
        self.turned(90).sin()
    }

    /// A move of this length at this angle.
    #[inline]
    pub const fn stride(self, length: i32) -> Point {
        Point::new(self.cos().of(length), -self.sin().of(length))
    }

    /// The angle at which `to` lies from `from`, rounded down through the original's precisions.
    pub fn bearing(from: Point, to: Point) -> Self {
        let way = to - from;
        let mut radians = libm::atan2(way.y.wrapping_neg().into(), way.x.into()) as f32;
        if radians < 0.0 {
            radians = (f64::from(radians) + TAU) as f32;
        }
        Self::new((f64::from(radians) / TAU * 360.0) as i32)
    }
}

impl From<Compass> for Angle {
    fn from(direction: Compass) -> Self {
        Self(45 * direction as u16)
    }
}

impl From<i32> for Angle {
    fn from(degrees: i32) -> Self {
        Self::new(degrees)
    }
}

impl From<Angle> for i32 {
    fn from(angle: Angle) -> Self {
        angle.degrees()
    }
}
