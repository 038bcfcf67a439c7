//! The slopes of rays, worked out while compiling.

use crate::ViewSize;

/// Tenths of a degree in a radian, as single precision has it. The true value changes 12 tangents.
const TENTHS_PER_RADIAN: f64 = 9_387_341.0 / 16_384.0;
const MOST_HALF_WIDTH: usize = ViewSize::LARGEST.width() as usize / 2;

/// The tangent of up to 45°, by Lambert's continued fraction, since `libm` cannot run in a constant.
const fn tangent(tenths: f64) -> f64 {
    let radians = tenths / TENTHS_PER_RADIAN;
    let (mut odd, mut rest) = (19.0, 21.0);
    while odd > 0.0 {
        rest = odd - radians * radians / rest;
        odd -= 2.0;
    }
    radians / rest
}

/// 65536 times the tangent of each tenth of a degree in a quadrant, taken at the tenth's middle.
pub static TANGENTS: [i32; 900] = {
    let mut table = [0; 900];
    let mut tenth = 0;
    while tenth < 450 {
        let slope = tangent(tenth as f64 + 0.5);
        table[tenth] = (65536.0 * slope) as i32;
        table[899 - tenth] = (65536.0 / slope) as i32;
        tenth += 1;
    }
    table
};

static OFFSETS: [[u16; MOST_HALF_WIDTH]; ViewSize::LARGEST.size() as usize + 1] = {
    let mut tables = [[0; _]; _];
    let mut size = ViewSize::SMALLEST.size();
    while size <= ViewSize::LARGEST.size() {
        let width = ViewSize::new(size).width() as usize;
        let (mut column, mut tenths) = (0, 0);
        while column < width / 2 {
            let slope = (column * 65536 / width) as f64 / ViewSize::PLANE_DISTANCE as f64;
            while tangent(tenths as f64 + 1.0) <= slope {
                tenths += 1;
            }
            tables[size as usize][column] = tenths;
            column += 1;
        }
        size += 1;
    }
    tables
};

/// How far each column's ray is from straight ahead, in tenths of a degree, from the middle of the
/// view outward. The two halves mirror each other, and both begin with 0.
pub fn column_offsets(view: ViewSize) -> &'static [u16] {
    &OFFSETS[usize::from(view.size())][..view.width() as usize / 2]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tangents_are_the_originals() {
        let samples = [0, 1, 449, 450, 898, 899].map(|tenth| TANGENTS[tenth]);
        assert_eq!(samples, [57, 171, 65421, 65650, 25_032_852, 75_098_708]);
        assert_eq!(TANGENTS.iter().sum::<i32>(), 312_197_062);
    }

    #[test]
    fn the_column_offsets_are_the_originals() {
        let sums = [(4, 6013), (10, 15297), (15, 23039), (16, 24585), (19, 29234), (20, 30780)];
        for (size, sum) in sums {
            let offsets = column_offsets(ViewSize::new(size));
            assert_eq!(offsets.iter().sum::<u16>(), sum, "size {size}");
            assert_eq!(offsets[0], 0, "both middle columns look straight ahead");
        }
    }
}
