//! The size of the classic view and the figures that follow from it.

use serde::{Deserialize, Serialize};

/// The original's view size, 4 to 20. It changes play, since the original aims while it draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct ViewSize(u8);

impl ViewSize {
    /// 64×32 pixels.
    pub const SMALLEST: Self = Self(4);
    /// 320×160 pixels.
    pub const LARGEST: Self = Self(20);
    /// From the eye to the projection plane, which is one tile wide.
    pub(crate) const PLANE_DISTANCE: i32 = super::Eye::SETBACK + super::Eye::NEAR;

    /// The nearest size that there is.
    pub const fn new(size: u8) -> Self {
        if size < Self::SMALLEST.0 {
            Self::SMALLEST
        } else if size > Self::LARGEST.0 {
            Self::LARGEST
        } else {
            Self(size)
        }
    }

    /// 4 to 20.
    pub const fn size(self) -> u8 {
        self.0
    }

    /// In pixels, and so in rays.
    pub const fn width(self) -> i32 {
        16 * self.0 as i32
    }

    /// In pixels.
    pub const fn height(self) -> i32 {
        8 * self.0 as i32
    }

    /// The column of whatever lies straight ahead.
    pub const fn centre(self) -> i32 {
        self.width() / 2 - 1
    }

    /// An enemy can be hit if it shows fewer than this many columns from the centre.
    pub(crate) const fn aim_window(self) -> i32 {
        self.width() / 10
    }

    /// The distance to the projection plane, in pixels.
    pub const fn focal_length(self) -> i32 {
        self.width() / 2 * Self::PLANE_DISTANCE / 32768
    }

    /// The column of a point that is `lateral` to the right at a positive `depth`.
    #[inline]
    pub(crate) const fn column(self, lateral: i32, depth: i32) -> i16 {
        (self.centre() as i64 + lateral as i64 * self.focal_length() as i64 / depth as i64) as i16
    }
}

impl From<u8> for ViewSize {
    fn from(size: u8) -> Self {
        Self::new(size)
    }
}

impl From<ViewSize> for u8 {
    fn from(view: ViewSize) -> Self {
        view.0
    }
}
