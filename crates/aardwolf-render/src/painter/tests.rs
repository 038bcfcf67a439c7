//! The painter beside a plain one that works out each pixel on its own.

use aardwolf_data::{Palette, SIDE};
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{FrameBuffer, PixelOrder, Rect, Simd, lanes::Brightness};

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
        sprites in prop::collection::vec((heights(), 0..70_usize, 1..70_usize), 0..14),
        (rows, threads, textured, dos) in (1..150_usize, 1..4_usize, any::<bool>(), any::<bool>()),
    ) {
        let (width, sampling) = (walls.len(), if dos { Sampling::Last } else { Sampling::Middle });
        let colours = Colours::new(&Palette::STANDARD, PixelOrder::Argb);
        let texture = Texture::from_fn(|x, y| (x * 67 + y) as u8);
        let sprite = Sprite::from_fn(|x, y| ((x + y / 9) % 3 != 0 && y / 8 != 3 || x % 32 > 12 && y.abs_diff(30) < x / 2).then_some((x + 3 * y) as u8));
        let source = |x: usize, left: usize, across: usize| (!x.is_multiple_of(7)).then(|| (x - left) * SIDE / across);
        let light = |seed: usize| Brightness::new(if textured { 256 - seed as u32 } else { 256 });
        let lit = |index: u8, light: Brightness| {
            let dimmed = |own: u8| ((u32::from(own) * (light.0 & 0xFFFF)) >> 8) as u8;
            PixelOrder::Argb.pack(Palette::STANDARD.rgb(index).map(dimmed))
        };
        let texels: Vec<_> = (0..width as u32).map(|x| x / 3).collect();
        let fading = Fading(textured.then_some(9000.0));
        let flat = |y: usize| FlatRow { brightness: light(y), start: [(y as u32) << 26, 0], step: [0, 1 << 26] };
        let backdrop = match textured {
            true => Backdrop::Textured([&texture; 2], Vec::from_fn(rows, flat)),
            false => Backdrop::Plain([colours.pixel(1), colours.pixel(2)]),
        };

        let plain = |x: usize, y: usize| {
            let mut pixel = match texel(rows, walls[x], y, sampling) {
                t @ 0..64 => lit(texture.texel(x / 3 % SIDE, t as usize), fading.at(walls[x / 3 * 3])),
                _ if textured => lit(texture.texel(y % SIDE, x % SIDE), light(y)),
                ..0 => colours.pixel(1),
                _ => colours.pixel(2),
            };
            for &(height, left, across) in &sprites {
                if (left..left + across).contains(&x)
                    && let t @ 0..64 = texel(rows, height, y, sampling)
                {
                    pixel = source(x, left, across).and_then(|u| sprite.texel(u, t as usize)).map_or(pixel, |index| lit(index, light(left)));
                }
            }
            pixel
        };

        for &simd in Simd::VARIANTS {
            let mut painter = Painter::new(simd);
            painter.begin(rows, sampling);
            for &(height, left, across) in &sprites {
                let columns = left.min(width)..width.min(left + across);
                painter.sprite(&sprite, Placement { brightness: light(left), ..Placement::new(left, height) }, columns.map(|x| source(x, left, across).map(|u| u as u32)));
            }
            let mut buffer = FrameBuffer::new(width + 2, rows + 2);
            let inside = Rect { x: 1, y: 1, width, height: rows };
            painter.paint(&mut buffer.frame().part(inside), &WallColumns { faces: &[texture.columns()], texels: &texels, heights: &walls, fading }, &colours, &backdrop, threads);
            for (at, &pixel) in buffer.pixels().iter().enumerate() {
                let (x, y) = ((at % (width + 2)).wrapping_sub(1), (at / (width + 2)).wrapping_sub(1));
                let expected = if x < width && y < rows { plain(x, y) } else { 0 };
                prop_assert_eq!(pixel, expected, "{:?} at {}, {}", simd, x, y);
            }
        }
    }
}

#[test]
fn sprites_that_were_coloured_for_earlier_frames_leave_no_trace() {
    let texture = Texture::from_fn(|_, _| 0);
    let walls = WallColumns {
        faces: &[texture.columns()],
        texels: &[0; SIDE],
        heights: &[0; SIDE],
        fading: Fading(None),
    };
    let mut painter = Painter::new(Simd::Best);
    // Every frame's sprites are new ones, in the same memory, and the colours change now and then.
    let mut sprites = Vec::with_capacity(SIDE);
    for (first, count, order) in [
        (1, 3, PixelOrder::Argb),
        (1, 3, PixelOrder::RgbaBytes),
        (2, 60, PixelOrder::RgbaBytes),
        (70, 50, PixelOrder::Argb),
        (1, 3, PixelOrder::Argb),
    ] {
        sprites.clear();
        sprites.extend((first..first + count).map(|index| Sprite::from_fn(|_, _| Some(index))));
        let (colours, mut buffer) =
            (Colours::new(&Palette::STANDARD, order), FrameBuffer::new(SIDE, 1));
        painter.begin(1, Sampling::Middle);
        for (x, sprite) in sprites.iter().enumerate() {
            painter.sprite(sprite, Placement::new(x, 100), [Some(0)].into_iter());
        }
        painter.paint(&mut buffer.frame(), &walls, &colours, &Backdrop::Plain([1; 2]), 1);
        let expected = (first..first + count).map(|index| colours.pixel(index));
        assert_eq!(buffer.pixels()[..count.into()], expected.collect::<Vec<_>>());
    }
}
