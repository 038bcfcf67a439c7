//! The view of a dungeon: no rays, only ready-made bitmaps, clipped and laid over each other.
//!
//! A [`View`] lists what a [`Crawl`](aardwolf_crawl::Crawl) shows, far to near: the [`Panes`] that
//! its walls switch on, and the things between them. A [`Composer`] bakes each bitmap from the
//! [`Art`] when it is first needed at the frame's size, and after that only copies.

mod art;
mod bake;
mod bitmap;
mod compose;
mod copy;
mod inscription;
mod layout;
mod light;
mod models;
mod perspective;
mod piece;
mod sheets;
#[cfg(test)]
mod tests;
mod view;

pub use art::Art;
pub use compose::Composer;
pub use layout::{Panes, VIEW_SIZE};
pub use view::{Aim, View};
