//! AUDIOHED and AUDIOT.

use std::collections::BTreeMap;

use super::{as_dos, indexed, past_limit};
use crate::{
    AdlibEffect, Cause, Game, Sample, Song, SongId, Sound, SoundId, dos::audio::newest_numbering,
};

const STEPS_PER_SECOND: u32 = 140;
/// A sine wave that starts at once, holds, and stops quickly.
const PLAIN_TONE: [u8; 10] = [0x21, 0x21, 0x3F, 0, 0xF0, 0xF0, 0x0F, 0x0B, 0, 0];
/// A withheld song still has a chunk, with a length of 0.
const NO_SONG: [u8; 88] = [0; 88];

pub(super) fn write(game: &Game) -> Result<[Vec<u8>; 2], Cause> {
    let (count, sounds) = newest_numbering(game.family);
    let sounds: Vec<_> = (0..sounds).map(|it| synthesised(game.sounds.get(&SoundId(it)))).collect();
    let mut chunks: Vec<_> = sounds.iter().filter_map(Sound::speaker_bytes).collect();
    chunks.extend(sounds.iter().filter_map(Sound::adlib_bytes));
    chunks.resize(3 * sounds.len(), Vec::new());
    let songs = songs(game);
    for id in (0..(count - chunks.len()) as u16).map(SongId) {
        let too_long = |song: &Song| {
            let own = game.songs.iter().find(|(_, own)| *own == song).map_or(id, |(&id, _)| id);
            let what = format!("writes in song `{}`", game.song_name(own));
            past_limit(what, song.0.len(), usize::from(u16::MAX) / 4)
        };
        let bytes = songs.get(&id).map(|song| song.to_counted().ok_or_else(|| too_long(song)));
        chunks.push(bytes.transpose()?.unwrap_or(NO_SONG.to_vec()));
    }
    Ok(indexed(&chunks, 4))
}

/// Songs by the numbers that the DOS program asks for. It has a fixed one for each level, so a
/// level's own song takes that number, unless another has it already.
pub(super) fn songs(game: &Game) -> BTreeMap<SongId, &Song> {
    let mut songs: BTreeMap<_, _> = game.songs.iter().map(|(&id, song)| (id, song)).collect();
    for (&id, level) in &game.levels {
        let own = level.song.and_then(|song| game.songs.get(&song));
        if let (Some(number), Some(own)) = (as_dos(level, id, game).song, own) {
            songs.entry(number).or_insert(own);
        }
    }
    songs
}

/// The DOS program needs both synthesised forms of every sound, and has no sample for half of
/// them. A form that is lacking follows the pitch of the recording.
pub(super) fn synthesised(sound: Option<&Sound>) -> Sound {
    let mut sound = sound.cloned().unwrap_or_default();
    let mut hertz = sound.sample.as_ref().map_or_default(pitches);
    hertz.push(None);
    let steps = |code: fn(u32) -> u32| {
        hertz.iter().map(|step| step.map_or(0, |hertz| code(hertz).clamp(1, 255) as u8)).collect()
    };
    sound.sample = None;
    sound.speaker.get_or_insert_with(|| steps(|hertz| 1_193_182 / 60 / hertz));
    // In the top octave, one step of pitch is about 6 Hz.
    let adlib =
        || AdlibEffect { instrument: PLAIN_TONE, octave: 7, pitches: steps(|hertz| hertz / 6) };
    sound.adlib.get_or_insert_with(adlib);
    sound
}

/// For each step, how often the wave crosses zero, or `None` where it is quiet.
fn pitches(sample: &Sample) -> Vec<Option<u32>> {
    const QUIET: u16 = 2000;
    let steps = sample.values.chunks((sample.rate / STEPS_PER_SECOND).max(1) as usize);
    let pitch = |step: &[i16]| {
        let crossings = step.array_windows().filter(|&&[a, b]| (a < 0) != (b < 0)).count() as u32;
        let loud = step.iter().any(|value| value.unsigned_abs() > QUIET);
        loud.then_some(crossings.max(1) * STEPS_PER_SECOND / 2)
    };
    steps.map(pitch).collect()
}
