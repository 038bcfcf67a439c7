//! The dungeon crawl as a screen of the game.
