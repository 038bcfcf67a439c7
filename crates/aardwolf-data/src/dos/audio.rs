//! AUDIOHED and AUDIOT: synthesised effects and songs.

use super::{File, Part, Set};
use crate::{Cause, Family, Game, LoadError, Song, SongId, SoundId, binary::longs};

/// Each numbering's count of chunks, count of sounds and family, largest first. Mods add chunks.
const NUMBERINGS: [(usize, u8, Family); 3] =
    [(288, 87, Family::Wolfenstein), (267, 81, Family::Spear), (246, 73, Family::Wolfenstein)];

/// The counts of chunks and of sounds in a family's last release.
pub(super) fn newest_numbering(family: Family) -> (usize, u8) {
    let (chunks, sounds, _) = NUMBERINGS[usize::from(family == Family::Spear)];
    (chunks, sounds)
}

/// An audio file whose index has been checked and whose numbering is known.
pub(super) struct Audio<'a> {
    file: File<'a>,
    chunks: Vec<&'a [u8]>,
    sounds: u8,
    family: Family,
}

impl<'a> Audio<'a> {
    pub fn open(set: &Set<'a>, game: Family) -> Result<Self, LoadError> {
        let (index, file) = (set.need(Part::AudioIndex)?, set.need(Part::Audio)?);
        let starts: Vec<_> = longs(index.bytes).map(|start| start as usize).collect();
        let found = starts.len().saturating_sub(1);
        let exact = NUMBERINGS.iter().copied().find(|&(count, ..)| count == found);
        let (count, sounds) = newest_numbering(game);
        let extended = (found > count).then_some((count, sounds, game));
        let (count, sounds, family) = exact.or(extended).ok_or_else(|| {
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
            self.read(number.into(), |bytes| sound.read_speaker(bytes))?;
            self.read(sounds + usize::from(number), |bytes| sound.read_adlib(bytes))?;
        }
        for (id, chunk) in (0..).map(SongId).zip(3 * sounds..self.chunks.len()) {
            let song = self.read(chunk, Song::from_counted)?.filter(|song| !song.0.is_empty());
            game.songs.extend(song.map(|song| (id, song)));
        }
        Ok(())
    }

    /// `None` for an empty chunk.
    fn read<T>(
        &self,
        chunk: usize,
        parse: impl FnOnce(&'a [u8]) -> Result<T, Cause>,
    ) -> Result<Option<T>, LoadError> {
        let bytes = Some(self.chunks[chunk]).filter(|bytes| !bytes.is_empty());
        let cut =
            |_| self.file.damaged(format_args!("chunk {chunk}"), "it is shorter than it says");
        bytes.map(parse).transpose().map_err(cut)
    }
}
