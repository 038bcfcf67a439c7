//! Aardwolf in a browser: [`aardwolf_game::App`], in the terms that JavaScript can use.
//!
//! The scripts in `page/` own the canvas, the devices and the database, and drive an [`Engine`].
//! `cargo xtask site` puts the two together.

mod demos;
mod dropped;
mod engine;
mod input;
mod storage;

use wasm_bindgen::prelude::*;

pub use crate::{demos::Demos, dropped::Dropped, engine::Engine};

/// Makes a panic an exception with its message, which the page can show.
#[wasm_bindgen(start)]
pub fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
