//! Plain tones in each form, whose pitch and length are known.

use std::f32::consts::TAU;

use aardwolf_data::{AdlibEffect, Game, Sample, Song, SongId, SongRecord, Sound, SoundId};

/// A game with these as sounds 0, 1, 2 and so on.
pub fn game_of(sounds: impl IntoIterator<Item = Sound>) -> Game {
    Game { sounds: (0..).map(SoundId).zip(sounds).collect(), ..Game::default() }
}

/// A cosine at full scale, so that it starts as far from zero as can be.
pub fn recording(hertz: f32, seconds: f32, rate: u32) -> Sound {
    let value =
        |index| ((TAU * (hertz * index as f32 / rate as f32).fract()).cos() * 32767.0) as i16;
    let values = (0..(seconds * rate as f32) as u32).map(value).collect();
    Sound { priority: 50, sample: Some(Sample { rate, values }), ..Sound::default() }
}

pub fn speaker(tones: Vec<u8>) -> Sound {
    Sound { priority: 50, speaker: Some(tones), ..Sound::default() }
}

/// A sine that starts at once, holds, and stops quickly.
const SINE: [u8; 10] = [0x21, 0x21, 0x3F, 0x00, 0x00, 0xF0, 0x0F, 0x0A, 0, 0];
const OCTAVE: u8 = 5;

pub fn adlib(pitches: Vec<u8>) -> Sound {
    let effect = AdlibEffect { instrument: SINE, octave: OCTAVE, pitches };
    Sound { priority: 50, adlib: Some(effect), ..Sound::default() }
}

/// By the formula in the chip's manual.
pub fn chip_hertz(pitch: u8) -> f32 {
    f32::from(pitch) * 49_716.0 / (1 << (20 - OCTAVE)) as f32
}

/// A game whose song 0 is a sine at each pitch in turn, for so many 700ths of a second.
pub fn game_with_song(notes: &[(u8, u16)]) -> Game {
    let write = |register, value| SongRecord { register, value, wait: 0 };
    let registers = [0x21, 0x24, 0x41, 0x44, 0x61, 0x64, 0x81, 0x84, 0xE1, 0xE4];
    let mut records: Vec<_> = registers.into_iter().zip(SINE).map(|(r, v)| write(r, v)).collect();
    for &(pitch, wait) in notes {
        records
            .extend([write(0xA1, pitch), SongRecord { wait, ..write(0xB1, 0x20 | OCTAVE << 2) }]);
    }
    records.push(SongRecord { wait: 5000, ..write(0, 0) });
    Game { songs: [(SongId(0), Song(records.into()))].into(), ..Game::default() }
}
