//! The free game and dungeon of the Aardwolf engine, embedded.
