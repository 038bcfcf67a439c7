//! Ways to build a wall or lay a floor.

use glam::{Vec2, vec2};

use super::{
    Canvas, Material, Shape,
    noise::jitter,
    shape::{rect, rounded},
};

/// A row of blocks: its height, where its first block starts, and widths that add up to 64.
pub type Course = (i32, i32, &'static [i32]);

/// The places of the blocks in `courses` from row `top` down, less a joint to the right and below.
pub fn blocks(top: i32, courses: &[Course], corner: i32) -> Vec<Shape> {
    let (mut blocks, mut y) = (Vec::new(), top);
    for &(height, mut x, widths) in courses {
        for &width in widths {
            blocks.push(rounded(x, y, width - 1, height - 1, corner));
            x += width;
        }
        y += height;
    }
    blocks
}

/// Equal blocks over a whole texture, every other row moved along by `stagger`.
pub fn bond(width: i32, height: i32, stagger: i32) -> Vec<Shape> {
    let block = move |column, row| {
        rect(column * width + row % 2 * stagger, row * height, width - 1, height - 1)
    };
    (0..64 / height).flat_map(|row| (0..64 / width).map(move |column| block(column, row))).collect()
}

/// Irregular stones that fit together over a whole texture, `across` by `down` of them.
pub fn rubble(across: i32, down: i32, seed: i32) -> Vec<Shape> {
    let size = vec2(64.0 / across as f32, 64.0 / down as f32);
    let centre = move |column: i32, row: i32| {
        let shift =
            |axis| 0.3 * jitter(column.rem_euclid(across), row.rem_euclid(down), seed + axis);
        let stagger = 0.5 * row.rem_euclid(2) as f32;
        vec2(column as f32 + stagger + shift(0), row as f32 + 0.5 + shift(1)) * size
    };
    let stone = |column: i32, row: i32| {
        let own = centre(column, row);
        let near =
            (0..25).filter(|&n| n != 12).map(|n| centre(column + n % 5 - 2, row + n / 5 - 2));
        // Halving the pull sideways makes the stones lie flat, as a mason would set them.
        let sides: Vec<(Vec2, Vec2)> = near
            .map(|other| ((own + other) / 2.0, ((other - own) * vec2(0.5, 1.0)).normalize()))
            .collect();
        Shape::new(own - size * 1.5, own + size * 1.5, move |at| {
            sides.iter().map(|&(middle, out)| (at - middle).dot(out)).fold(f32::MIN, f32::max) + 0.6
        })
    };
    (0..across * down).map(|n| stone(n % across, n / across)).collect()
}

/// How blocks are finished.
#[derive(Clone, Copy)]
pub struct Dressing {
    /// The width of their sloping edges.
    pub bevel: f32,
    /// How chipped and uneven they are.
    pub rough: f32,
    /// How far their tones differ.
    pub variety: f32,
}

impl Dressing {
    /// Split stone.
    pub const HEWN: Self = Self { bevel: 1.6, rough: 0.75, variety: 0.06 };
    /// Bricks and sawn stone.
    pub const CUT: Self = Self { bevel: 1.0, rough: 0.3, variety: 0.08 };
    /// Tiles and plates.
    pub const SMOOTH: Self = Self { bevel: 1.0, rough: 0.0, variety: 0.045 };
    /// Floors and ceilings, where strong edges would shimmer in the distance.
    pub const WORN: Self = Self { bevel: 0.0, rough: 0.2, variety: 0.03 };

    /// Sets `blocks` of `material` on `canvas`, which shows between them as mortar.
    pub fn lay(self, canvas: &mut Canvas, blocks: &[Shape], material: Material, seed: i32) {
        for (n, block) in (0..).zip(blocks) {
            let block = block.ragged(0.8 * self.rough, seed + n);
            canvas.slab(&block, material.toned(self.variety * jitter(n, 0, seed)), 1.0, self.bevel);
            canvas.roughen(&block, 1.3 * self.rough, 8, seed + n);
        }
    }
}
