//! A tune as a plain list of notes.

use super::instruments::Instrument;

/// The chip has nine, but the DOS game keeps the first for effects.
pub const CHANNELS: usize = 8;

#[derive(Clone, Copy)]
pub struct Note {
    /// In steps.
    pub start: u32,
    /// In steps.
    pub length: u32,
    /// Below [`CHANNELS`].
    pub channel: usize,
    /// In semitones, where 60 is middle C.
    pub key: i32,
    pub instrument: &'static Instrument,
    /// How many decibels it is below the instrument's full level.
    pub softness: u32,
}

pub struct Score {
    pub steps_per_minute: u32,
    /// The length of the loop.
    pub steps: u32,
    pub notes: Vec<Note>,
}
