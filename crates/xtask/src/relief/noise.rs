//! Seeded noise that tiles with a texture.

use aardwolf_data::SIDE;
use glam::{FloatExt, Vec2};

use super::shape::pixel;

/// A number from 0 up to 1 that depends only on the arguments.
pub fn chance(x: i32, y: i32, seed: i32) -> f32 {
    let mut bits = 0x9E37_79B9_u32;
    for part in [x, y, seed] {
        bits = (bits ^ part as u32).wrapping_mul(0x85EB_CA6B);
        bits = (bits ^ bits >> 15).wrapping_mul(0xC2B2_AE35);
        bits ^= bits >> 13;
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Like [`chance`], from -1 up to 1.
pub fn jitter(x: i32, y: i32, seed: i32) -> f32 {
    chance(x, y, seed) * 2.0 - 1.0
}

/// A whole number below `count` that depends only on the arguments.
pub fn pick(count: i32, index: i32, seed: i32) -> i32 {
    (chance(index, count, seed) * count as f32) as i32
}

/// Smooth noise from -1 to 1 with features of the size `cell`. It tiles if that divides 64.
pub fn smooth(at: Vec2, cell: (i32, i32), seed: i32) -> f32 {
    let scaled = at / Vec2::new(cell.0 as f32, cell.1 as f32);
    let (corner, within) = (pixel(scaled), scaled - scaled.floor());
    let ease = within * within * (3.0 - 2.0 * within);
    let wrapped = |index: i32, size: i32| index.rem_euclid(SIDE as i32 / size);
    let value =
        |dx, dy| jitter(wrapped(corner.0 + dx, cell.0), wrapped(corner.1 + dy, cell.1), seed);
    value(0, 0).lerp(value(1, 0), ease.x).lerp(value(0, 1).lerp(value(1, 1), ease.x), ease.y)
}

/// Three octaves of [`smooth`] noise, the coarsest of the size `cell`.
pub fn cloudy(at: Vec2, cell: i32, seed: i32) -> f32 {
    let octave = |step: i32| {
        let size = (cell >> step).max(1);
        smooth(at, (size, size), seed + 101 * step)
    };
    0.6 * octave(0) + 0.35 * octave(1) + 0.25 * octave(2)
}
