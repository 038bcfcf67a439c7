//! Whole pictures to frames, scaled sharply.

use aardwolf_data::Picture;
use fearless_simd::{Level, dispatch};

use crate::{
    Colours, Frame, FrameBuffer, Rect, blend::lay_over, lanes::MOST_LANES, scaler::Scaler,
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

/// Each of `from` pixels that lies under the centre of any of `to` pixels, and under how many.
fn sources(from: usize, to: usize) -> impl Iterator<Item = (usize, usize)> {
    let first = move |source: usize| (2 * source * to + from - 1) / (2 * from);
    (0..from)
        .map(move |source| (source, first(source + 1) - first(source)))
        .filter(|&(_, count)| count > 0)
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
        let (level, all) = (Level::new(), frame.rect());
        let (mut shown, mut scaler) = (Vec::new(), Scaler::default());
        let mut columns = scaler.sources(all.width).iter_mut();
        for (x, count) in sources(self.width, all.width) {
            columns.by_ref().take(count).for_each(|source| *source = shown.len() as u32);
            shown.push(x);
        }
        dispatch!(level, simd => scaler.compile(simd));
        let (mut line, mut y) = (vec![0; shown.len() + MOST_LANES], 0);
        let mut scaled = vec![0; all.width];
        for (row, height) in sources(self.pixels.len() / self.width, all.height) {
            let row = &self.pixels[row * self.width..][..self.width];
            for (pixel, &x) in line.iter_mut().zip(&shown) {
                *pixel = colour(row[x]);
            }
            let mut rows = frame.part(Rect { y, height, ..all });
            y += height;
            if !self.has_holes {
                dispatch!(level, simd => scaler.draw(simd, &line, &mut rows));
            } else if line.iter().fold(0, |any, pixel| any | pixel) != 0 {
                dispatch!(level, simd => {
                    scaler.draw(simd, &line, &mut Frame::new(&mut scaled, all.width, 1));
                    lay_over(simd, &scaled, &mut rows);
                });
                scaled.fill(0);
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
