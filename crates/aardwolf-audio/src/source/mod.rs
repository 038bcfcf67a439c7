//! The things that make sound, each as a mono stream at the mixer's rate.

mod chip;
mod opl;
mod recording;
mod speaker;

use std::time::Duration;

use aardwolf_data::{AdlibEffect, Sample, Sound};
pub use opl::SongPlayer;

use crate::{MonoBlock, Settings, Synth, usable_rate};

/// Steps of a speaker or AdLib effect in a second.
const EFFECT_HERTZ: u32 = 140;

/// How far a source has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Playing,
    /// It counts as finished, but its last note is still dying away.
    Ringing,
    Over,
}

pub trait Source: Send {
    /// Overwrites `block`, which comes filled with zeros.
    fn render(&mut self, block: &mut MonoBlock);

    fn stage(&self) -> Stage;
}

/// The one form of an effect that the settings call for.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Recording(&'a Sample),
    Adlib(&'a AdlibEffect),
    Speaker(&'a [u8]),
}

impl<'a> Form<'a> {
    pub fn choose(sound: &'a Sound, settings: &Settings) -> Option<Self> {
        let recording = sound.sample.as_ref().filter(|sample| !sample.values.is_empty());
        let recording = recording.map(Self::Recording);
        let synthesised = match settings.synth {
            Synth::Off => return recording.filter(|_| settings.samples),
            Synth::Speaker => sound.speaker.as_deref().map(Self::Speaker),
            Synth::Adlib => sound.adlib.as_ref().map(Self::Adlib),
        };
        if settings.samples { recording.or(synthesised) } else { synthesised.or(recording) }
    }

    pub fn is_synthesised(self) -> bool {
        !matches!(self, Self::Recording(_))
    }

    pub fn length(self) -> Duration {
        let (count, per_second) = match self {
            Self::Recording(sample) => (sample.values.len(), usable_rate(sample.rate)),
            Self::Adlib(effect) => (effect.pitches.len(), EFFECT_HERTZ),
            Self::Speaker(tones) => (tones.len(), EFFECT_HERTZ),
        };
        Duration::from_secs(count as u64) / per_second
    }

    pub fn start(self, rate: u32) -> Box<dyn Source> {
        match self {
            Self::Recording(sample) => Box::new(recording::Recording::new(sample, rate)),
            Self::Adlib(effect) => Box::new(opl::EffectPlayer::new(effect, rate)),
            Self::Speaker(tones) => Box::new(speaker::Speaker::new(tones, rate)),
        }
    }
}

/// Ticks at a steady rate that need not divide the mixer's, starting with the first frame.
struct Metronome {
    hertz: u32,
    rate: u32,
    owed: u32,
}

impl Metronome {
    fn new(hertz: u32, rate: u32) -> Self {
        Self { hertz, rate, owed: rate }
    }

    /// Moves on a frame, and says whether a tick falls on it.
    fn tick(&mut self) -> bool {
        let due = self.owed >= self.rate;
        if due {
            self.owed -= self.rate;
        }
        self.owed += self.hertz;
        due
    }
}
