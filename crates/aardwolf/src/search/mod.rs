//! Finds games on this machine, without loading them, so that start-up is not slowed.

mod label;
mod shops;

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
};

use aardwolf_data::{
    dos::{self, Part},
    pack::MANIFEST,
};

use self::label::label;
use crate::home::Home;

/// How far below a game's folder its files may be, as in `Wolfenstein 3D/base/m1`.
const DEPTH_IN_GAME: usize = 2;

/// Where games were looked for, and where they are.
#[derive(Default)]
pub struct Search {
    /// Every place, whether or not it exists.
    pub places: Vec<Place>,
    pub games: Vec<Found>,
    /// Places overlap, and may be linked to each other.
    seen: BTreeSet<PathBuf>,
}

pub struct Found {
    /// As `--data` takes it.
    pub path: PathBuf,
    /// What the picker calls it.
    pub label: String,
}

#[derive(serde::Serialize)]
pub struct Place {
    /// Why it is searched.
    pub kind: &'static str,
    #[serde(serialize_with = "crate::console::json_path")]
    pub path: PathBuf,
    pub exists: bool,
}

impl Search {
    /// Looks in the current folder, our own, and the shops'.
    pub fn everywhere(home: Option<&Home>) -> Self {
        let mut search = Self::default();
        if let Ok(current) = env::current_dir() {
            search.note("current folder", &current);
            search.look_in(&current, 0, None);
        }
        if let Some(ours) = home.map(Home::games) {
            search.note("games folder", &ours);
            search.look_in(&ours, 1 + DEPTH_IN_GAME, None);
            let zips = entries(&ours, |name| name.ends_with(".zip")).into_iter();
            search.games.extend(zips.map(|path| Found { label: label(&path, None), path }));
        }
        for (shop, shelves) in [("Steam", shops::steam_shelves()), ("GOG", shops::gog_shelves())] {
            for shelf in shelves {
                search.note(shop, &shelf);
                for product in shops::products_on(&shelf) {
                    search.look_in(&product, DEPTH_IN_GAME, Some(shop));
                }
            }
        }
        #[cfg(windows)]
        for product in shops::gog_registered() {
            search.note("GOG", &product);
            search.look_in(&product, DEPTH_IN_GAME, Some("GOG"));
        }
        search
    }

    fn note(&mut self, kind: &'static str, path: &Path) {
        if self.places.iter().all(|place| place.path != path) {
            self.places.push(Place { kind, path: path.to_owned(), exists: path.is_dir() });
        }
    }

    fn look_in(&mut self, folder: &Path, depth: usize, shop: Option<&str>) {
        let manifests = entries(folder, |name| name == MANIFEST);
        let is_pack = !manifests.is_empty();
        let marks = if is_pack { manifests } else { dos_sets_in(folder) };
        if fs::canonicalize(folder).is_ok_and(|real| self.seen.insert(real)) {
            self.games.extend(marks.iter().map(|mark| Found {
                // Where a folder has several games, each goes by one of its files.
                path: if marks.len() == 1 { folder } else { mark }.to_owned(),
                label: label(mark, shop),
            }));
        }
        if depth > 0 && !is_pack {
            for inner in entries(folder, |name| !name.starts_with('.')) {
                if inner.is_dir() {
                    self.look_in(&inner, depth - 1, shop);
                }
            }
        }
    }
}

/// The `VSWAP` file of each DOS game in a folder, fullest game first.
fn dos_sets_in(folder: &Path) -> Vec<PathBuf> {
    let files = entries(folder, |name| matches!(Part::of(name), Some((Part::Pages, _))));
    let extensions = dos::extensions(files.iter().filter_map(|file| file.file_name()?.to_str()));
    let with = |extension: &String| {
        files
            .iter()
            .find(|file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension)))
    };
    extensions.iter().filter_map(with).cloned().collect()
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
