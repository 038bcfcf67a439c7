//! The last stage of the mix, which keeps it centred on zero and within range.

use crate::{BLOCK, StereoBlock};

/// No output is larger than this.
const CEILING: f32 = 0.97;
/// Below the lowest note, above the drift of the chip's one-sided waveforms.
const HIGH_PASS_HERTZ: f32 = 12.0;
const RECOVERY_SECONDS: f32 = 0.25;
/// Far below one step of 16-bit sound. Smaller values become zero before they become denormal.
const INAUDIBLE: f32 = 1e-7;

/// A high-pass filter and a limiter that looks one block ahead.
pub struct Master {
    offset: [f32; 2],
    offset_pull: f32,
    held: StereoBlock,
    gain: f32,
    /// The most gain that the held block can take.
    held_limit: f32,
    recovery_per_block: f32,
}

impl Master {
    pub fn new(rate: u32) -> Self {
        Self {
            offset: [0.0; 2],
            offset_pull: std::f32::consts::TAU * HIGH_PASS_HERTZ / rate as f32,
            held: [[0.0; 2]; BLOCK],
            gain: 1.0,
            held_limit: 1.0,
            recovery_per_block: BLOCK as f32 / (RECOVERY_SECONDS * rate as f32),
        }
    }

    /// Whether silence in gives silence out.
    pub fn is_at_rest(&self) -> bool {
        self.offset == [0.0; 2] && self.held.as_flattened().iter().all(|&value| value == 0.0)
    }

    /// Takes a block and gives back the one before it, finished.
    pub fn finish(&mut self, mut next: StereoBlock) -> StereoBlock {
        let mut peak = CEILING;
        for frame in &mut next {
            for (value, offset) in frame.iter_mut().zip(&mut self.offset) {
                *value -= *offset;
                *offset += *value * self.offset_pull;
                peak = peak.max(value.abs());
            }
        }
        if self.offset.iter().all(|offset| offset.abs() < INAUDIBLE) {
            self.offset = [0.0; 2];
        }

        // The gain is low enough at both ends of the held block, so it is everywhere between.
        let next_limit = CEILING / peak;
        let end = (self.gain + self.recovery_per_block).min(self.held_limit).min(next_limit);
        let mut done = std::mem::replace(&mut self.held, next);
        for (index, frame) in done.iter_mut().enumerate() {
            let gain = self.gain + (end - self.gain) * index as f32 / BLOCK as f32;
            *frame = frame.map(|value| value * gain);
        }
        (self.gain, self.held_limit) = (end, next_limit);
        done
    }
}
