//! Synthesised effects and songs as bytes. Packs and the DOS audio file store them alike.

use crate::{AdlibEffect, Cause, Song, SongRecord, Sound, binary, memory};

/// A count of steps and a priority.
const HEADER_LEN: usize = 6;
/// The instrument, six bytes that the game ignores, and the octave.
const ADLIB_SETTINGS: usize = 17;
const RECORD_LEN: usize = 4;

/// An effect's priority, and its `settings` bytes followed by its steps.
fn effect(bytes: &[u8], settings: usize) -> Result<(u16, &[u8]), Cause> {
    memory::check_room(bytes.len())?;
    let [a, b, c, d, low, high] = binary::head(bytes, "the sound")?;
    let end = (u32::from_le_bytes([a, b, c, d]) as usize).saturating_add(HEADER_LEN + settings);
    Ok((u16::from_le_bytes([low, high]), binary::part(bytes, HEADER_LEN..end, "the sound")?))
}

impl Sound {
    /// Takes the priority and the PC speaker's form.
    pub(crate) fn read_speaker(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        let (priority, tones) = effect(bytes, 0)?;
        (self.priority, self.speaker) = (priority, Some(tones.to_vec()));
        Ok(())
    }

    /// Takes the priority and the OPL2 chip's form.
    pub(crate) fn read_adlib(&mut self, bytes: &[u8]) -> Result<(), Cause> {
        let (priority, body) = effect(bytes, ADLIB_SETTINGS)?;
        self.priority = priority;
        self.adlib = Some(AdlibEffect {
            instrument: std::array::from_fn(|register| body[register]),
            octave: body[ADLIB_SETTINGS - 1] & 7,
            pitches: body[ADLIB_SETTINGS..].to_vec(),
        });
        Ok(())
    }

    pub(crate) fn speaker_bytes(&self) -> Option<Vec<u8>> {
        self.speaker.as_ref().map(|tones| self.effect_bytes(&[], tones))
    }

    pub(crate) fn adlib_bytes(&self) -> Option<Vec<u8>> {
        self.adlib.as_ref().map(|AdlibEffect { instrument, octave, pitches }| {
            self.effect_bytes(&[&instrument[..], &[0; 6], &[*octave]].concat(), pitches)
        })
    }

    fn effect_bytes(&self, settings: &[u8], steps: &[u8]) -> Vec<u8> {
        let count = (steps.len() as u32).to_le_bytes();
        [&count[..], &self.priority.to_le_bytes(), settings, steps].concat()
    }
}

impl Song {
    /// Reads an IMF file, with or without its leading length. It is played at 700 Hz.
    pub fn from_imf(bytes: &[u8]) -> Result<Self, Cause> {
        memory::check_room(bytes.len())?;
        match bytes {
            [0, 0, _, _, ..] => Ok(Self::from_records(bytes)),
            _ => Self::from_counted(bytes),
        }
    }

    /// Reads the form that begins with its length.
    pub(crate) fn from_counted(bytes: &[u8]) -> Result<Self, Cause> {
        let end = 2 + binary::word(bytes, 0).map_or(0, usize::from);
        binary::part(bytes, 2..end, "the song").map(Self::from_records)
    }

    /// An IMF file, with its leading length unless it is too long to have one.
    pub fn to_imf(&self) -> Vec<u8> {
        self.to_counted().unwrap_or_else(|| {
            // The form without a length is known by its opening write to register 0.
            let opens = matches!(*self.0, [SongRecord { register: 0, value: 0, .. }, ..]);
            [0; RECORD_LEN].into_iter().filter(|_| !opens).chain(self.record_bytes()).collect()
        })
    }

    pub(crate) fn to_counted(&self) -> Option<Vec<u8>> {
        let len = u16::try_from(RECORD_LEN * self.0.len()).ok()?;
        Some(len.to_le_bytes().into_iter().chain(self.record_bytes()).collect())
    }

    fn record_bytes(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flat_map(|&SongRecord { register, value, wait }| {
            let [low, high] = wait.to_le_bytes();
            [register, value, low, high]
        })
    }

    fn from_records(bytes: &[u8]) -> Self {
        let record = |&[register, value, low, high]: &[u8; RECORD_LEN]| SongRecord {
            register,
            value,
            wait: u16::from_le_bytes([low, high]),
        };
        Self(bytes.as_chunks().0.iter().map(record).collect())
    }
}
