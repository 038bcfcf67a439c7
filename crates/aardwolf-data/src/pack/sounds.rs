//! A pack's sound effects and music.

use super::{Folder, Pack};
use crate::{
    Cause, Family, Game, LoadError, Sample, Song, SongId, Sound, SoundId, limits,
    names::{self, Lookup},
};

/// The priorities of the DOS game, by sound number.
#[rustfmt::skip]
const PRIORITIES: [u8; 87] = [
     1, 50, 50, 10,  1,  1,  1, 60, 50, 99, 50, 50, 90, 70, 10, 10, 90, 99, 20, 20,
    10, 50, 50, 49, 50, 50, 50, 50, 30, 50, 80, 80, 20, 85, 85, 70, 70, 70, 87, 10,
    99, 50, 40, 40, 85, 85, 50, 60, 60, 85, 99, 50, 50, 99, 99, 99, 50, 99, 50, 50,
    50, 99, 99, 99, 99, 99, 50, 50, 50, 50, 45,  1, 99, 50, 50, 50, 50, 50, 50, 99,
    99, 99, 99, 99, 99, 49, 50,
];

/// Where Spear of Destiny differs.
#[rustfmt::skip]
const SPEAR_PRIORITIES: [(u8, u8); 19] = [
    (1, 49), (3, 70), (8, 49), (50, 50), (53, 50), (54, 50), (55, 50), (57, 50), (62, 49), (63, 50),
    (64, 80), (70, 99), (71, 99), (73, 99), (74, 99), (75, 99), (76, 99), (77, 99), (80, 50),
];

/// Songs with no number of their own count down, clear of those that the DOS programs ask for.
const FIRST_FREE_SONG: u16 = 27;

fn usual_priority(id: SoundId, family: Family) -> u16 {
    let spear = SPEAR_PRIORITIES.iter().find(|(own, _)| *own == id.0 && family == Family::Spear);
    let usual = PRIORITIES.get(usize::from(id.0));
    spear.map(|(_, priority)| priority).or(usual).map_or(50, |&priority| priority.into())
}

pub(super) fn lookup(family: Family) -> Lookup<SoundId> {
    Lookup::new("sound", names::sounds(family).into_iter().zip((0..).map(SoundId)))
}

/// The song that a name such as `song-7` stands for.
pub(super) fn numbered_song(name: &str) -> Option<SongId> {
    let number = names::tidy(name).strip_prefix("song-")?.parse().ok();
    number.filter(|&number| number < limits::SONGS).map(SongId)
}

pub(super) fn song_names(game: &Game) -> impl Iterator<Item = (String, SongId)> {
    game.songs.keys().chain(game.song_names.keys()).map(|&id| (game.song_name(id), id))
}

pub(super) fn lay(pack: &Pack, game: &mut Game) -> Result<(), LoadError> {
    let ids = lookup(game.family);
    for entry in pack.folder(Folder::Sounds) {
        let id = entry.named(&ids)?;
        let priority = usual_priority(id, game.family);
        let sound = game.sounds.entry(id).or_insert(Sound { priority, ..Sound::default() });
        match entry.place.extension.as_str() {
            "wav" => sound.sample = Some(entry.parse(Sample::from_wav)?),
            "adlib" => entry.parse(|bytes| sound.read_adlib(bytes))?,
            _ => entry.parse(|bytes| sound.read_speaker(bytes))?,
        }
    }
    let mut laid = Vec::new();
    for entry in pack.folder(Folder::Music) {
        let name = &entry.place.stem;
        let named = game.song_names.iter().find(|(_, own)| *own == name).map(|(&id, _)| id);
        let id = match named.or(numbered_song(name)) {
            Some(id) => id,
            None => name_new_song(name, game).map_err(|cause| cause.in_file(entry.path()))?,
        };
        if laid.contains(&id) {
            return Err(entry.doubles(&names::song(id)));
        }
        laid.push(id);
        game.songs.insert(id, entry.parse(Song::from_imf)?);
    }
    Ok(())
}

fn name_new_song(name: &str, game: &mut Game) -> Result<SongId, Cause> {
    let free = |id: &SongId| !game.songs.contains_key(id) && !game.song_names.contains_key(id);
    let id = (FIRST_FREE_SONG..limits::SONGS).map(SongId).rfind(free);
    let id =
        id.ok_or_else(|| Cause::TooLarge(format!("a game has at most {} songs", limits::SONGS)))?;
    game.song_names.insert(id, name.to_owned());
    Ok(id)
}

/// Each of a game's sounds, with its name.
pub(super) fn named(game: &Game) -> impl Iterator<Item = (&'static str, &Sound)> {
    let names = names::sounds(game.family);
    game.sounds.iter().filter_map(move |(id, sound)| Some((*names.get(usize::from(id.0))?, sound)))
}

/// The priorities that neither a synthesised form nor the usual table would give.
pub(super) fn odd_priorities(game: &Game) -> impl Iterator<Item = (&'static str, u16)> {
    let ids = lookup(game.family);
    let recorded =
        named(game).filter(|(_, sound)| sound.adlib.is_none() && sound.speaker.is_none());
    let usual = move |name| ids.get(name).map(|id| usual_priority(id, game.family));
    recorded.map(|(name, sound)| (name, sound.priority)).filter(move |it| Some(it.1) != usual(it.0))
}
