//! A pack's maps, and the levels that `pack.toml` makes of them.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Entry, Folder, Pack,
    manifest::Manifest,
    settings::{Setting, optional},
    sounds,
};
use crate::{
    Cause, Game, Level, LevelId, LoadError, Map, MapFormat, PngReader, SongId, decode_text, limits,
    map::{text, text::words::Vocabulary, tiled, wad},
    names::{self, Lookup},
};

/// A map, and the level that its file asks for.
#[derive(Clone)]
struct MapFile<'a> {
    entry: &'a Entry<'a>,
    map: Map,
    wish: Option<LevelId>,
}

impl<'a> MapFile<'a> {
    fn read(entry: &'a Entry, vocabulary: &Vocabulary) -> Result<Self, LoadError> {
        let (file, mut wish) = (entry.path(), level_in(&entry.place.stem));
        let typed = || decode_text(&file, entry.bytes);
        let map = match MapFormat::of(&entry.place.extension) {
            Some(MapFormat::Text) => text::read(vocabulary, &file, &typed()?)?,
            Some(MapFormat::Tmx) => tiled::read_tmx(&file, &typed()?)?,
            Some(MapFormat::Json) => tiled::read_json(&file, &typed()?)?,
            None if entry.place.extension == "wad" => {
                let (marker, map) = entry.parse(wad::read)?;
                wish = wish.or(level_in(&names::tidy(&marker)));
                map
            }
            None => entry.parse(wad::read_planes)?,
        };
        Ok(Self { entry, map, wish })
    }

    /// A level that is there already keeps its music and colours.
    fn lay(self, id: LevelId, game: &mut Game) {
        let (name, file) = (self.entry.place.stem.clone(), self.entry.path());
        let level = match game.levels.remove(&id) {
            Some(old) if old.map == self.map => Level { file, ..old },
            old => {
                game.demos.retain(|demo| demo.level != id);
                match old {
                    Some(old) => Level { name, file, map: self.map, ..old },
                    None => Level { file, ..Level::new(name, self.map) },
                }
            }
        };
        game.set_level(id, level);
    }
}

/// The level that a name such as `3`, `map03`, `floor-3` or `e1m3-cellar` begins with.
fn level_in(stem: &str) -> Option<LevelId> {
    let bare = ["map", "floor", "level"].iter().find_map(|word| stem.strip_prefix(word));
    let first = bare.unwrap_or(stem).trim_start_matches('-').split('-').next()?;
    first.parse().ok().filter(|id: &LevelId| id.0 < limits::LEVELS)
}

pub(super) fn lay(
    pack: &Pack,
    manifest: &Manifest,
    lender: Option<&Pack>,
    game: &mut Game,
) -> Result<(), LoadError> {
    if manifest.levels.is_empty() && pack.folder(Folder::Maps).next().is_none() {
        return Ok(());
    }
    let vocabulary = Vocabulary::new(game);
    let mut entries: Vec<_> = pack.folder(Folder::Maps).collect();
    let by_name = entries.iter().flat_map(|&entry| {
        let file = format!("{}.{}", entry.place.stem, entry.place.extension);
        [format!("maps/{file}"), file, entry.place.stem.clone()].map(|name| (name, entry))
    });
    let by_name = Lookup::new("file in maps/", by_name);

    let (mut listed, mut filled) = (BTreeMap::<_, MapFile>::new(), BTreeSet::new());
    let mut next = LevelId(0);
    let mut presentations = Vec::new();
    for &table in &manifest.levels {
        #[rustfmt::skip]
        let [number, map, presentation @ ..] = table.fields("setting of a level", [
            "number", "map", "name", "music", "par",
            "ceiling", "floor", "ceiling-texture", "floor-texture",
        ])?;
        let file = optional(map, |map| {
            let entry = map.named(&by_name)?;
            let known = listed.values().find(|file| file.entry.name == entry.name);
            known.cloned().map_or_else(|| MapFile::read(entry, &vocabulary), Ok)
        })?;
        let wish = optional(number, level_number)?.or(file.as_ref().and_then(|file| file.wish));
        let id = wish.unwrap_or(next);
        if id.0 >= limits::LEVELS {
            return Err(table.fault(too_many()));
        }
        if !filled.insert(id) {
            return Err(table.fault(Cause::invalid(format!("level {id} is described twice"))));
        }
        next = LevelId(id.0 + 1);
        listed.extend(file.map(|file| (id, file)));
        presentations.push((id, table, presentation));
    }
    // A pack that names its maps may keep drafts beside them, which have no number.
    let is_named = |entry: &Entry| listed.values().any(|file| file.entry.name == entry.name);
    let is_draft = |entry: &Entry| !listed.is_empty() && level_in(&entry.place.stem).is_none();
    entries.retain(|entry| !is_draft(entry) && !is_named(entry));
    let files = place(&entries, listed, &vocabulary, game)?;
    files.into_iter().for_each(|(id, file)| file.lay(id, game));
    let songs = sounds::song_names(game).map(|(name, id)| (name, Some(id)));
    let songs = Lookup::new("song", songs.chain([("none".into(), None)]));
    let lent = lender.into_iter().flat_map(|pack| pack.folder(Folder::Flats));
    let lent = lent.map(|entry| (&entry.place.stem, Some(entry)));
    let flats = Lookup::new("file in flats/", lent.chain(game.flats.keys().map(|it| (it, None))));
    let choices = Choices { songs, flats };
    presentations.into_iter().try_for_each(|(id, table, it)| present(id, table, it, &choices, game))
}

fn too_many() -> Cause {
    Cause::TooLarge(format!("a game has at most {} levels", limits::LEVELS))
}

/// Maps go to the level that their name asks for, or to that of the map of the same name beneath
/// them. The rest take the first free levels.
fn place<'a>(
    entries: &[&'a Entry<'a>],
    mut placed: BTreeMap<LevelId, MapFile<'a>>,
    vocabulary: &Vocabulary,
    game: &Game,
) -> Result<BTreeMap<LevelId, MapFile<'a>>, LoadError> {
    if let Some(extra) = entries.get(usize::from(limits::LEVELS)) {
        return Err(too_many().in_file(extra.path()));
    }
    let stems = game.levels.iter().filter_map(|(&id, level)| {
        Some((level.file.rsplit(['/', '\\']).next()?.rsplit_once('.')?.0, id))
    });
    let beneath = Lookup::new("level", stems);
    let mut rest = Vec::new();
    for &entry in entries {
        let file = MapFile::read(entry, vocabulary)?;
        let Some(id) = file.wish.or(beneath.get(&entry.place.stem)) else {
            rest.push(file);
            continue;
        };
        if let Some(other) = placed.insert(id, file) {
            let reason = format!("both it and {} are level {id}", other.entry.name);
            return Err(Cause::invalid(reason).in_file(entry.path()));
        }
    }
    let free = (0..limits::LEVELS).map(LevelId).filter(|id| !placed.contains_key(id));
    let rest: Vec<_> = free.zip(rest).collect();
    placed.extend(rest);
    Ok(placed)
}

/// What a level's settings may name.
struct Choices<'a> {
    songs: Lookup<Option<SongId>>,
    /// With its file, if it has to be borrowed.
    flats: Lookup<Option<&'a Entry<'a>>>,
}

fn present(
    id: LevelId,
    table: Setting,
    [name, music, par, ceiling, floor, ceiling_texture, floor_texture]: [Option<Setting>; 7],
    choices: &Choices,
    game: &mut Game,
) -> Result<(), LoadError> {
    let song = optional(music, |music| {
        let numbered = music.as_text().and_then(sounds::numbered_song);
        numbered.map_or_else(|| music.named(&choices.songs), |id| Ok(Some(id)))
    })?;
    let ceiling_texture = optional(ceiling_texture, |it| flat(it, choices, game))?;
    let floor_texture = optional(floor_texture, |it| flat(it, choices, game))?;
    let palette = game.palette();
    let colour = |setting: Setting| match setting.as_text().map(str::trim) {
        Some(text) if text.starts_with('#') => {
            let rgb = u32::from_str_radix(&text[1..], 16).ok().filter(|_| text.len() == 7);
            let [_, rgb @ ..] =
                rgb.ok_or_else(|| setting.must_be("like \"#38a0ff\""))?.to_be_bytes();
            Ok(palette.nearest(rgb))
        }
        _ => setting.number(0..=u8::MAX),
    };
    let Some(level) = game.levels.get_mut(&id) else {
        return Err(table.fault(Cause::invalid(format!("level {id} has no map"))));
    };
    if let Some(name) = name {
        level.name = name.text()?.to_owned();
    }
    level.song = song.unwrap_or(level.song);
    level.par = optional(par, seconds)?.or(level.par).filter(|&par| par > 0);
    level.ceiling = optional(ceiling, colour)?.unwrap_or(level.ceiling);
    level.floor = optional(floor, colour)?.unwrap_or(level.floor);
    level.ceiling_texture = ceiling_texture.or(level.ceiling_texture.take());
    level.floor_texture = floor_texture.or(level.floor_texture.take());
    Ok(())
}

/// The name of a flat, which is borrowed if `game` lacks it.
fn flat(setting: Setting, choices: &Choices, game: &mut Game) -> Result<String, LoadError> {
    let name = names::tidy(setting.text()?);
    if let Some(entry) = setting.named(&choices.flats)?.filter(|_| !game.flats.contains_key(&name))
    {
        let texture = entry.parse(|bytes| PngReader::new(game.palette()).texture(bytes))?;
        game.flats.insert(name.clone(), texture);
    }
    Ok(name)
}

fn level_number(setting: Setting) -> Result<LevelId, LoadError> {
    match setting.as_text() {
        Some(text) => text.parse().map_err(|reason| setting.fault(Cause::Invalid(reason))),
        None => Ok(LevelId(setting.number(1..=limits::LEVELS)? - 1)),
    }
}

/// `90` or `"1:30"`.
fn seconds(setting: Setting) -> Result<u16, LoadError> {
    let Some((minutes, seconds)) = setting.as_text().and_then(|text| text.trim().split_once(':'))
    else {
        return setting.number(0..=u16::MAX);
    };
    let total = || {
        let seconds = seconds.parse().ok().filter(|&seconds| seconds < 60)?;
        minutes.parse::<u16>().ok()?.checked_mul(60)?.checked_add(seconds)
    };
    total().ok_or_else(|| setting.must_be("seconds, or a time such as \"1:30\""))
}
