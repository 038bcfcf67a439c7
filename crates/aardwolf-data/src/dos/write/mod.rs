//! Writes a game as the files of a DOS release.

mod audio;
mod graphics;
mod maps;
mod pages;

pub use maps::limits_passed;

use super::{
    Part, levels,
    numbering::{NUMBERINGS, Numbering},
};
use crate::{Cause, Edition, Family, Files, Game, Level, LevelId, LoadError, Pic, Sound};

/// A DOS program for which files can be written. Each numbers its pictures in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Target {
    /// The shareware, version 1.4.
    Shareware,
    /// Apogee's six episodes, versions 1.1 and 1.2.
    EarlyApogee,
    /// Apogee's six episodes, version 1.4.
    Apogee,
    /// The editions of GT, id and Activision, which the shops sell.
    Activision,
    /// The demo of Spear of Destiny.
    SpearDemo,
    /// Spear of Destiny.
    Spear,
}

/// What one program expects.
struct Layout {
    extension: &'static str,
    numbering: &'static Numbering,
    chunks: usize,
    levels: u16,
}

impl Target {
    /// The program that `game` is most like.
    pub fn fitting(game: &Game) -> Self {
        let target = match (game.family, game.edition) {
            (Family::Spear, Edition::Sampler) => Self::SpearDemo,
            (Family::Spear, _) => Self::Spear,
            (_, Edition::Registered) if game.picture(Pic::Illustration.nth(3)).is_some() => {
                Self::Apogee
            }
            (_, Edition::Registered) => Self::Activision,
            _ => Self::Shareware,
        };
        match target {
            _ if game.levels.keys().all(|id| id.0 < target.layout().levels) => target,
            Self::Shareware => Self::Apogee,
            Self::SpearDemo => Self::Spear,
            _ => target,
        }
    }

    fn layout(self) -> Layout {
        let (extension, column, chunks, levels) = match self {
            Self::Shareware => ("WL1", 2, 156, 10),
            Self::EarlyApogee => ("WL6", 1, 158, 60),
            Self::Apogee => ("WL6", 2, 161, 60),
            Self::Activision => ("WL6", 3, 149, 60),
            Self::SpearDemo => ("SDM", 4, 133, 2),
            Self::Spear => ("SOD", 5, 169, 21),
        };
        Layout { extension, numbering: &NUMBERINGS[column], chunks, levels }
    }
}

/// The eight files of `game` for `target`, or the first DOS limit that it passes.
pub fn write(game: &Game, target: Target) -> Result<Files, LoadError> {
    write_groups(game, target, &Part::GROUPS)
}

/// As [`write()`], but only the files of some of [`Part::GROUPS`].
pub fn write_groups(game: &Game, target: Target, groups: &[&[Part]]) -> Result<Files, LoadError> {
    let layout = target.layout();
    let in_game = |cause: Cause| cause.in_file(&game.name);
    game.family.check_against(layout.numbering.family).map_err(in_game)?;
    if let Some(&enemy) = game.enemies.keys().next() {
        let enemy: &str = enemy.into();
        let reason = format!("it changes the figures of `{enemy}`, which DOS keeps in the program");
        return Err(in_game(Cause::Invalid(reason)));
    }
    let mut files = Files::new("");
    for &group in groups {
        let contents = match group {
            [Part::Pages] => vec![pages::write(game).map_err(in_game)?],
            [Part::MapIndex, ..] => maps::write(game, &layout)?.into(),
            [Part::GraphicsIndex, ..] => graphics::write(game, &layout).map_err(in_game)?.into(),
            _ => audio::write(game).map_err(in_game)?.into(),
        };
        for (&part, bytes) in group.iter().zip(contents) {
            files.insert(format!("{}.{}", part.stem(), layout.extension), bytes);
        }
    }
    Ok(files)
}

/// Those of [`Part::GROUPS`] that hold what differs between two games.
pub fn changed_groups(old: &Game, new: &Game) -> Vec<&'static [Part]> {
    let sounds = |same: fn(&Sound, &Sound) -> bool| {
        new.sounds.iter().all(|(id, new)| old.sounds.get(id).is_some_and(|old| same(old, new)))
    };
    let maps =
        [old, new].map(|game| game.levels.iter().map(|(id, it)| (id, &it.map)).collect::<Vec<_>>());
    let endings = [old, new]
        .map(|game| game.episodes.iter().filter_map(|it| it.ending.as_ref()).collect::<Vec<_>>());
    let same = [
        (&old.walls, &old.sprites) == (&new.walls, &new.sprites)
            && sounds(|a, b| a.sample == b.sample),
        maps[0] == maps[1],
        (&old.pictures, &old.fonts, &old.help) == (&new.pictures, &new.fonts, &new.help)
            && old.picture_palettes == new.picture_palettes
            && endings[0] == endings[1]
            && new.demos.iter().all(|demo| old.demos.contains(demo)),
        audio::songs(old) == audio::songs(new)
            && sounds(|a, b| audio::synthesised(Some(a)) == audio::synthesised(Some(b))),
    ];
    Part::GROUPS.into_iter().zip(same).filter(|&(_, same)| !same).map(|(group, _)| group).collect()
}

/// What `game` has that DOS files cannot hold, though they play without it.
pub fn losses(game: &Game) -> Vec<&'static str> {
    let songs = audio::songs(game);
    let differs = |same: &dyn Fn(&Level, &Level) -> bool| {
        game.levels.iter().any(|(&id, own)| !same(own, &as_dos(own, id, game)))
    };
    let same_song = |own: &Level, dos: &Level| {
        own.song.and_then(|id| game.songs.get(&id))
            == dos.song.and_then(|id| songs.get(&id).copied())
    };
    let losses = [
        ("par times", differs(&|own, dos| own.par == dos.par)),
        (
            "ceiling and floor colours",
            differs(&|own, dos| (own.ceiling, own.floor) == (dos.ceiling, dos.floor)),
        ),
        (
            "ceiling and floor textures",
            differs(&|own, _| own.ceiling_texture.is_none() && own.floor_texture.is_none()),
        ),
        ("some levels' choice of music", differs(&same_song)),
    ];
    losses.into_iter().filter_map(|(what, lost)| lost.then_some(what)).collect()
}

/// A level as the DOS program would present it.
fn as_dos(level: &Level, id: LevelId, game: &Game) -> Level {
    levels::presented(Level::new("", level.map.clone()), id, game.family)
}

fn past_limit(what: impl std::fmt::Display, found: usize, most: usize) -> Cause {
    Cause::TooLarge(format!("{what}: {found}, but the DOS limit is {most}"))
}

/// An index of where each chunk starts and the last ends, `width` bytes to an entry, and the chunks.
fn indexed(chunks: &[Vec<u8>], width: usize) -> [Vec<u8>; 2] {
    let ends = chunks.iter().scan(0, |end, chunk| {
        *end += chunk.len() as u32;
        Some(*end)
    });
    let index = [0].into_iter().chain(ends).flat_map(|at| at.to_le_bytes().into_iter().take(width));
    [index.collect(), chunks.concat()]
}
