//! Songs and effects on the OPL2 chip.
//!
//! The DOS game shares one chip among them. Here each has its own, so that they can have separate
//! volumes, fade into each other, and not disturb each other's registers.

use aardwolf_data::{AdlibEffect, Song};

use super::{
    EFFECT_HERTZ, Metronome, Source, Stage,
    chip::{Chip, KEY_AND_OCTAVE, KEY_DOWN, PITCH},
};
use crate::MonoBlock;

const SONG_HERTZ: u32 = 700;
/// Enough to set every register twice. The rest wait, or a long song with no waits would be written
/// whole on every tick.
const MOST_WRITES_PER_TICK: usize = 512;
const INSTRUMENT: [u8; 10] = [0x20, 0x23, 0x40, 0x43, 0x60, 0x63, 0x80, 0x83, 0xE0, 0xE3];
/// An instrument may have no release at all. Whatever rings on is faded out over this long.
const LONGEST_RING_SECONDS: u32 = 4;

/// Plays a song round and round.
pub struct SongPlayer {
    chip: Chip,
    song: Song,
    metronome: Metronome,
    next_record: usize,
    wait: u16,
}

impl SongPlayer {
    pub fn new(song: &Song, rate: u32) -> Self {
        let metronome = Metronome::new(SONG_HERTZ, rate);
        Self { chip: Chip::new(rate), song: song.clone(), metronome, next_record: 0, wait: 0 }
    }

    fn tick(&mut self) {
        self.wait = self.wait.saturating_sub(1);
        for record in self.song.0[self.next_record..].iter().take(MOST_WRITES_PER_TICK) {
            if self.wait > 0 {
                break;
            }
            self.chip.write(record.register, record.value);
            self.wait = record.wait;
            self.next_record += 1;
        }
        // The song starts again on the next tick, whatever its last record asks for.
        if self.next_record == self.song.0.len() {
            (self.next_record, self.wait) = (0, 0);
        }
    }
}

impl Source for SongPlayer {
    fn render(&mut self, block: &mut MonoBlock) {
        for value in block {
            if self.metronome.tick() {
                self.tick();
            }
            *value = self.chip.next_value();
        }
    }

    fn stage(&self) -> Stage {
        Stage::Playing
    }
}

/// Plays an AdLib effect once.
pub struct EffectPlayer {
    chip: Chip,
    pitches: std::vec::IntoIter<u8>,
    octave: u8,
    metronome: Metronome,
    /// Once the pitches have run out, the level of what rings on.
    ring: Option<f32>,
    ring_step: f32,
}

impl EffectPlayer {
    pub fn new(effect: &AdlibEffect, rate: u32) -> Self {
        let mut chip = Chip::new(rate);
        for (register, value) in INSTRUMENT.into_iter().zip(effect.instrument) {
            chip.write(register, value);
        }
        Self {
            chip,
            pitches: effect.pitches.clone().into_iter(),
            octave: effect.octave & 7,
            metronome: Metronome::new(EFFECT_HERTZ, rate),
            ring: None,
            ring_step: 1.0 / (LONGEST_RING_SECONDS * rate) as f32,
        }
    }

    fn step(&mut self) {
        match self.pitches.next() {
            Some(0) => self.chip.write(KEY_AND_OCTAVE, 0),
            Some(pitch) => {
                self.chip.write(PITCH, pitch);
                self.chip.write(KEY_AND_OCTAVE, KEY_DOWN | self.octave << 2);
            }
            None => {
                self.chip.write(KEY_AND_OCTAVE, 0);
                self.ring = Some(1.0);
            }
        }
    }
}

impl Source for EffectPlayer {
    fn render(&mut self, block: &mut MonoBlock) {
        for value in block {
            match &mut self.ring {
                Some(level) => *level = (*level - self.ring_step).max(0.0),
                None if self.metronome.tick() => self.step(),
                None => {}
            }
            *value = self.chip.next_value() * self.ring.unwrap_or(1.0);
        }
    }

    fn stage(&self) -> Stage {
        match self.ring {
            None => Stage::Playing,
            Some(level) if level > 0.0 && self.chip.is_sounding() => Stage::Ringing,
            Some(_) => Stage::Over,
        }
    }
}
