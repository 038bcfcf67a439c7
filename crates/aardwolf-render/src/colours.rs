//! Palette indices to 32-bit pixels.

use aardwolf_data::Palette;
use fearless_simd::prelude::*;

/// Where the components of a colour lie in a 32-bit pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PixelOrder {
    /// `0xFFRRGGBB`, which desktop windows take.
    #[default]
    Argb,
    /// The bytes red, green, blue and 255, which browsers and image files take.
    RgbaBytes,
}

impl PixelOrder {
    /// The pixel for a colour.
    pub const fn pack(self, [red, green, blue]: [u8; 3]) -> u32 {
        match self {
            Self::Argb => u32::from_be_bytes([u8::MAX, red, green, blue]),
            Self::RgbaBytes => u32::from_ne_bytes([red, green, blue, u8::MAX]),
        }
    }

    /// The colour of a pixel.
    pub const fn unpack(self, pixel: u32) -> [u8; 3] {
        let ((Self::Argb, [_, red, green, blue], _) | (Self::RgbaBytes, _, [red, green, blue, _])) =
            (self, pixel.to_be_bytes(), pixel.to_ne_bytes());
        [red, green, blue]
    }
}

/// The mean of some colours, or black if there are none.
#[inline]
pub fn mean_colour(colours: impl IntoIterator<Item = [u8; 3]>) -> [u8; 3] {
    let (sums, count) = colours.into_iter().fold(([0; 3], 0), |(sums, count), colour| {
        (std::array::from_fn(|part| sums[part] + usize::from(colour[part])), count + 1)
    });
    sums.map(|sum: usize| (sum / count.max(1)) as u8)
}

/// A palette made ready for a [`Frame`](crate::Frame).
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Colours {
    pixels: [u32; 256],
    /// Byte 0, 1 and 2 of every pixel. Byte 3 is always 255.
    planes: [[u8; 256]; 3],
    order: PixelOrder,
}

impl Colours {
    /// The pixels for `palette`.
    pub fn new(palette: &Palette, order: PixelOrder) -> Self {
        Self::from_fn(order, |index| palette.rgb(index))
    }

    /// Pixels whose low byte is the index itself.
    pub(crate) fn indices() -> Self {
        Self::from_fn(PixelOrder::Argb, |index| [0, 0, index])
    }

    fn from_fn(order: PixelOrder, colour: impl Fn(u8) -> [u8; 3]) -> Self {
        let pixels = std::array::from_fn(|index| order.pack(colour(index as u8)));
        Self {
            pixels,
            planes: [0, 1, 2].map(|byte| pixels.map(|pixel| pixel.to_le_bytes()[byte])),
            order,
        }
    }

    /// Looks up 64 pixels.
    #[inline(always)]
    pub(crate) fn look_up<S: Simd>(&self, simd: S, indices: &[u8; 64], pixels: &mut [u32; 64]) {
        if S::u8s::LEN < 64 {
            for at in 0..64 {
                pixels[at] = self.pixel(indices[at]);
            }
            return;
        }
        // Vectors this long hold the whole palette, which beats reading it from memory fivefold.
        let indices = S::u8s::from_slice(simd, indices);
        let (is_high, within) = (indices.simd_ge(128), indices & 127);
        let mut bytes = [S::u8s::splat(simd, u8::MAX); 4];
        for (byte, plane) in bytes.iter_mut().zip(&self.planes) {
            let [a, b, c, d] = plane.as_chunks::<64>().0 else { return };
            let low =
                S::u8s::from_slice(simd, a).concat_swizzle_dyn(S::u8s::from_slice(simd, b), within);
            let high =
                S::u8s::from_slice(simd, c).concat_swizzle_dyn(S::u8s::from_slice(simd, d), within);
            *byte = is_high.select(high, low);
        }
        let (even, odd) = (bytes[0].interleave(bytes[2]), bytes[1].interleave(bytes[3]));
        let (first, second) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
        for (quarter, place) in
            [first.0, first.1, second.0, second.1].into_iter().zip(pixels.as_chunks_mut::<16>().0)
        {
            quarter.bitcast::<S::u32s>().store_slice(place);
        }
    }

    /// The pixel for a palette index.
    #[inline]
    pub fn pixel(&self, index: u8) -> u32 {
        self.pixels[usize::from(index)]
    }

    /// Where the components lie in these pixels.
    pub fn order(&self) -> PixelOrder {
        self.order
    }
}
