//! Writes any game as a pack.

use std::fmt::Write;

use toml::Value;

use super::{Folder, MANIFEST, art::DARK, font_sheet, manifest::FORMAT, sounds};
use crate::{
    Cause, EnemyChanges, Family, Files, Game, Level, LevelId, LoadError, MapFormat, names,
};

/// The folder of a pack in which its Tiled maps look for their tile sets.
pub const TILE_SETS: &str = "tiled/";

/// `game` as a pack which loads as the same game. Tile sets are left to the caller, who can draw.
pub fn write(game: &Game, maps: MapFormat) -> Result<Files, LoadError> {
    let mut files = Files::new("");
    files.insert(MANIFEST, manifest(game, maps).into_bytes());
    let mut put = |folder: Folder, stem: &str, extension, bytes: Vec<u8>| {
        files.insert(folder.path(stem, extension), bytes);
    };
    let palette = game.palette();
    for (&id, wall) in &game.walls {
        let name = game.wall_name(id);
        put(Folder::Walls, &name, "png", wall.light.to_png(&palette));
        put(Folder::Walls, &(name + DARK), "png", wall.dark.to_png(&palette));
    }
    for (name, flat) in &game.flats {
        put(Folder::Flats, name, "png", flat.to_png(&palette));
    }
    for (name, sprite) in names::sprites(game.family).iter().zip(&game.sprites) {
        sprite.iter().for_each(|it| put(Folder::Sprites, name, "png", it.to_png(&palette)));
    }
    for (id, picture) in &game.pictures {
        let palette = game.picture_palettes.get(id).unwrap_or(&palette);
        put(Folder::Pictures, &id.to_string(), "png", picture.to_png(palette, None));
    }
    for (&size, font) in &game.fonts {
        put(Folder::Fonts, size.into(), "png", font_sheet::write(font, &palette));
    }
    for (name, sound) in sounds::named(game) {
        let wav = sound.sample.as_ref().map(|sample| sample.to_wav());
        let forms =
            [("wav", wav), ("adlib", sound.adlib_bytes()), ("speaker", sound.speaker_bytes())];
        for (extension, bytes) in forms {
            bytes.into_iter().for_each(|bytes| put(Folder::Sounds, name, extension, bytes));
        }
    }
    for (&id, song) in &game.songs {
        put(Folder::Music, &game.song_name(id), "imf", song.to_imf());
    }
    let endings = game.episodes.iter().zip(1..).map(|(it, n)| (format!("ending-{n}"), &it.ending));
    for (name, text) in endings.chain([("help".into(), &game.help)]) {
        text.iter().for_each(|text| put(Folder::Texts, &name, "txt", text.clone().into_bytes()));
    }
    let digits = game.demos.len().to_string().len();
    for (demo, number) in game.demos.iter().zip(1..) {
        let name = format!("demo-{number:0digits$}");
        let bytes = demo.to_bytes().map_err(|cause: Cause| cause.in_file(&name))?;
        put(Folder::Demos, &name, "dem", bytes);
    }
    let prefix = format!("../{TILE_SETS}");
    for (&id, level) in &game.levels {
        let text = maps.write(&level.map, game, &prefix);
        put(Folder::Maps, &map_stem(id, game.family), maps.extension(), text.into_bytes());
    }
    Ok(files)
}

fn map_stem(id: LevelId, family: Family) -> String {
    let (episode, floor) = (id.0 / LevelId::PER_EPISODE, id.0 % LevelId::PER_EPISODE);
    match family {
        Family::Wolfenstein => format!("e{}m{}", episode + 1, floor + 1),
        Family::Spear => format!("floor-{:02}", id.0 + 1),
    }
}

/// A TOML table under `header`, or nothing if no setting has a value.
fn table<'a>(header: &str, settings: impl IntoIterator<Item = (&'a str, Option<Value>)>) -> String {
    let mut body = String::new();
    for (key, value) in settings {
        let bare = key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        let key = if bare { key.to_owned() } else { Value::from(key).to_string() };
        value.into_iter().for_each(|value| _ = writeln!(body, "{key} = {value}"));
    }
    if body.is_empty() || header.is_empty() { body } else { format!("\n{header}\n{body}") }
}

fn set(value: impl Into<Value>) -> Option<Value> {
    Some(value.into())
}

fn number(value: impl Into<i64>) -> Option<Value> {
    set(value.into())
}

fn manifest(game: &Game, maps: MapFormat) -> String {
    let mut toml = table(
        "",
        [
            ("format", set(FORMAT)),
            ("name", set(game.name.as_str())),
            ("family", set(<&str>::from(game.family))),
            ("edition", set(<&str>::from(game.edition))),
            ("look", set(if game.prefers_rich_look { "rich" } else { "modern" })),
            ("keep-levels", set(false)),
        ],
    );
    toml += &table("[walls]", game.wall_names.iter().map(|(&code, name)| (&**name, number(code))));
    toml += &table("[songs]", game.song_names.iter().map(|(id, name)| (&**name, number(id.0))));
    toml +=
        &table("[priorities]", sounds::odd_priorities(game).map(|(name, it)| (name, number(it))));
    for (&enemy, changes) in &game.enemies {
        toml +=
            &table(&format!("[enemies.{}]", <&str>::from(enemy)), figures(changes, game.family));
    }
    for episode in &game.episodes {
        let after = number(episode.after_secret + 1);
        toml += &table("[[episode]]", [("name", set(&*episode.name)), ("after-secret", after)]);
    }
    for (&id, level) in &game.levels {
        let map = format!("{}.{}", map_stem(id, game.family), maps.extension());
        toml +=
            &table("[[level]]", [("map", set(map))].into_iter().chain(presentation(level, game)));
    }
    toml
}

fn figures(changes: &EnemyChanges, family: Family) -> [(&'static str, Option<Value>); 5] {
    let drop = changes.drop.map(|drop| {
        let object = names::objects(family).into_iter().find(|&(_, code)| u16::from(code) == drop);
        object.map_or("nothing".into(), |(name, _)| name)
    });
    [
        ("hit-points", changes.hit_points.and_then(|each| set(each.map(i64::from).to_vec()))),
        ("speed", changes.speed.and_then(set)),
        ("chase-speed", changes.chase_speed.and_then(set)),
        ("points", changes.points.and_then(set)),
        ("drop", drop.and_then(set)),
    ]
}

fn presentation(level: &Level, game: &Game) -> [(&'static str, Option<Value>); 7] {
    [
        ("name", set(&*level.name)),
        ("music", set(level.song.map_or("none".into(), |id| game.song_name(id)))),
        ("par", level.par.and_then(|par| set(format!("{}:{:02}", par / 60, par % 60)))),
        ("ceiling", number(level.ceiling)),
        ("floor", number(level.floor)),
        ("ceiling-texture", level.ceiling_texture.as_deref().and_then(set)),
        ("floor-texture", level.floor_texture.as_deref().and_then(set)),
    ]
}
