//! Makes the dungeon's art: the old works beneath the clockwork fortress.

mod creatures;
mod doors;
mod items;
mod marks;
mod ornaments;
mod outside;
mod panel;
mod themes;

use aardwolf_data::{Palette, Picture};
use anyhow::Result;
use rayon::prelude::*;

use crate::{
    output::Output,
    relief::{Canvas, Material},
};

/// The palette index of holes. It is a magenta that no material uses.
const HOLE: u8 = 5;
/// What a relief is made of where it has a hole.
const CLEAR: Material = Material::glowing(&[HOLE], 0.0);
/// The pixels across and down of a wall one cell away, which all that is on a wall shares.
const FACE: (i32, i32) = (160, 112);

/// Pictures, by their names in the pack.
type Pictures = Vec<(String, Picture)>;

/// Writes all of it to the dungeon's pack.
pub fn make(output: &Output) -> Result<()> {
    let parts: [fn() -> Pictures; 8] = [
        themes::all,
        ornaments::all,
        marks::all,
        doors::all,
        items::all,
        creatures::all,
        panel::all,
        outside::all,
    ];
    for (name, picture) in parts.par_iter().flat_map_iter(|part| part()).collect::<Vec<_>>() {
        let hole = picture.pixels().contains(&HOLE).then_some(HOLE);
        output.put(&format!("dungeon/{name}.png"), &picture.to_png(&Palette::STANDARD, hole))?;
    }
    Ok(())
}

/// Lights reliefs, and names them within `folder`.
fn reliefs<const N: usize>(folder: &str, canvases: [(&str, Canvas); N]) -> Pictures {
    canvases.map(|(name, canvas)| (format!("{folder}/{name}"), canvas.picture())).into()
}
