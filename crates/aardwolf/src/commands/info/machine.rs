//! The games on this machine, and the program's own folders.

use std::{fmt, path::PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use crate::{
    home::Home,
    search::{Place, Search},
    source::Source,
};

#[derive(Serialize)]
pub struct Machine {
    games: Vec<Found>,
    searched: Vec<Place>,
    folders: Option<Folders>,
}

#[derive(Serialize)]
struct Found {
    /// The free game has none.
    path: Option<String>,
    #[serde(flatten)]
    state: State,
}

#[derive(Serialize)]
#[serde(untagged)]
enum State {
    Playable { name: String, levels: usize },
    Broken { error: String },
}

#[derive(Serialize)]
struct Folders {
    settings: String,
    saves: String,
    screenshots: String,
}

impl Machine {
    /// Searches, and loads each game to be sure of it.
    pub fn survey() -> Self {
        let home = Home::locate().ok();
        let search = Search::everywhere(home.as_ref());
        let found = search.games.into_iter().map(|game| Some(game.path));
        let paths: Vec<_> = [None].into_iter().chain(found).collect();
        let folders = home.map(|home| Folders {
            settings: home.config.display().to_string(),
            saves: home.saves().display().to_string(),
            screenshots: home.screenshots().display().to_string(),
        });
        let games = paths.into_par_iter().map(Found::load).collect();
        Self { games, searched: search.places, folders }
    }
}

impl Found {
    fn load(data: Option<PathBuf>) -> Self {
        let path = data.as_ref().map(|path| path.display().to_string());
        let state = match (Source { data, mods: Vec::new() }).load() {
            Ok(game) => State::Playable { levels: game.levels.len(), name: game.name },
            Err(error) => State::Broken { error: format!("{error:#}") },
        };
        Self { path, state }
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "Games")?;
        for Found { path, state } in &self.games {
            match state {
                State::Playable { name, levels: 1 } => writeln!(out, "  {name}, 1 level")?,
                State::Playable { name, levels } => writeln!(out, "  {name}, {levels} levels")?,
                State::Broken { error } => writeln!(out, "  Cannot be played: {error}")?,
            }
            writeln!(out, "    {}", path.as_deref().unwrap_or("built in"))?;
        }
        writeln!(out, "\nSearched")?;
        for Place { kind, path, exists } in &self.searched {
            let absence = if *exists { "" } else { " (not there)" };
            writeln!(out, "  {kind:16}{}{absence}", path.display())?;
        }
        if self.searched.iter().all(|place| place.kind != "Steam") {
            writeln!(out, "  {:16}not installed", "Steam")?;
        }
        if let Some(Folders { settings, saves, screenshots }) = &self.folders {
            writeln!(out, "\nFolders")?;
            let named = [("settings", settings), ("saves", saves), ("screenshots", screenshots)];
            named.iter().try_for_each(|(name, path)| writeln!(out, "  {name:16}{path}"))?;
        }
        Ok(())
    }
}
