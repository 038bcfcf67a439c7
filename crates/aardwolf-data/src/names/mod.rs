//! The names by which packs know things that the DOS games number.

mod lookup;
mod sounds;
mod sprites;
mod walls;

pub use lookup::{Lookup, tidy};
pub use sounds::{song, sounds};
pub use sprites::{objects, sprites};
pub(crate) use walls::all as walls;
pub use walls::wall;

/// What messages call a game and its mods, such as `Tower with moat and ghosts`.
pub fn game_with_mods(game: &str, mods: &[String]) -> String {
    if mods.is_empty() { game.to_owned() } else { format!("{game} with {}", mods.join(" and ")) }
}
