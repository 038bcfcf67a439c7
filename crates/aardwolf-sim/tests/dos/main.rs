//! The simulation against what the DOS game did, and against the files that it left.

mod saves;
mod shipped;
mod traces;

use aardwolf_data::Game;
use aardwolf_testing::shared_files;

fn real_game(name: &str, mods: &[&str]) -> Option<Game> {
    let mods: Option<Vec<_>> = mods.iter().map(|name| shared_files(name)).collect();
    Some(Game::load(&shared_files(name)?, &mods?).unwrap())
}
