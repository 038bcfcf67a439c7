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
