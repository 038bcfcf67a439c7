//! `pack.toml`, apart from its levels.

use super::{
    art::DARK,
    settings::{Setting, entries, optional},
};
use crate::{
    Cause, Edition, Enemy, Episode, Family, Game, LevelId, LoadError, SongId, WallId, limits,
    map::text::words::Vocabulary,
    names::{self, Lookup},
    text,
};

pub(super) const FORMAT: u32 = 1;

/// What a pack says of itself, in sections that are each read when their turn comes.
pub(super) struct Manifest<'a> {
    pub name: Option<&'a str>,
    family: Option<Setting<'a>>,
    edition: Option<Setting<'a>>,
    look: Option<Setting<'a>>,
    pub keep_levels: bool,
    walls: Option<Setting<'a>>,
    songs: Option<Setting<'a>>,
    priorities: Option<Setting<'a>>,
    enemies: Option<Setting<'a>>,
    episodes: Vec<Setting<'a>>,
    pub levels: Vec<Setting<'a>>,
}

impl<'a> Manifest<'a> {
    pub fn read(root: Setting<'a>) -> Result<Self, LoadError> {
        // A later format may have keys that this one lacks, so its number is looked at first.
        if let Some(format) = root.entries()?.into_iter().find(|it| names::tidy(it.key) == "format")
        {
            let stated = format.number(1..=u32::MAX)?.to_string();
            text::check_format(&stated, FORMAT).map_err(|cause| format.fault(cause))?;
        }
        #[rustfmt::skip]
        let [_, name, family, edition, look, keep, walls, songs, priorities, enemies, episode, level] =
            root.fields("setting of a pack", [
                "format", "name", "family", "edition", "look", "keep-levels",
                "walls", "songs", "priorities", "enemies", "episode", "level",
            ])?;
        Ok(Self {
            name: optional(name, Setting::text)?,
            family,
            edition,
            look,
            keep_levels: optional(keep, Setting::flag)?.unwrap_or(true),
            walls,
            songs,
            priorities,
            enemies,
            episodes: episode.map_or_default(Setting::items),
            levels: level.map_or_default(Setting::items),
        })
    }

    /// Only the pack at the bottom decides what kind of game it is.
    pub fn lay_kind(&self, game: &mut Game, lowest: bool) -> Result<(), LoadError> {
        if let Some(setting) = self.family {
            let family = setting.named(&Lookup::<Family>::variants("family"))?;
            if lowest {
                game.family = family;
            }
            family.check_against(game.family).map_err(|cause| setting.fault(cause))?;
        }
        let edition =
            optional(self.edition, |it| it.named(&Lookup::<Edition>::variants("edition")))?;
        game.edition = edition.filter(|_| lowest).unwrap_or(game.edition);
        let looks = Lookup::new("look", [("modern", false), ("rich", true)]);
        let rich = optional(self.look, |look| look.named(&looks))?;
        game.prefers_rich_look = rich.unwrap_or(game.prefers_rich_look);
        Ok(())
    }

    /// The names that the pack gives to wall codes and song numbers.
    pub fn lay_names(&self, game: &mut Game) -> Result<(), LoadError> {
        optional(self.walls, |table| lay_wall_names(table, game))?;
        let mut named = Vec::new();
        for setting in entries(self.songs)? {
            let (name, number) = (names::tidy(setting.key), setting.number(0..=limits::SONGS - 1)?);
            check_new(setting, number, &mut named)?;
            game.song_names.retain(|_, old| *old != name);
            game.song_names.insert(SongId(number), name);
        }
        Ok(())
    }

    pub fn lay_priorities(&self, game: &mut Game) -> Result<(), LoadError> {
        let sounds = super::sounds::lookup(game.family);
        for setting in entries(self.priorities)? {
            let (id, priority) = (setting.key_in(&sounds)?, setting.number(0..=u16::MAX)?);
            game.sounds.entry(id).or_default().priority = priority;
        }
        Ok(())
    }

    pub fn lay_episodes(&self, game: &mut Game) -> Result<(), LoadError> {
        for (number, episode) in self.episodes.iter().enumerate() {
            let [name, after] =
                episode.fields("setting of an episode", ["name", "after-secret"])?;
            if game.episodes.len() <= number {
                game.episodes.push(Episode::numbered(number));
            }
            let episode = &mut game.episodes[number];
            if let Some(name) = name {
                episode.name = name.text()?.to_owned();
            }
            if let Some(after) = after {
                episode.after_secret = after.number(1..=LevelId::PER_EPISODE as u8)? - 1;
            }
        }
        Ok(())
    }

    pub fn lay_enemies(&self, game: &mut Game) -> Result<(), LoadError> {
        /// A quarter of a tile a tic. Much more, and an enemy would pass whole rooms in a frame.
        const FASTEST: i32 = 1 << 14;
        let objects = names::objects(game.family).into_iter().chain([("nothing".into(), 0)]);
        let objects = Lookup::new("object", objects);
        for setting in entries(self.enemies)? {
            let enemy = setting.key_in(&Lookup::<Enemy>::variants("enemy"))?;
            let keys = ["hit-points", "speed", "chase-speed", "points", "drop"];
            let [hit_points, speed, chase, points, drop] =
                setting.fields("figure of an enemy", keys)?;
            let old = game.enemies.entry(enemy).or_default();
            old.hit_points = optional(hit_points, by_difficulty)?.or(old.hit_points);
            old.speed = optional(speed, |it| it.number(0..=FASTEST))?.or(old.speed);
            old.chase_speed = optional(chase, |it| it.number(0..=FASTEST))?.or(old.chase_speed);
            old.points = optional(points, |it| it.number(0..=1_000_000))?.or(old.points);
            old.drop = optional(drop, |it| it.named(&objects))?.map(u16::from).or(old.drop);
            // They were played against other enemies.
            game.demos.clear();
        }
        Ok(())
    }
}

fn lay_wall_names(table: Setting, game: &mut Game) -> Result<(), LoadError> {
    let plain = Game { family: game.family, ..Game::default() };
    let (words, walls) = (Vocabulary::new(&plain), Lookup::new("wall", names::walls(&plain)));
    let mut named = Vec::new();
    for setting in table.entries()? {
        let (name, code) = (names::tidy(setting.key), setting.number(1..=WallId::LAST_CODE)?);
        let own = walls.get(&name) == Some(WallId::Code(code));
        let taken = words.has(&name) || walls.get(&name).is_some() || name.ends_with(DARK);
        if taken && !own {
            let reason = format!("`{name}` means something else; give the wall another name");
            return Err(setting.fault(Cause::invalid(reason)));
        }
        check_new(setting, code.into(), &mut named)?;
        game.wall_names.retain(|_, old| *old != name);
        game.wall_names.insert(code, name);
    }
    Ok(())
}

/// A name has to work as a file's name and as one word of a map, and a number has only one.
fn check_new(setting: Setting, number: u16, named: &mut Vec<u16>) -> Result<(), LoadError> {
    let name = names::tidy(setting.key);
    if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || letter == '-') {
        let reason = format!("{:?} is no name: use letters, digits and `-`", setting.key);
        return Err(setting.fault(Cause::invalid(reason)));
    }
    if named.contains(&number) {
        return Err(setting.fault(Cause::invalid(format!("{number} already has a name"))));
    }
    named.push(number);
    Ok(())
}

fn by_difficulty(setting: Setting) -> Result<[i16; 4], LoadError> {
    let values = setting.items().into_iter().map(|item| item.number(1..=i16::MAX));
    match values.collect::<Result<Vec<_>, _>>()?[..] {
        [all] => Ok([all; 4]),
        [easiest, easy, normal, hard] => Ok([easiest, easy, normal, hard]),
        _ => Err(setting.must_be("one number, or four: one for each difficulty")),
    }
}
