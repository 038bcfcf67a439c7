//! The rules of a Dungeon Master style crawl as a deterministic simulation.
