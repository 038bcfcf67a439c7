//! The dungeon crawl as a screen of the game.
#![allow(dead_code)]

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
#[allow(unused_imports)]
pub(crate) use screen::CrawlScreen;
