//! Makes the free game's sprites and the pictures that show its hero.

mod arms;
mod body;
mod bosses;
mod effects;
mod fittings;
mod ghosts;
mod held;
mod hero;
mod missiles;
mod objects;
pub mod sculpt;
mod sheet;
pub mod showcase;
mod troops;
mod weapons;
mod wreck;

use aardwolf_data::Palette;
use anyhow::Result;
use rayon::prelude::*;

use self::sheet::Sheet;
use crate::output::Output;

/// Renders and stores every sprite and portrait.
pub fn make(output: &Output) -> Result<()> {
    for (name, canvas) in sprites() {
        let png = canvas.to_sprite().to_png(&Palette::STANDARD);
        output.put(&format!("game/sprites/{name}.png"), &png)?;
    }
    for (name, picture) in hero::pictures() {
        let png = picture.to_png(&Palette::STANDARD, None);
        output.put(&format!("game/pictures/{name}.png"), &png)?;
    }
    Ok(())
}

fn sprites() -> Vec<(String, sculpt::Canvas)> {
    let others: &[fn() -> Sheet] = &[ghosts::sheet, missiles::sheet, hero::sheet];
    let sheets = [troops::SHEETS, bosses::SHEETS, objects::SHEETS, held::SHEETS, others].concat();
    sheets.par_iter().flat_map_iter(|sheet| sheet().into_sprites()).collect()
}

/// What the models are written with.
mod kit {
    pub use glam::Vec3;

    pub use super::sculpt::{material::*, *};
}
