//! Finishes a wave as a file of the period: 8 bits at 11,025 Hz.

use std::{f32::consts::PI, io::Cursor};

use anyhow::Result;
use libm::{cosf, powf, sinf};

use super::wave::{RATE, Wave};

const THINNING: usize = 4;
const FILE_RATE: u32 = RATE as u32 / THINNING as u32;
/// One short of the largest value, so that no file touches full scale.
const PEAK: f32 = 126.0;

/// The file's bytes. Its loudest twentieth of a second is at `decibels`, or as near as its peak allows.
pub fn encode(wave: Wave, decibels: f32) -> Result<Vec<u8>> {
    let thinned = Wave(thin(&wave.above(35.0).swell(0.0005, 0.01).0));
    let window = (FILE_RATE as usize / 20).min(thinned.0.len());
    let power = |values: &[f32]| values.iter().map(|value| value * value).sum::<f32>();
    let loudest = thinned.0.windows(window).step_by(16).map(power).fold(0.0, f32::max);
    let wanted = 128.0 * powf(10.0, decibels / 20.0) / (loudest / window as f32).sqrt();
    let gain = wanted.min(PEAK / thinned.peak());

    let values: Vec<_> = thinned.0.iter().map(|value| (value * gain).round() as i8).collect();
    // A tail that only flickers by one step is all rounding noise.
    let end = values.iter().rposition(|value| value.abs() > 1).map_or(0, |last| last + 1);

    let format = hound::WavSpec {
        channels: 1,
        sample_rate: FILE_RATE,
        bits_per_sample: 8,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    // RIFF wants an even length.
    let silence = std::iter::repeat_n(&0, 2 - end % 2);
    values[..end].iter().chain(silence).try_for_each(|&value| writer.write_sample(value))?;
    writer.finalize()?;
    Ok(file.into_inner())
}

/// Lowers the rate through a windowed sinc. A resampling library would use the platform's own
/// sines and vector units, and so give other bytes on other machines.
fn thin(values: &[f32]) -> Vec<f32> {
    const HALF: usize = 48;
    let tap = |index: usize| {
        let distance = index as f32 - HALF as f32 + 0.5;
        let angle = PI * distance * 0.9 / THINNING as f32;
        sinf(angle) / angle * (1.0 + cosf(PI * distance / HALF as f32))
    };
    let taps: Vec<_> = (0..2 * HALF).map(tap).collect();
    let padded = [&[0.0; HALF], values, &[0.0; 2 * HALF]].concat();
    let filter = |window: &[f32]| window.iter().zip(&taps).map(|(value, tap)| value * tap).sum();
    padded.windows(taps.len()).step_by(THINNING).map(filter).collect()
}
