//! Everything that one game is made of.

use std::collections::BTreeMap;

use crate::{
    Cause, DosDemo, Edition, Enemy, EnemyChanges, Episode, Family, Font, FontSize, Lazy, Level,
    LevelId, LoadError, Palette, PicId, Picture, Song, SongId, Sound, SoundId, Sprite, Texture,
    Wall, WallId, binary, names,
};

/// A game's art, sound, levels and texts, with its mods laid over it.
///
/// Any part may be absent: releases leave out art, and a map may ask for what no release has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// What it is called, such as `Wolfenstein 3D shareware 1.4`.
    pub name: String,
    /// The names of its mods, lowest first.
    pub mods: Vec<String>,
    /// The numbering that it uses.
    pub family: Family,
    /// How much of its family it is.
    pub edition: Edition,
    /// Walls and doors.
    pub walls: BTreeMap<WallId, Wall>,
    /// The names that packs gave to wall codes. Others go by [`names::wall`](crate::names::wall).
    pub wall_names: BTreeMap<u8, String>,
    /// Floor and ceiling textures, by name.
    pub flats: BTreeMap<String, Texture>,
    /// Sprites by number, as [`names::sprites`](crate::names::sprites) lists them.
    pub sprites: Vec<Option<Sprite>>,
    /// 2D pictures.
    pub pictures: BTreeMap<PicId, Lazy<Picture>>,
    /// The palettes of those pictures that have their own.
    pub picture_palettes: BTreeMap<PicId, Palette>,
    /// Fonts.
    pub fonts: BTreeMap<FontSize, Font>,
    /// Sound effects.
    pub sounds: BTreeMap<SoundId, Sound>,
    /// Music.
    pub songs: BTreeMap<SongId, Song>,
    /// The names that packs gave to songs. Others go by [`names::song`](crate::names::song).
    pub song_names: BTreeMap<SongId, String>,
    /// Episodes in order, whether or not their levels are here. Spear of Destiny has one.
    pub episodes: Vec<Episode>,
    /// Levels.
    pub levels: BTreeMap<LevelId, Level>,
    /// The help article. As in every article, `^G` and `^T` give a picture's name, not a number.
    pub help: Option<String>,
    /// The attract demos. Those from before version 1.4 cannot stay in sync, and are left out.
    pub demos: Vec<DosDemo>,
    /// What packs changed about enemies.
    pub enemies: BTreeMap<Enemy, EnemyChanges>,
    /// Whether it was made for textured floors and distance shading.
    pub prefers_rich_look: bool,
}

impl Game {
    /// The colours of play.
    pub fn palette(&self) -> Palette {
        Palette::of(self.family)
    }

    /// The sprite with this number.
    #[inline]
    pub fn sprite(&self, number: u16) -> Option<&Sprite> {
        self.sprites.get(usize::from(number))?.as_ref()
    }

    /// Stores a sprite under this number.
    pub fn set_sprite(&mut self, number: u16, sprite: Sprite) {
        let number = usize::from(number);
        if self.sprites.len() <= number {
            self.sprites.resize(number + 1, None);
        }
        self.sprites[number] = Some(sprite);
    }

    /// The level with this number, or the fault of its absence.
    pub fn level(&self, id: LevelId) -> Result<&Level, LoadError> {
        let absent = || Cause::invalid(format!("there is no level {id}")).in_file(&self.name);
        self.levels.get(&id).ok_or_else(absent)
    }

    /// The lowest level that the game has.
    pub fn first_level(&self) -> LevelId {
        self.levels.keys().next().copied().unwrap_or_default()
    }

    /// Stores a level, and adds episodes until one holds it.
    pub fn set_level(&mut self, id: LevelId, level: Level) {
        self.levels.insert(id, level);
        let episode = if self.family == Family::Spear { 0 } else { id.0 / LevelId::PER_EPISODE };
        self.episodes.extend((self.episodes.len()..=episode.into()).map(Episode::numbered));
    }

    /// What packs call a wall or door in this game.
    pub fn wall_name(&self, id: WallId) -> String {
        let given = match id {
            WallId::Code(code) => self.wall_names.get(&code),
            WallId::Door(_) => None,
        };
        given.cloned().unwrap_or_else(|| names::wall(id))
    }

    /// What packs call a song in this game.
    pub fn song_name(&self, id: SongId) -> String {
        self.song_names.get(&id).cloned().unwrap_or_else(|| names::song(id))
    }

    /// The picture with this use.
    pub fn picture(&self, id: impl Into<PicId>) -> Option<&Picture> {
        self.pictures.get(&id.into()).map(|picture| &**picture)
    }

    /// A checksum of all that decides how play goes: the family, the maps and the enemies' figures.
    /// Saves and demos carry it. Art and sound are left out, so that they can be changed freely.
    pub fn checksum(&self) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        let rules = postcard::to_stdvec(&(self.family, &self.enemies));
        sum.update(&rules.unwrap_or_default());
        for (id, Level { map, .. }) in &self.levels {
            let head = [id.0, map.width() as u16, map.height() as u16];
            let words = head.iter().chain(map.tiles()).chain(map.things());
            sum.update(&binary::word_bytes(words.copied()));
        }
        sum.finalize()
    }
}
