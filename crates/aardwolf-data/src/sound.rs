//! Sound effects and songs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The number of a sound effect. Its meaning depends on the game's [`Family`](crate::Family).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SoundId(pub u8);

/// The number of a song.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SongId(pub u16);

/// One effect, in each of the forms that the game has for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sound {
    /// 1 to 99. A sound does not cut off one of a higher priority.
    pub priority: u16,
    /// PC speaker tones, one for each 1/140 s.
    pub speaker: Option<Vec<u8>>,
    /// The form for the OPL2 chip.
    pub adlib: Option<AdlibEffect>,
    /// A recording.
    pub sample: Option<Sample>,
}

/// An effect played on one OPL2 channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdlibEffect {
    /// Values for registers 0x20, 0x23, 0x40, 0x43, 0x60, 0x63, 0x80, 0x83, 0xE0 and 0xE3.
    pub instrument: [u8; 10],
    /// 0 to 7.
    pub octave: u8,
    /// One pitch for each 1/140 s; 0 releases the note.
    pub pitches: Vec<u8>,
}

/// A mono recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Values per second.
    pub rate: u32,
    /// The waveform.
    pub values: Arc<[i16]>,
}

/// A looping tune for the OPL2 chip, as an IMF file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Song(pub Arc<[SongRecord]>);

/// One write to the OPL2 chip and the pause after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SongRecord {
    /// The chip's register.
    pub register: u8,
    /// What is written to it.
    pub value: u8,
    /// In 1/700 s.
    pub wait: u16,
}
