//! Darkening with distance.

use crate::lanes::Brightness;

/// How much of the light fades in the far distance, out of 256. Enemies must still be seen.
const FADING: f32 = 184.0;
/// Within this many tiles everything is at full brightness.
const FULL_WITHIN: f32 = 1.5;
/// At this many tiles beyond that, half of the light that can fade has.
const HALF_AT: f32 = 7.0;

/// The height in subpixels of a wall one tile away, if things darken with distance.
#[derive(Clone, Copy, Default)]
pub struct Fading(pub Option<f32>);

impl Fading {
    /// The light on something of `height` in subpixels, which tells its depth.
    #[inline]
    pub fn at(self, height: i32) -> Brightness {
        let Some(one_tile_away) = self.0 else { return Brightness::FULL };
        let height = height.max(1) as f32;
        let beyond = (one_tile_away - FULL_WITHIN * height).max(0.0);
        Brightness::new(256 - (FADING * beyond / (beyond + HALF_AT * height)) as u32)
    }
}
