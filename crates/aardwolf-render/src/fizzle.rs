//! The fizzle fade, which replaces one image by another a pixel at a time.

use aardwolf_data::Picture;

use crate::Rect;

/// How far a fizzle has come. It visits each pixel of up to 512×256 once, in the original's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fizzle {
    /// A 17-bit shift register, or `None` once it has come round again.
    register: Option<u32>,
    steps_per_tic: u32,
}

impl Fizzle {
    /// The fade into the first frame of a life or a demo: 41 tics.
    pub const QUICK: Self = Self { register: Some(1), steps_per_tic: 3200 };
    /// The fade of a death, or before a boss's replay: 144 tics.
    pub const SLOW: Self = Self { register: Some(1), steps_per_tic: 914 };

    /// Whether every pixel has been visited.
    pub fn is_done(&self) -> bool {
        self.register.is_none()
    }

    /// Goes on for one tic. `visit` gets each position, which may lie outside any rectangle.
    pub fn tic(&mut self, mut visit: impl FnMut(usize, usize)) {
        for _ in 0..self.steps_per_tic {
            let Some(value) = self.register else { return };
            visit((value >> 8) as usize, ((value - 1) & 255) as usize);
            self.register = Some((value >> 1) ^ ((value & 1) * 0x1_2000)).filter(|&next| next != 1);
        }
    }

    /// Goes on for one tic within `rect` of `shown`. `pixel(x, y)` is the new image, in the
    /// coordinates of `shown`.
    pub fn tic_onto(
        &mut self,
        shown: &mut Picture,
        rect: Rect,
        pixel: impl Fn(usize, usize) -> u8,
    ) {
        let (right, bottom) =
            (shown.width().min(rect.x + rect.width), shown.height().min(rect.y + rect.height));
        self.tic(|x, y| {
            let (x, y) = (rect.x + x, rect.y + y);
            if x < right && y < bottom {
                shown.row_mut(y)[x] = pixel(x, y);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_the_originals() {
        let mut visits = Vec::new();
        Fizzle::QUICK.clone().tic(|x, y| visits.push((x, y)));
        let first =
            [(0, 0), (288, 255), (144, 255), (72, 255), (36, 255), (18, 255), (9, 255), (4, 127)];
        assert_eq!(visits[..8], first);
    }

    #[test]
    fn the_rectangle_is_replaced_in_the_originals_time() {
        for (mut fizzle, tics) in [(Fizzle::QUICK, 41), (Fizzle::SLOW, 144)] {
            let mut shown = Picture::filled(320, 200, 0);
            for _ in 0..tics {
                assert!(!fizzle.is_done());
                fizzle.tic_onto(&mut shown, Rect { x: 0, y: 0, width: 320, height: 160 }, |_, _| 4);
            }
            assert!(fizzle.is_done());
            assert_eq!(shown, Picture::from_fn(320, 200, |_, y| if y < 160 { 4 } else { 0 }));
        }
    }
}
