//! Strips: the texture columns of this frame, coloured once however many columns show them.

use aardwolf_data::SIDE;

use super::scalers::Step;
use crate::{Colours, lanes::MOST_LANES};

/// The pixels kept above and below a strip's texels, so that any window is within the strip.
pub const MARGIN: usize = MOST_LANES;
/// How much of the store a scaler may read from a strip's start.
pub const SPAN: usize = Step::REACH + MOST_LANES;

/// Where a strip starts in the store.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Strip(u32);

impl Strip {
    /// The strip with nothing in it.
    pub const CLEAR: Self = Self(0);
}

#[derive(Default)]
pub struct Strips {
    pixels: Vec<u32>,
    len: usize,
}

impl Strips {
    pub fn clear(&mut self) {
        self.len = SPAN;
        self.pixels.resize(self.pixels.len().max(SPAN), 0);
    }

    #[inline(always)]
    pub fn pixels(&self, strip: Strip) -> &[u32] {
        &self.pixels[strip.0 as usize..][..SPAN]
    }

    /// Makes a strip of `texels` texels between two margins, and returns the room for the texels.
    #[inline]
    fn add(&mut self, texels: usize, [above, below]: [u32; 2]) -> (Strip, &mut [u32]) {
        let start = self.len;
        self.len += texels + 2 * MARGIN;
        if self.pixels.len() < start + SPAN {
            self.pixels.resize(2 * (start + SPAN), 0);
        }
        let pixels = &mut self.pixels[start..];
        pixels[..MARGIN].fill(above);
        pixels[MARGIN + texels..][..MARGIN].fill(below);
        (Strip(start as u32), &mut pixels[MARGIN..][..texels])
    }

    /// A wall's column, or only its `shrunk` texels, between a ceiling and a floor.
    pub fn wall(
        &mut self,
        texels: &[u8; SIDE],
        shrunk: Option<&[u8]>,
        colours: &Colours,
        margins: [u32; 2],
    ) -> Strip {
        match shrunk {
            Some(shown) => {
                let (strip, pixels) = self.add(shown.len(), margins);
                for (pixel, &texel) in pixels.iter_mut().zip(shown) {
                    *pixel = colours.pixel(texels[usize::from(texel) % SIDE]);
                }
                strip
            }
            None => {
                let (strip, pixels) = self.add(SIDE, margins);
                for (pixel, &index) in pixels.iter_mut().zip(texels) {
                    *pixel = colours.pixel(index);
                }
                strip
            }
        }
    }

    /// A sprite's column, which is 0 outside its `runs`. Also returns the runs as they lie in the
    /// strip.
    pub fn sprite(
        &mut self,
        texels: &[u8; SIDE],
        runs: u64,
        shrunk: Option<&[u8]>,
        colours: &Colours,
    ) -> (Strip, u64) {
        let Some(shown) = shrunk else {
            let (strip, pixels) = self.add(SIDE, [0; 2]);
            pixels.fill(0);
            let mut left = runs;
            while left != 0 {
                let row = left.trailing_zeros() as usize;
                pixels[row] = colours.pixel(texels[row]);
                left &= left - 1;
            }
            return (strip, runs);
        };
        let (strip, pixels) = self.add(shown.len(), [0; 2]);
        let mut shrunk_runs = 0;
        for (row, (pixel, &texel)) in pixels.iter_mut().zip(shown).enumerate() {
            let texel = usize::from(texel) % SIDE;
            let opaque = runs >> texel & 1;
            *pixel = colours.pixel(texels[texel]) * opaque as u32;
            shrunk_runs |= opaque << row;
        }
        (strip, shrunk_runs)
    }
}
