//! The dungeon crawl as a screen of the game.

mod automap;
mod controls;
mod layout;
mod loaded;
mod news;
mod paint;
mod panel;
mod screen;
#[cfg(test)]
mod tests;

pub use loaded::LoadedDungeon;
pub(crate) use screen::{CrawlScreen, Venue};
