//! The painter beside a plain one that works out each pixel on its own.

use aardwolf_data::{Palette, Texture};
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{FrameBuffer, PixelOrder, Rect, Simd};

/// The texel that `row` shows in a column of `height`: negative above it, past 63 below.
fn texel(rows: usize, height: i32, row: usize, sampling: Sampling) -> i64 {
    let bias = if sampling == Sampling::Last { 62 } else { 32 };
    let below = i64::from(SUBPIXELS) * (32 * (2 * row as i64 - rows as i64) + bias);
    32 + below.checked_div_euclid(height.into()).unwrap_or(if below < 0 { -33 } else { 32 })
}

fn heights() -> impl Strategy<Value = i32> {
    prop_oneof![0..40, 0..3000, (0..200).prop_map(|pixels| pixels * SUBPIXELS), 0..200_000]
}

proptest! {
    #[test]
    fn every_level_and_thread_count_paints_the_plain_picture(
        walls in prop::collection::vec(heights(), 1..70),
        sprites in prop::collection::vec((heights(), 0..70_usize, 1..70_usize), 0..4),
        (rows, threads, textured, dos) in (1..150_usize, 1..4_usize, any::<bool>(), any::<bool>()),
    ) {
        let (width, sampling) = (walls.len(), if dos { Sampling::Last } else { Sampling::Middle });
        let colours = Colours::new(&Palette::STANDARD, PixelOrder::Argb);
        let texture = Texture::from_fn(|x, y| (x * 67 + y) as u8);
        let sprite = Sprite::from_fn(|x, y| ((x + y / 9) % 3 != 0 && y / 8 != 3).then_some((x + 3 * y) as u8));
        let source = |x: usize, left: usize, across: usize| (!x.is_multiple_of(7)).then(|| (x - left) * SIDE / across);
        let flat = |y: usize| FlatRow { texture: &texture, colours: &colours, start: [(y as u32) << 26, 0], step: [0, 1 << 26] };
        let backdrop = match textured {
            true => Backdrop::Textured(Flats((0..rows).map(flat).collect())),
            false => Backdrop::Plain([colours.pixel(1), colours.pixel(2)]),
        };

        let plain = |x: usize, y: usize| {
            let mut index = match texel(rows, walls[x], y, sampling) {
                t @ 0..64 => texture.texel(x / 3 % SIDE, t as usize),
                _ if textured => texture.texel(y % SIDE, x % SIDE),
                ..0 => 1,
                _ => 2,
            };
            for &(height, left, across) in &sprites {
                if (left..left + across).contains(&x)
                    && let t @ 0..64 = texel(rows, height, y, sampling)
                {
                    index = source(x, left, across).and_then(|u| sprite.texel(u, t as usize)).unwrap_or(index);
                }
            }
            colours.pixel(index)
        };

        for &simd in Simd::VARIANTS {
            let mut painter = Painter::new(simd);
            painter.begin(width, rows, sampling);
            for (u, heights) in walls.chunks(3).enumerate() {
                painter.wall(&texture.columns()[u], &colours, heights.len());
            }
            for &(height, left, across) in &sprites {
                let columns = left.min(width)..width.min(left + across);
                painter.sprite(&sprite, height, 0, &colours, left, columns.map(|x| (source(x, left, across).map(|u| u as u8), 1)));
            }
            let mut buffer = FrameBuffer::new(width + 2, rows + 2);
            let inside = Rect { x: 1, y: 1, width, height: rows };
            painter.paint(&mut buffer.frame().part(inside), &walls, &backdrop, threads);
            for (at, &pixel) in buffer.pixels().iter().enumerate() {
                let (x, y) = ((at % (width + 2)).wrapping_sub(1), (at / (width + 2)).wrapping_sub(1));
                let expected = if x < width && y < rows { plain(x, y) } else { 0 };
                prop_assert_eq!(pixel, expected, "{:?} at {}, {}", simd, x, y);
            }
        }
    }
}
