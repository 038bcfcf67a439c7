//! Finds games on this machine, by the names of files alone so that start-up is not slowed.

mod shops;

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
};

use aardwolf_data::dos::{self, Part};

use crate::home::Home;

/// How far below a game's folder its files may be, as in `Wolfenstein 3D/base/m1`.
const DEPTH_IN_GAME: usize = 2;

/// Where games were looked for, and where they are.
#[derive(Default)]
pub struct Search {
    /// Every place, whether or not it exists.
    pub places: Vec<Place>,
    /// Each game, as a path that `--data` takes.
    pub games: Vec<PathBuf>,
    /// Places overlap, and may be linked to each other.
    seen: BTreeSet<PathBuf>,
}

#[derive(serde::Serialize)]
pub struct Place {
    /// Why it is searched.
    pub kind: &'static str,
    #[serde(serialize_with = "crate::json::path")]
    pub path: PathBuf,
    pub exists: bool,
}

impl Search {
    /// Looks in the current folder, our own, and the shops'.
    pub fn everywhere(home: Option<&Home>) -> Self {
        let mut search = Self::default();
        if let Ok(current) = env::current_dir() {
            search.note("current folder", &current);
            search.look_in(&current, 0);
        }
        if let Some(ours) = home.map(Home::games) {
            search.note("games folder", &ours);
            search.look_in(&ours, 1 + DEPTH_IN_GAME);
            search.games.extend(entries(&ours, |name| name.ends_with(".zip")));
        }
        for (shop, shelves) in [("Steam", shops::steam_shelves()), ("GOG", shops::gog_shelves())] {
            for shelf in shelves {
                search.note(shop, &shelf);
                shops::products_on(&shelf).iter().for_each(|it| search.look_in(it, DEPTH_IN_GAME));
            }
        }
        #[cfg(windows)]
        for product in shops::gog_registered() {
            search.note("GOG", &product);
            search.look_in(&product, DEPTH_IN_GAME);
        }
        search
    }

    fn note(&mut self, kind: &'static str, path: &Path) {
        if self.places.iter().all(|place| place.path != path) {
            self.places.push(Place { kind, path: path.to_owned(), exists: path.is_dir() });
        }
    }

    fn look_in(&mut self, folder: &Path, depth: usize) {
        let here = games_in(folder);
        let is_pack = here.first().is_some_and(|_| folder.join(MANIFEST).exists());
        if fs::canonicalize(folder).is_ok_and(|real| self.seen.insert(real)) {
            self.games.extend(here);
        }
        if depth > 0 && !is_pack {
            let below = entries(folder, |name| !name.starts_with('.'));
            below.iter().filter(|it| it.is_dir()).for_each(|it| self.look_in(it, depth - 1));
        }
    }
}

const MANIFEST: &str = "pack.toml";

/// The games directly in a folder. Where it has several, each goes by one of its files.
pub fn games_in(folder: &Path) -> Vec<PathBuf> {
    let is_pages = |name: &str| matches!(Part::of(name), Some((Part::Pages, _)));
    let marks = entries(folder, |name| name == MANIFEST || is_pages(name));
    let name_of = |path: &PathBuf| path.file_name().unwrap_or_default().display().to_string();
    let names: Vec<_> = marks.iter().map(name_of).collect();
    if names.iter().any(|name| !is_pages(name)) || marks.len() == 1 {
        return vec![folder.to_owned()];
    }
    let has = |extension: &str, path: &PathBuf| {
        path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    };
    let extensions = dos::extensions(names.iter().map(String::as_str));
    extensions.iter().filter_map(|it| marks.iter().find(|path| has(it, path)).cloned()).collect()
}

/// What is in a folder and has a wanted name, which is given in lower case. A folder that cannot
/// be read has no games for us.
fn entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = all.filter(|it| is_wanted(&it.file_name().to_string_lossy().to_lowercase()));
    let mut paths: Vec<_> = wanted.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
