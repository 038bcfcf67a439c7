//! Sound through the system's own interface: WASAPI, Core Audio or ALSA.

use aardwolf_game::SoundOutput;
use anyhow::{Context, Result};
use cpal::{
    ErrorKind, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

/// A stream on the default output.
pub struct Speaker {
    _stream: cpal::Stream,
}

impl Speaker {
    /// Plays what `sound_at(rate)` gives, at the device's own rate.
    pub fn open(
        sound_at: impl FnOnce(u32) -> SoundOutput,
        lost: impl FnOnce(anyhow::Error) + Send + 'static,
    ) -> Result<Self> {
        let device = cpal::default_host().default_output_device().context("there is no device")?;
        let config = StreamConfig::from(device.default_output_config()?);
        let (sound, channels) = (sound_at(config.sample_rate), usize::from(config.channels));
        let mut stereo = Vec::new();
        let fill = move |samples: &mut [f32], _: &_| {
            stereo.resize(samples.len() / channels, [0.0; 2]);
            sound.fill(stereo.as_flattened_mut());
            for (speakers, &[left, right]) in samples.chunks_mut(channels).zip(&stereo) {
                if let [first, second, others @ ..] = speakers {
                    (*first, *second) = (left, right);
                    others.fill(0.0);
                } else {
                    speakers.fill(left.midpoint(right));
                }
            }
        };
        let mut lost = Some(lost);
        let report = move |error: cpal::Error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            let is_passing = matches!(error.kind(), DeviceChanged | Xrun | RealtimeDenied);
            if let Some(lost) = lost.take_if(|_| !is_passing) {
                lost(error.into());
            }
        };
        let stream = device.build_output_stream(config, fill, report, None)?;
        stream.play()?;
        Ok(Self { _stream: stream })
    }

    /// This stream never rests, so there is nothing to do.
    pub fn rouse(&self) {}
}
