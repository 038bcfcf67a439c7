//! Palette indices to 32-bit pixels.

use aardwolf_data::Palette;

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

/// A palette made ready for a [`Frame`](crate::Frame).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colours {
    pixels: [u32; 256],
    order: PixelOrder,
}

impl Colours {
    /// The pixels for `palette`.
    pub fn new(palette: &Palette, order: PixelOrder) -> Self {
        Self { pixels: std::array::from_fn(|index| order.pack(palette.rgb(index as u8))), order }
    }

    /// Pixels whose low byte is the index itself.
    pub(crate) fn indices() -> Self {
        let order = PixelOrder::Argb;
        Self { pixels: std::array::from_fn(|index| order.pack([0, 0, index as u8])), order }
    }

    /// These colours at a `brightness` out of 256.
    pub(crate) fn dimmed(&self, brightness: u16) -> Self {
        let mut dimmed = self.clone();
        for byte in bytemuck::cast_slice_mut::<_, u8>(&mut dimmed.pixels) {
            *byte = ((u16::from(*byte) * brightness) >> 8) as u8;
        }
        dimmed.pixels.iter_mut().for_each(|pixel| *pixel |= self.order.pack([0; 3]));
        dimmed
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
