//! Recordings as WAV files.

use std::{io::Cursor, sync::Arc};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::{Cause, Sample, binary, limits, memory};

impl Sample {
    /// Reads any PCM or floating-point WAV, mixed down to one channel.
    pub fn from_wav(bytes: &[u8]) -> Result<Self, Cause> {
        let damaged = |error| Cause::invalid(format!("this is not a whole PCM WAV file: {error}"));
        let mut input = Cursor::new(bytes);
        let wav = WavReader::new(&mut input).map_err(damaged)?;
        let (spec, count) = (wav.spec(), wav.len() as usize);
        let WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format } = spec;
        if !limits::SAMPLE_RATES.contains(&rate) {
            let (least, most) = limits::SAMPLE_RATES.into_inner();
            return Err(Cause::invalid(format!(
                "its rate is {rate} Hz; the limits are {least} to {most}"
            )));
        }
        // At worst, a list that has doubled as it grew and a copy of it.
        memory::check_room(count.min(bytes.len()).saturating_mul(3 * size_of::<i16>()))?;
        if let Some(values) = plain_values(spec, count, bytes.split_at(input.position() as usize)) {
            return Ok(Self { rate, values });
        }
        let mut wav = WavReader::new(bytes).map_err(damaged)?;
        let values: Result<Vec<i16>, _> = match sample_format {
            SampleFormat::Float => {
                wav.samples().map(|value| value.map(|it: f32| (it * 32768.0) as i16)).collect()
            }
            SampleFormat::Int => {
                let widened = |it: i32| ((i64::from(it) << 16) >> bits.min(32)) as i16;
                wav.samples().map(|value| value.map(widened)).collect()
            }
        };
        let values = values.map_err(damaged)?;
        if channels == 1 {
            return Ok(Self { rate, values: values.into() });
        }
        let sum = |frame: &[i16]| frame.iter().map(|&it| i32::from(it)).sum::<i32>();
        let frames = values.chunks_exact(channels.into());
        Ok(Self { rate, values: frames.map(|it| (sum(it) / i32::from(channels)) as i16).collect() })
    }

    /// An unsigned 8-bit value as one of 16.
    pub(crate) fn widen(byte: u8) -> i16 {
        (i16::from(byte) - 128) << 8
    }

    /// A mono WAV file: of 8 bits if that loses nothing, and otherwise of 16.
    pub fn to_wav(&self) -> Vec<u8> {
        let spare_bits = if self.values.iter().all(|value| value & 0xFF == 0) { 8 } else { 0 };
        let spec = WavSpec {
            channels: 1,
            sample_rate: self.rate,
            bits_per_sample: 16 - spare_bits,
            sample_format: SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let written = WavWriter::new(&mut file, spec).and_then(|mut wav| {
            self.values.iter().try_for_each(|value| wav.write_sample(value >> spare_bits))?;
            wav.finalize()
        });
        written.expect("a recording can be written to memory");
        file.into_inner()
    }
}

/// The usual kinds of file, mono of 8 or 16 bits, taken in one go since start-up waits for them.
fn plain_values(spec: WavSpec, count: usize, (header, body): (&[u8], &[u8])) -> Option<Arc<[i16]>> {
    let body = body.get(..u32::from_le_bytes(*header.last_chunk()?) as usize)?;
    match (spec.channels, spec.bits_per_sample, body.len().checked_div(count)?) {
        (1, 8, 1) => Some(body.iter().map(|&byte| Sample::widen(byte)).collect()),
        (1, 16, 2) => Some(binary::words(body).map(u16::cast_signed).collect()),
        _ => None,
    }
}
