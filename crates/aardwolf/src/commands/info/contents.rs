//! What one game holds.

use std::fmt;

use aardwolf_data::{Edition, Family, Game};
use serde::Serialize;

#[derive(Serialize)]
pub struct Contents {
    name: String,
    mods: Vec<String>,
    family: Family,
    edition: Edition,
    /// What saves and demos are stamped with.
    checksum: String,
    walls: usize,
    sprites: usize,
    pictures: usize,
    sounds: usize,
    songs: usize,
    demos: usize,
    levels: Vec<Level>,
}

#[derive(Serialize)]
struct Level {
    /// As `--level` takes it.
    number: u32,
    name: String,
    width: usize,
    height: usize,
}

impl Contents {
    pub fn of(game: &Game) -> Self {
        let levels = game.levels.iter().map(|(id, level)| Level {
            number: u32::from(id.0) + 1,
            name: level.name.clone(),
            width: level.map.width(),
            height: level.map.height(),
        });
        Self {
            name: game.name.clone(),
            mods: game.mods.clone(),
            family: game.family,
            edition: game.edition,
            checksum: format!("{:08x}", game.checksum()),
            walls: game.walls.len(),
            sprites: game.sprites.iter().flatten().count(),
            pictures: game.pictures.len(),
            sounds: game.sounds.len(),
            songs: game.songs.len(),
            demos: game.demos.len(),
            levels: levels.collect(),
        }
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.name)?;
        self.mods.iter().try_for_each(|name| writeln!(out, "  mod       {name}"))?;
        writeln!(out, "  checksum  {}", self.checksum)?;
        let counts = [
            ("walls", self.walls),
            ("sprites", self.sprites),
            ("pictures", self.pictures),
            ("sounds", self.sounds),
            ("songs", self.songs),
            ("demos", self.demos),
            ("levels", self.levels.len()),
        ];
        counts.iter().try_for_each(|(what, count)| writeln!(out, "  {what:10}{count}"))?;
        for Level { number, name, width, height } in &self.levels {
            writeln!(out, "  {number:4}  {:7}  {name}", format!("{width}×{height}"))?;
        }
        Ok(())
    }
}
