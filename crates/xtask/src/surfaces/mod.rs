//! Makes the free game's walls, floors, ceilings, fonts and 2D pictures.

mod flats;
mod pictures;
mod walls;

use aardwolf_data::Palette;
use anyhow::Result;

use crate::{
    output::Output,
    relief::{Canvas, Face, lettering::Typeface},
};

/// A texture's name in the pack, and what draws it.
type Design = (&'static str, fn() -> Canvas);

/// Writes all of it to the free game's pack.
pub fn make(output: &Output) -> Result<()> {
    let palette = &Palette::STANDARD;
    for (name, wall) in walls::all() {
        output.put(&format!("game/walls/{name}.png"), &wall.light.to_png(palette))?;
        output.put(&format!("game/walls/{name}-dark.png"), &wall.dark.to_png(palette))?;
    }
    for (name, draw) in flats::FLATS {
        output
            .put(&format!("game/flats/{name}.png"), &draw().texture(Face::Light).to_png(palette))?;
    }
    for (name, face) in [("small", Typeface::small()), ("large", Typeface::large())] {
        let hole = u8::MAX;
        output.put(
            &format!("game/fonts/{name}.png"),
            &face.sheet(hole).to_png(palette, Some(hole)),
        )?;
    }
    for (id, picture) in pictures::all() {
        output.put(&format!("game/pictures/{id}.png"), &picture.to_png(palette, None))?;
    }
    Ok(())
}
