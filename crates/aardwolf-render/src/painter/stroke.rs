//! Paints one step of a sprite down some rows of the frame.

use fearless_simd::prelude::*;

use super::steps::Step;
use crate::{
    Frame,
    blend::store_part,
    lanes::{Brightness, dim, load, over},
};

/// A row of texels and the frame's rows that it fills. In 32 bits, so that sums cannot overflow.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// Where it starts in the swatch.
    pub from: u32,
    /// Where it starts in the frame.
    pub to: u32,
    pub rows: u32,
}

pub struct Stroke<'a, S: Simd> {
    pub step: Step<S>,
    pub swatch: &'a [u32],
    pub brightness: Brightness,
}

impl<S: Simd> Stroke<'_, S> {
    /// If `are_single`, each of the `lines` fills one row.
    #[inline(always)]
    pub fn paint(&self, frame: &mut Frame, lines: &[Line], are_single: bool) {
        let (room, source) = (frame.width() - self.step.x, &self.swatch[self.step.window..]);
        let (frame, stride) = frame.pixels();
        let frame = &mut frame[self.step.x..];
        if room < S::u32s::LEN {
            for line in lines {
                for row in frame[line.to as usize..].chunks_mut(stride).take(line.rows as usize) {
                    store_part::<S>(self.pixels(source, line), &mut row[..room]);
                }
            }
        } else if are_single {
            for line in lines {
                put::<S>(self.pixels(source, line), frame, line.to);
            }
        } else {
            for line in lines {
                let (pixels, mut at) = (self.pixels(source, line), line.to);
                if !pixels.simd_eq(0).all_true() {
                    for _ in 0..line.rows {
                        put::<S>(pixels, frame, at);
                        at += stride as u32;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn pixels(&self, source: &[u32], line: &Line) -> S::u32s {
        let from = line.from as usize;
        let pixels = self.step.apply(&source[from..from + S::u32s::LEN]);
        match self.brightness {
            Brightness::FULL => pixels,
            Brightness(light) => dim::<S>(pixels, S::u32s::splat(pixels.token(), light)),
        }
    }
}

#[inline(always)]
fn put<S: Simd>(pixels: S::u32s, frame: &mut [u32], at: u32) {
    let place = &mut frame[at as usize..at as usize + S::u32s::LEN];
    over::<S>(pixels, load(pixels.token(), place)).store_slice(place);
}
