//! The game as a player meets it: inputs in, and screens, files and requests out.

mod controls;
mod demos;
mod journey;
mod player;
mod saves;
mod screens;
mod settings;
mod timing;
