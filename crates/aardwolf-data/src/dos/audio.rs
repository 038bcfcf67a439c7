//! AUDIOHED and AUDIOT: synthesised effects and songs.

use super::{
    Part,
    set::{File, Set, longs, word},
};
use crate::{AdlibEffect, Cause, Family, Game, LoadError, Song, SongId, SongRecord, SoundId};

/// Each numbering's count of chunks, count of sounds and family, largest first. Mods add chunks.
const NUMBERINGS: [(usize, u8, Family); 3] =
    [(288, 87, Family::Wolfenstein), (267, 81, Family::Spear), (246, 73, Family::Wolfenstein)];

/// An audio file whose index has been checked and whose numbering is known.
pub(super) struct Audio<'a> {
    file: File<'a>,
    chunks: Vec<&'a [u8]>,
    sounds: u8,
    family: Family,
}

impl<'a> Audio<'a> {
    pub fn open(set: &Set<'a>) -> Result<Self, LoadError> {
        let (index, file) = (set.need(Part::AudioIndex)?, set.need(Part::Audio)?);
        let starts: Vec<_> = longs(index.bytes).map(|start| start as usize).collect();
        let found = starts.len().saturating_sub(1);
        let known = |&&(count, ..): &&(usize, _, _)| found == count || found > NUMBERINGS[0].0;
        let &(count, sounds, family) = NUMBERINGS.iter().find(known).ok_or_else(|| {
            index.fault(Cause::invalid(format!(
                "it lists {found} chunks, which no known release does"
            )))
        })?;
        let chunks = starts.array_windows().take(count).enumerate();
        let chunks = chunks
            .map(|(chunk, &[start, end])| file.slice(start..end, format_args!("chunk {chunk}")));
        Ok(Self { chunks: chunks.collect::<Result<_, _>>()?, file: file.clone(), sounds, family })
    }

    pub fn lay(&self, game: &mut Game) -> Result<(), LoadError> {
        super::check_family(&self.file, self.family, game)?;
        let sounds = usize::from(self.sounds);
        for number in 0..self.sounds {
            let sound = game.sounds.entry(SoundId(number)).or_default();
            if let Some((priority, tones)) = self.read(number.into(), |bytes| effect(bytes, 0))? {
                (sound.priority, sound.speaker) = (priority, Some(tones.to_vec()));
            }
            if let Some((priority, body)) =
                self.read(sounds + usize::from(number), |bytes| effect(bytes, 17))?
            {
                let instrument = std::array::from_fn(|register| body[register]);
                sound.priority = priority;
                sound.adlib = Some(AdlibEffect {
                    instrument,
                    octave: body[16] & 7,
                    pitches: body[17..].to_vec(),
                });
            }
        }
        for (id, chunk) in (0..).map(SongId).zip(3 * sounds..self.chunks.len()) {
            let song = self.read(chunk, song)?.filter(|song| !song.0.is_empty());
            game.songs.extend(song.map(|song| (id, song)));
        }
        Ok(())
    }

    /// `None` for an empty chunk.
    fn read<T>(
        &self,
        chunk: usize,
        parse: impl FnOnce(&'a [u8]) -> Option<T>,
    ) -> Result<Option<T>, LoadError> {
        let bytes = self.chunks[chunk];
        match parse(bytes) {
            None if !bytes.is_empty() => {
                Err(self.file.damaged(format_args!("chunk {chunk}"), "it is shorter than it says"))
            }
            parsed => Ok(parsed),
        }
    }
}

/// An effect's priority, and its `settings` bytes followed by its steps.
fn effect(bytes: &[u8], settings: usize) -> Option<(u16, &[u8])> {
    let steps = longs(bytes).next()? as usize;
    Some((word(bytes, 4)?, bytes[6..].get(..steps.checked_add(settings)?)?))
}

fn song(bytes: &[u8]) -> Option<Song> {
    let records = bytes.get(2..2 + usize::from(word(bytes, 0)?))?.as_chunks().0.iter();
    let record = |&[register, value, low, high]: &[u8; 4]| SongRecord {
        register,
        value,
        wait: u16::from_le_bytes([low, high]),
    };
    Some(Song(records.map(record).collect()))
}
