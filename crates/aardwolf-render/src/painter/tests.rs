//! The painter beside a plain one that works out each pixel on its own.

use aardwolf_data::{Palette, Texture};
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{FrameBuffer, PixelOrder, Rect, Simd};

/// The texel that `row` shows in a column of `height`: negative above it, past 63 below.
fn texel(rows: usize, height: u32, row: usize, sampling: Sampling) -> i64 {
    let bias = if sampling == Sampling::Last { 62 } else { 32 };
    let scaled = 32 * (2 * row as i64 - rows as i64 + i64::from(height)) + bias;
    scaled.checked_div_euclid(height.into()).unwrap_or(if scaled < 0 { -1 } else { 64 })
}

fn heights() -> impl Strategy<Value = u32> {
    prop_oneof![0..70_u32, 60..300_u32, 300..9000_u32]
}

proptest! {
    #[test]
    fn every_level_and_thread_count_paints_the_plain_picture(
        walls in prop::collection::vec(heights(), 1..70),
        sprites in prop::collection::vec((heights(), 0..70_usize, 1..70_usize), 0..4),
        (rows, threads, textured, dos) in (1..150_usize, 1..4_usize, any::<bool>(), any::<bool>()),
    ) {
        // The DOS game has only even sizes.
        let (sampling, even) = if dos { (Sampling::Last, !1) } else { (Sampling::Middle, !0) };
        let (width, rows) = (walls.len(), (rows & even as usize).max(1 + usize::from(dos)));
        let colours = Colours::new(&Palette::STANDARD, PixelOrder::Argb);
        let texture = Texture::from_fn(|x, y| (x * 67 + y) as u8);
        let sprite = Sprite::from_fn(|x, y| ((x + y / 9) % 3 != 0 && y / 8 != 3).then_some((x + 3 * y) as u8));
        let source = |x: usize, left: usize, across: usize| (!x.is_multiple_of(7)).then(|| (x - left) * SIDE / across);
        let flat = |y: usize| FlatRow { texture: &texture, colours: &colours, start: [(y as u32) << 26, 0], step: [0, 1 << 26] };
        let flats = textured.then(|| Flats((0..rows).map(flat).collect()));

        let plain = |x: usize, y: usize| {
            let mut index = match texel(rows, walls[x] & even, y, sampling) {
                t @ 0..64 => texture.texel(x / 3 % SIDE, t as usize),
                _ if textured => texture.texel(y % SIDE, x % SIDE),
                ..0 => 1,
                _ => 2,
            };
            for &(height, left, across) in &sprites {
                if (left..left + across).contains(&x)
                    && let t @ 0..64 = texel(rows, height & even, y, sampling)
                {
                    index = source(x, left, across).and_then(|u| sprite.texel(u, t as usize)).unwrap_or(index);
                }
            }
            colours.pixel(index)
        };

        for &simd in Simd::VARIANTS {
            let mut painter = Painter::new(simd);
            painter.begin(width, rows, sampling, (!textured).then(|| [colours.pixel(1), colours.pixel(2)]));
            for (u, heights) in walls.chunks(3).enumerate() {
                let heights: Vec<_> = heights.iter().map(|height| height & even).collect();
                painter.wall(&texture.columns()[u], &colours, &heights);
            }
            for &(height, left, across) in &sprites {
                let columns = left.min(width)..width.min(left + across);
                painter.sprite(&sprite, height & even, &colours, columns, |x| source(x, left, across));
            }
            let mut buffer = FrameBuffer::new(width + 2, rows + 2);
            let inside = Rect { x: 1, y: 1, width, height: rows };
            painter.paint(&mut buffer.frame().part(inside), flats.as_ref(), threads);
            for (at, &pixel) in buffer.pixels().iter().enumerate() {
                let (x, y) = ((at % (width + 2)).wrapping_sub(1), (at / (width + 2)).wrapping_sub(1));
                let expected = if x < width && y < rows { plain(x, y) } else { 0 };
                prop_assert_eq!(pixel, expected, "{:?} at {}, {}", simd, x, y);
            }
        }
    }
}
