//! The names by which packs know things that the DOS games number.

mod sounds;
mod sprites;
mod walls;

pub use sounds::{song, sounds};
pub use sprites::sprites;
pub use walls::wall;
