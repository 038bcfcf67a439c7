//! A dungeon together with its art.

use std::sync::Arc;

use aardwolf_crawl::Dungeon;
use aardwolf_data::{
    Cause, Files, Game, LevelId, LoadError, gather, limits, names::Lookup, stored::at_most,
};
use aardwolf_render::pane::Art;
use aardwolf_sim::Object;

use crate::loaded::only_file;

const BUILT_IN_FILE: &str = "dungeon.txt";

/// A dungeon that is ready to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadedDungeon {
    /// The dungeon itself.
    pub dungeon: Dungeon,
    pub(super) art_source: ArtSource,
}

/// Where a dungeon's pictures come from, besides the built-in ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct ArtSource {
    /// Whether it is a level of the game being played, and so has that game's walls and sprites.
    pub from_game: bool,
    /// Its own PNG files, by name.
    #[serde(deserialize_with = "at_most::<{ limits::PACK_FILES }, _, _>")]
    pictures: Vec<(String, Vec<u8>)>,
}

impl ArtSource {
    pub fn art(&self, game: &Arc<Game>, free: &Arc<Game>) -> Result<Art, LoadError> {
        let mut own = Files::default();
        self.pictures.iter().for_each(|(name, bytes)| own.insert(name, bytes.clone()));
        built_in_art(if self.from_game { game } else { free })?.with(&own)
    }
}

fn built_in_art(game: &Arc<Game>) -> Result<Art, LoadError> {
    Art::new(game.clone()).with(&aardwolf_content::dungeon_files())
}

/// The file that holds the dungeon: one with a usual name, or else the only file there is.
fn main_file(files: &Files) -> Option<(&str, &[u8])> {
    files.iter().find(|(name, _)| gather::is_dungeon(name)).or_else(|| only_file(files))
}

fn is_dat(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".dat")
}

impl LoadedDungeon {
    /// The dungeon that comes with the game.
    pub fn built_in() -> Result<Self, LoadError> {
        let files = aardwolf_content::dungeon_files();
        let name = files.path_of(BUILT_IN_FILE);
        let dungeon = Dungeon::from_text(&name, files.get(BUILT_IN_FILE).unwrap_or_default())?;
        Ok(Self { dungeon, art_source: ArtSource::default() })
    }

    /// Whether dropped files look like a dungeon. A lone text file does if it has a row of wall.
    pub(crate) fn recognises(files: &Files) -> bool {
        main_file(files).is_some_and(|(name, bytes)| {
            // The only map of a pack's folder is a level.
            let is_alone = !name.contains('/') || files.path_of(name) == files.origin();
            let name = name.to_ascii_lowercase();
            let has_walls =
                is_alone && name.ends_with(".txt") && bytes.windows(3).any(|three| three == b"###");
            is_dat(&name) || name.ends_with(".dungeon") || gather::is_dungeon(&name) || has_walls
        })
    }

    /// Reads one typed dungeon or `DUNGEON.DAT`, or a pack of either with its pictures. Names of
    /// art and music are checked against those and the `free` game's.
    pub fn load(files: &Files, free: &Arc<Game>) -> Result<Self, LoadError> {
        let absent =
            || Cause::invalid("it holds no dungeon.txt or DUNGEON.DAT").in_file(files.origin());
        let (name, bytes) = main_file(files).ok_or_else(absent)?;
        let art = built_in_art(free)?.with(files)?;
        let songs = Lookup::new("song", free.songs.keys().map(|&id| (free.song_name(id), ())));
        let check = |folder: &str, name: &str| match folder {
            "music" => songs.find(name),
            _ => art.check(folder, name),
        };
        let dungeon = match files.path_of(name) {
            path if is_dat(name) => Dungeon::from_dat(&path, bytes)?,
            path => Dungeon::from_text_with(&path, bytes, check)?,
        };
        let pictures = files.iter().filter(|(name, _)| Art::takes(name));
        let pictures = pictures.map(|(name, bytes)| (name.to_owned(), bytes.to_vec())).collect();
        Ok(Self { dungeon, art_source: ArtSource { from_game: false, pictures } })
    }

    /// A level of `game`, to be walked cell by cell.
    pub fn from_level(game: &Game, level: LevelId) -> Result<Self, LoadError> {
        let blocks =
            |code: u8| Object::from_code(code.into(), game.family).is_some_and(|it| it.blocks);
        let dungeon = Dungeon::from_level(game, level, blocks)?;
        Ok(Self { dungeon, art_source: ArtSource { from_game: true, ..ArtSource::default() } })
    }

    /// Its pictures. `game` is the one being played, and `free` the free game.
    pub fn art(&self, game: &Arc<Game>, free: &Arc<Game>) -> Result<Art, LoadError> {
        self.art_source.art(game, free)
    }
}
