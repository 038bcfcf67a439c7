//! Recordings, resampled as they play. Nothing is prepared beforehand and nothing is kept.

use std::sync::Arc;

use aardwolf_data::Sample;
use rubato::{
    Async, FixedAsync, Resampler, SincInterpolationParameters, SincInterpolationType,
    WindowFunction, audioadapter_buffers::direct::InterleavedSlice,
};

use super::{Source, Stage};
use crate::{BLOCK, MonoBlock, usable_rate};

/// Leaves room for music before the limiter has to act.
const LEVEL: f32 = 0.75 / 32768.0;
/// The resampler's filter spans this many of the recording's values.
const FILTER_LENGTH: usize = 48;
// A recording may begin or end away from zero, so both ends are eased.
const EASE_IN_SECONDS: f32 = 0.001;
const EASE_OUT_SECONDS: f32 = 0.004;

pub struct Recording {
    values: Arc<[i16]>,
    rate: f32,
    next_value: usize,
    resampler: Async<f32>,
    input: Vec<f32>,
}

impl Recording {
    pub fn new(sample: &Sample, rate: u32) -> Self {
        let filter = SincInterpolationParameters {
            oversampling_factor: 64,
            interpolation: SincInterpolationType::Linear,
            ..SincInterpolationParameters::new(FILTER_LENGTH, WindowFunction::Blackman)
        };
        let ratio = f64::from(rate) / f64::from(usable_rate(sample.rate));
        let resampler = Async::new_sinc(ratio, 1.0, &filter, BLOCK, 1, FixedAsync::Output)
            .expect("both rates are above zero");
        let (values, rate) = (sample.values.clone(), usable_rate(sample.rate) as f32);
        Self { values, rate, next_value: 0, resampler, input: Vec::new() }
    }
}

impl Source for Recording {
    fn render(&mut self, block: &mut MonoBlock) {
        let wanted = self.resampler.input_frames_next();
        let (ease_in, ease_out) = (EASE_IN_SECONDS * self.rate, EASE_OUT_SECONDS * self.rate);
        self.input.clear();
        self.input.extend((self.next_value..self.next_value + wanted).map(|index| {
            self.values.get(index).map_or(0.0, |&value| {
                let (done, left) = (index as f32, (self.values.len() - index) as f32);
                f32::from(value) * LEVEL * (done / ease_in).min(left / ease_out).min(1.0)
            })
        }));
        self.next_value += wanted;

        let input = InterleavedSlice::new(&self.input, 1, wanted).expect("it has that length");
        let mut output = InterleavedSlice::new_mut(block, 1, BLOCK).expect("it has that length");
        self.resampler
            .process_into_buffer(&input, &mut output, None)
            .expect("the buffers are the sizes that it asked for");
    }

    fn stage(&self) -> Stage {
        match self.next_value.checked_sub(self.values.len()) {
            None => Stage::Playing,
            Some(0..FILTER_LENGTH) => Stage::Ringing,
            Some(_) => Stage::Over,
        }
    }
}
