//! Compiled scalers: for each column height, a branch-free program that stretches a strip to it.
//!
//! A program has one step for each band of rows, and a band is as high as a vector is long. A step
//! loads a window of the strip and shuffles it.

use std::ops::Range;

use aardwolf_data::SIDE;

use super::strips::MARGIN;
use crate::lanes::{MOST_LANES, Shuffle};

/// Which texel a row shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sampling {
    /// The one under the row's middle.
    #[default]
    Middle,
    /// The last one that begins in the row, as in the DOS game.
    Last,
}

/// A window's place in the strip, and the number of its shuffle.
#[derive(Clone, Copy, Default)]
pub struct Step(u16);

impl Step {
    const WINDOW_BITS: u32 = 7;
    /// A window starts less than this far into a strip.
    pub const REACH: usize = 1 << Self::WINDOW_BITS;
    /// An even stretch can cut 16 rows in only 418 ways.
    const SHUFFLES: usize = 1 << (u16::BITS - Self::WINDOW_BITS);

    #[inline(always)]
    pub fn window(self) -> usize {
        usize::from(self.0) % Self::REACH
    }

    #[inline(always)]
    fn shuffle(self) -> usize {
        usize::from(self.0) / Self::REACH
    }
}

/// The programs for one height of frame. Each is compiled when it is first needed.
pub struct Scalers {
    rows: usize,
    sampling: Sampling,
    lanes: usize,
    /// Where each height's program starts in `steps`, or 0.
    starts: Vec<u32>,
    steps: Vec<Step>,
    shuffles: Box<[Shuffle; Step::SHUFFLES]>,
    shuffle_count: u16,
    /// One more than the number of the shuffle that moves on after the lanes whose bits are set.
    shuffle_by_moves: Vec<u16>,
    /// For each height below a texture's, the texel of each row.
    shrunk: Box<[[u8; SIDE]; SIDE]>,
}

impl Scalers {
    /// Taller columns are drawn at this height.
    pub const TALLEST: u32 = u16::MAX as u32;

    pub fn new(rows: usize, sampling: Sampling, lanes: usize) -> Self {
        let mut scalers = Self {
            rows,
            sampling,
            lanes,
            starts: Vec::new(),
            steps: vec![Step::default()],
            shuffles: Box::new([Shuffle::new(|_| 0); Step::SHUFFLES]),
            shuffle_count: 0,
            shuffle_by_moves: vec![0; 1 << (lanes - 1)],
            shrunk: Box::new([[0; SIDE]; SIDE]),
        };
        for height in 1..SIDE as u32 {
            for row in 0..height {
                let texel =
                    scalers.scaled(height, scalers.top(height) + row as i32) / height as i32;
                scalers.shrunk[height as usize][row as usize] = texel as u8;
            }
        }
        scalers
    }

    pub fn serve(&self, rows: usize, sampling: Sampling) -> bool {
        (self.rows, self.sampling) == (rows, sampling)
    }

    /// The first row of a column, which is negative if it is taller than the frame.
    #[inline]
    fn top(&self, height: u32) -> i32 {
        (self.rows as i32 - height as i32) >> 1
    }

    /// The rows of the frame that a column covers.
    #[inline]
    pub fn rows(&self, height: u32) -> Range<usize> {
        let top = self.top(height);
        top.max(0) as usize..self.rows.min((top + height as i32) as usize)
    }

    /// The texel that `row` shows, times the column's height.
    fn scaled(&self, height: u32, row: i32) -> i32 {
        let bias = if self.sampling == Sampling::Last { 62 } else { 32 };
        32 * (2 * row - self.rows as i32 + height as i32) + bias
    }

    /// The texels that a column lower than a texture shows. A strip holds only those, so that a
    /// band's texels always fit one vector.
    #[inline]
    pub fn shrunk(&self, height: u32) -> Option<&[u8]> {
        Some(&self.shrunk.get(height as usize)?[..height as usize])
    }

    /// Where the program for `height` starts.
    #[inline]
    pub fn program(&mut self, height: u32) -> u32 {
        match self.starts.get(height as usize) {
            Some(&start) if start != 0 => start,
            _ => self.compile(height),
        }
    }

    /// Indexed by a program's start, the steps of all programs for one band.
    #[inline(always)]
    pub fn steps(&self, band: usize) -> &[Step] {
        &self.steps[band..]
    }

    #[inline(always)]
    pub fn shuffle(&self, step: Step) -> &Shuffle {
        &self.shuffles[step.shuffle()]
    }

    #[cold]
    fn compile(&mut self, height: u32) -> u32 {
        let start = self.steps.len() as u32;
        let last_window = (height as i32).min(SIDE as i32);
        let (first, rise, run) = match self.shrunk(height) {
            Some(_) => (-self.top(height), 1, 1),
            None => (self.scaled(height, 0), SIDE as i32, height as i32),
        };
        let (mut entry, mut past) = (first.div_euclid(run), first.rem_euclid(run));
        for _ in 0..self.rows.div_ceil(self.lanes) {
            let window = entry.clamp(-(MARGIN as i32), last_window) + MARGIN as i32;
            let mut moves = 0;
            for lane in 0..self.lanes {
                let moved = past + rise >= run;
                past += rise - if moved { run } else { 0 };
                entry += i32::from(moved);
                moves |= usize::from(moved) << lane;
            }
            let shuffle = self.intern(moves % self.shuffle_by_moves.len());
            self.steps.push(Step(shuffle << Step::WINDOW_BITS | window as u16));
        }
        if self.starts.len() <= height as usize {
            self.starts.resize(height as usize + 1, 0);
        }
        self.starts[height as usize] = start;
        start
    }

    fn intern(&mut self, moves: usize) -> u16 {
        if self.shuffle_by_moves[moves] == 0 {
            let source = |lane: usize| (moves % (1 << (lane % MOST_LANES))).count_ones() as usize;
            self.shuffles[usize::from(self.shuffle_count)] = Shuffle::new(source);
            self.shuffle_count += 1;
            self.shuffle_by_moves[moves] = self.shuffle_count;
        }
        self.shuffle_by_moves[moves] - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shuffles_of_every_height_fit_a_step() {
        let mut scalers = Scalers::new(1081, Sampling::Middle, MOST_LANES);
        for height in 0..5000 {
            scalers.program(height);
        }
        assert!((100..=418).contains(&scalers.shuffle_count), "{}", scalers.shuffle_count);
    }
}
