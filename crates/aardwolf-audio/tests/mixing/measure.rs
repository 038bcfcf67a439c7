//! Measurements of the mixer's output.

use std::f64::consts::TAU;

use aardwolf_audio::Mixer;

pub const RATE: u32 = 48_000;

/// The left and right channels of the next `seconds`.
pub fn take_both(mixer: &mut Mixer, seconds: f32) -> [Vec<f32>; 2] {
    let mut frames = vec![[0.0; 2]; (seconds * mixer.rate() as f32).round() as usize];
    mixer.mix(&mut frames);
    [0, 1].map(|ear| frames.iter().map(|frame| frame[ear]).collect())
}

pub fn take(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let [left, _] = take_both(mixer, seconds);
    left
}

pub fn peak(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |peak, value| value.abs().max(peak))
}

/// The amplitude of one frequency. The window keeps others from leaking in.
pub fn amplitude(values: &[f32], hertz: f32, rate: u32) -> f32 {
    let count = values.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &value) in values.iter().enumerate() {
        let windowed = f64::from(value) * (1.0 - (TAU * index as f64 / count).cos());
        let (sin, cos) = (TAU * f64::from(hertz) * index as f64 / f64::from(rate)).sin_cos();
        real += windowed * cos;
        imaginary += windowed * sin;
    }
    (2.0 * real.hypot(imaginary) / count) as f32
}

/// Whether this frequency is plainly there.
pub fn holds(values: &[f32], hertz: f32) -> bool {
    amplitude(values, hertz, RATE) > 0.02
}

/// The pitch, from the first and last upward crossings of zero.
pub fn pitch(values: &[f32], rate: u32) -> f32 {
    let upward = |&index: &usize| values[index - 1] < 0.0 && values[index] >= 0.0;
    let crossings: Vec<_> = (1..values.len()).filter(upward).collect();
    let span = crossings[crossings.len() - 1] - crossings[0];
    (crossings.len() - 1) as f32 * rate as f32 / span as f32
}

/// The largest step from one value to the next. A click is a step that the wave itself lacks.
pub fn largest_step(values: &[f32]) -> f32 {
    values.windows(2).fold(0.0, |step, pair| (pair[1] - pair[0]).abs().max(step))
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}
