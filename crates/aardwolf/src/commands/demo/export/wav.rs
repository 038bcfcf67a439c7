//! A demo's sound, as long as its video.

use std::io::{Seek, Write};

use anyhow::{Result, ensure};

use super::reel::Reel;

const RATE: u32 = 48_000;
/// The format counts its bytes in 32 bits.
const MOST_HOURS: f64 = 6.0;

pub fn write(reel: &mut Reel, output: impl Write + Seek) -> Result<()> {
    let hours = (reel.wanted.end - reel.wanted.start) / 3600.0;
    ensure!(hours <= MOST_HOURS, "a WAV holds {MOST_HOURS} hours at most; use --from and --to");
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(output, format)?;
    let frames_in = |seconds: f64| (seconds * f64::from(RATE)).round() as usize;
    let (first, end) = (frames_in(reel.wanted.start), frames_in(reel.wanted.end));

    // What comes before the wanted stretch is mixed too, so that the song is at the right place.
    let (sound, mut frames, mut mixed) = (reel.film.sound_output(RATE), Vec::new(), 0);
    while reel.step() {
        frames.resize(frames_in(reel.seconds()).min(end) - mixed, [0.0; 2]);
        sound.fill(frames.as_flattened_mut());

        let values = frames.get(first.saturating_sub(mixed)..).unwrap_or_default().as_flattened();
        let mut batch = writer.get_i16_writer(values.len() as u32);
        values.iter().for_each(|value| batch.write_sample((value * f32::from(i16::MAX)) as i16));
        batch.flush()?;
        mixed += frames.len();
    }
    Ok(writer.finalize()?)
}
