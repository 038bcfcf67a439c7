//! What the player may choose about sound.

use strum::{IntoStaticStr, VariantArray};

/// The device that plays those effects that are not recordings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Synth {
    /// The OPL2 chip.
    #[default]
    Adlib,
    /// The PC speaker.
    Speaker,
    /// None.
    Off,
}

/// Volumes, and which form of an effect is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// From 0 to 1. Equal steps sound about equal: 0.5 is 12 dB down.
    pub effects_volume: f32,
    /// On the same scale.
    pub music_volume: f32,
    /// What plays an effect that is not played as a recording.
    pub synth: Synth,
    /// Whether a recording is preferred. An effect with no other form is played as a recording
    /// regardless, unless `synth` is off too.
    pub samples: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { effects_volume: 1.0, music_volume: 1.0, synth: Synth::default(), samples: true }
    }
}

/// The amplitude of a volume.
pub(crate) fn gain(volume: f32) -> f32 {
    if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 }
}
