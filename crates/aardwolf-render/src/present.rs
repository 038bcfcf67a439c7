//! Whole pictures to frames, scaled sharply.

use aardwolf_data::Picture;
use fearless_simd::{Level, dispatch, prelude::*};

use crate::{
    Colours, Frame, FrameBuffer,
    lanes::{MOST_LANES, Shuffle, over},
};

/// Stretches `picture` over the whole of `frame`, without blurring.
pub fn present(picture: &Picture, colours: &Colours, frame: &mut Frame) {
    let source = Source { width: picture.width(), pixels: picture.pixels(), has_holes: false };
    source.scale(|index| colours.pixel(index), frame);
}

/// Like [`present`], but leaves the frame as it is wherever `picture` has the index `hole`.
pub fn overlay(picture: &Picture, hole: u8, colours: &Colours, frame: &mut Frame) {
    let source = Source { width: picture.width(), pixels: picture.pixels(), has_holes: true };
    source.scale(|index| if index == hole { 0 } else { colours.pixel(index) }, frame);
}

/// Like [`present`], for a picture that is already in 32 bits.
pub fn stretch(picture: &FrameBuffer, frame: &mut Frame) {
    Source { width: picture.size().0, pixels: picture.pixels(), has_holes: false }
        .scale(|pixel| pixel, frame);
}

/// For each of `to` pixels, the one of `from` pixels under its centre.
fn sources(from: usize, to: usize) -> impl Iterator<Item = usize> {
    (0..to).map(move |at| (2 * at + 1) * from / (2 * to))
}

struct Source<'a, P> {
    width: usize,
    pixels: &'a [P],
    /// Whether a pixel that is coloured 0 is left out.
    has_holes: bool,
}

impl<P: Copy> Source<'_, P> {
    fn scale(&self, colour: impl Fn(P) -> u32, frame: &mut Frame) {
        if self.pixels.is_empty() || frame.width() == 0 {
            return;
        }
        let level = Level::new();
        let scaler = dispatch!(level, simd => RowScaler::compile(simd, self.width, frame.width()));
        let mut shown = vec![0; scaler.shown.len() + MOST_LANES];
        let rows: Vec<_> = sources(self.pixels.len() / self.width, frame.height()).collect();
        let mut targets = frame.rows();
        for same in rows.chunk_by(PartialEq::eq) {
            let row = &self.pixels[same[0] * self.width..][..self.width];
            for (pixel, &x) in shown.iter_mut().zip(&scaler.shown) {
                *pixel = colour(row[x]);
            }
            let is_clear = self.has_holes && shown.iter().fold(0, |all, pixel| all | pixel) == 0;
            for target in targets.by_ref().take(same.len()).filter(|_| !is_clear) {
                dispatch!(level, simd => scaler.run(simd, &shown, target, self.has_holes));
            }
        }
    }
}

/// A compiled program that stretches a row.
struct RowScaler {
    /// The source columns that appear at all.
    shown: Vec<usize>,
    /// For each vector of the result, its window in `shown` and that window's shuffle.
    steps: Vec<(usize, Shuffle)>,
}

impl RowScaler {
    fn compile<S: Simd>(_: S, from: usize, to: usize) -> Self {
        let mut shown = Vec::new();
        let place = |x| {
            if shown.last() != Some(&x) {
                shown.push(x);
            }
            shown.len() - 1
        };
        let places: Vec<_> = sources(from, to).map(place).collect();
        let step = |places: &[usize]| {
            (places[0], Shuffle::new(|lane| places.get(lane).map_or(0, |at| at - places[0])))
        };
        Self { steps: places.chunks(S::u32s::LEN).map(step).collect(), shown }
    }

    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, shown: &[u32], target: &mut [u32], has_holes: bool) {
        let mut whole = target.chunks_exact_mut(S::u32s::LEN);
        for (place, (window, shuffle)) in whole.by_ref().zip(&self.steps) {
            let pixels = shuffle.apply(simd, &shown[*window..]);
            if !has_holes {
                pixels.store_slice(place);
            } else if !pixels.simd_eq(0).all_true() {
                over::<S>(pixels, S::u32s::from_slice(simd, place)).store_slice(place);
            }
        }
        if let Some((window, shuffle)) = self.steps.last() {
            let pixels = shuffle.apply(simd, &shown[*window..]);
            for (place, &pixel) in whole.into_remainder().iter_mut().zip(pixels.as_slice()) {
                *place = if has_holes && pixel == 0 { *place } else { pixel };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use aardwolf_data::Palette;
    use proptest::prelude::*;

    use super::*;
    use crate::PixelOrder;

    proptest! {
        #[test]
        fn each_pixel_shows_the_source_under_its_centre(
            (from_x, from_y, to_x, to_y) in (1..70_usize, 1..9_usize, 0..150_usize, 0..20_usize),
        ) {
            let colours = Colours::new(&Palette::STANDARD, PixelOrder::Argb);
            let picture = Picture::from_fn(from_x, from_y, |x, y| (x * 7 + y * 3) as u8 % 5);
            let (mut opaque, mut holed) = (FrameBuffer::new(to_x, to_y), FrameBuffer::new(to_x, to_y));
            present(&picture, &colours, &mut opaque.frame());
            holed.frame().fill(1);
            overlay(&picture, 2, &colours, &mut holed.frame());
            for (at, (&opaque, &holed)) in opaque.pixels().iter().zip(holed.pixels()).enumerate() {
                let index = picture.row((2 * (at / to_x) + 1) * from_y / (2 * to_y))[(2 * (at % to_x) + 1) * from_x / (2 * to_x)];
                prop_assert_eq!(opaque, colours.pixel(index));
                prop_assert_eq!(holed, if index == 2 { 1 } else { opaque });
            }
        }
    }
}
