//! Bytes to checked values and back: the files of Wolfenstein 3D and Spear of Destiny, and packs.
//!
//! Whatever its source, a game ends up as one [`Game`], in one numbering. Nothing here touches a
//! disk: callers gather bytes into [`Files`].

mod archive;
mod article;
mod binary;
mod codes;
mod demo;
pub mod dos;
mod enemy;
mod error;
mod family;
mod files;
mod font;
mod game;
pub mod gather;
mod image;
mod lazy;
mod level;
pub mod limits;
mod load;
mod map;
mod memory;
pub mod names;
pub mod pack;
mod palette;
mod pic;
mod png_read;
mod png_write;
mod sound;
mod sound_files;
pub mod stored;
mod text;
mod walls;
mod wav;

pub use codes::{Compass, Difficulty, Lock, Thing, Tile};
pub use demo::{DosDemo, DosRecord};
pub use enemy::{Enemy, EnemyChanges};
pub use error::{Cause, LoadError};
pub use family::{Edition, Family};
pub use files::Files;
pub use font::{Font, FontSize};
pub use game::Game;
pub use image::{Picture, SIDE, Sprite, Texture};
pub use lazy::Lazy;
pub use level::{Episode, Level, LevelId};
pub use map::{Map, MapFormat, TileSet};
pub use palette::Palette;
pub use pic::{Pic, PicId};
pub use png_read::{Cutout, PngReader};
pub use sound::{AdlibEffect, Sample, Song, SongId, SongRecord, Sound, SoundId};
pub use text::decode_text;
pub use walls::{DoorFace, Wall, WallId};
