//! The free game and dungeon of the Aardwolf engine, embedded.
//!
//! ```
//! let game = aardwolf_content::load(None, &[])?;
//! assert!(!game.levels.is_empty());
//! # Ok::<(), aardwolf_data::LoadError>(())
//! ```

use aardwolf_data::{Files, Game, LoadError};
use include_dir::{Dir, include_dir};

static PACKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/packs");

/// The free game, which is a pack like any other.
pub fn game_files() -> Files {
    files("game")
}

/// The free dungeon.
pub fn dungeon_files() -> Files {
    files("dungeon")
}

/// Loads `base`, or else the free game, and lays `mods` over it. Whatever art they leave out comes
/// from the free game.
pub fn load(base: Option<&Files>, mods: &[Files]) -> Result<Game, LoadError> {
    match base {
        Some(base) => Game::load_with_stand_in(base, mods, &game_files()),
        None => Game::load(&game_files(), mods),
    }
}

/// As [`load`], but art that is left out stays absent, so that tools see the game as it is.
pub fn load_bare(base: Option<&Files>, mods: &[Files]) -> Result<Game, LoadError> {
    let free = game_files();
    Game::load_with_flats(base.unwrap_or(&free), mods, &free)
}

fn files(pack: &str) -> Files {
    let mut folders = Vec::from_iter(PACKS.get_dir(pack));
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files());
    }
    let contents = files
        .into_iter()
        .filter_map(|file| Some((&file.path().to_str()?[pack.len() + 1..], file.contents())));
    Files::built_in(format!("built-in {pack}"), contents)
}
