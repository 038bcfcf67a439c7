//! The light that falls on a view.

use aardwolf_crawl::Level;

use crate::PixelOrder;

/// How much of its red, green and blue a pixel keeps, in 256ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Light([u16; 3]);

impl Light {
    pub const FULL: Self = Self([256; 3]);

    /// A failing torch loses its blue first. Even with no light, shapes can just be made out.
    pub fn of_torch(light: u8) -> Self {
        const DARKEST: [u32; 3] = [44, 34, 30];
        const SAG: [u32; 3] = [0, 40, 110];
        let (light, full) = (u32::from(light), u32::from(Level::FULL_LIGHT));
        Self(std::array::from_fn(|channel| {
            let sag = SAG[channel] * light * (full - light) / (full * full);
            (DARKEST[channel] + (256 - DARKEST[channel]) * light / full - sag) as u16
        }))
    }

    /// With a flush of red.
    pub fn reddened(self) -> Self {
        let [_, green, blue] = self.0;
        Self([256, green * 2 / 5, blue * 2 / 5])
    }

    /// The factors of a pixel's even bytes and of its odd ones, two to a word.
    pub fn factors(self, order: PixelOrder) -> [u32; 2] {
        let channels = order.pack([0, 1, 2]).to_le_bytes();
        let factor =
            |byte: usize| u32::from(*self.0.get(usize::from(channels[byte])).unwrap_or(&256));
        [0, 1].map(|byte| factor(byte) | factor(byte + 2) << 16)
    }
}
