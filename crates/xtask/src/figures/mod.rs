//! Makes the free game's sprites and the pictures that show its hero.

mod arms;
mod body;
mod bosses;
mod captions;
pub mod effects;
pub mod fittings;
mod ghosts;
mod held;
mod hero;
mod missiles;
mod objects;
mod pixels;
mod sheet;
pub mod showcase;
mod troops;
mod weapons;
mod wreck;

use aardwolf_data::Palette;
use anyhow::Result;
use rayon::prelude::*;

use self::sheet::Sheet;
use crate::{output::Output, sculpt::Cutout};

/// Renders and stores every sprite and portrait.
pub fn make(output: &Output) -> Result<()> {
    for (name, cutout) in sprites() {
        let png = cutout.to_sprite().to_png(&Palette::STANDARD);
        output.put(&format!("game/sprites/{name}.png"), &png)?;
    }
    for (name, picture) in hero::pictures() {
        let png = picture.to_png(&Palette::STANDARD, None);
        output.put(&format!("game/pictures/{name}.png"), &png)?;
    }
    Ok(())
}

fn sprites() -> Vec<(String, Cutout)> {
    let others: &[fn() -> Sheet] =
        &[ghosts::sheet, missiles::sheet, hero::sheet, captions::overlays];
    let sheets = [troops::SHEETS, bosses::SHEETS, objects::SHEETS, held::SHEETS, others].concat();
    sheets.par_iter().flat_map_iter(|sheet| sheet().into_sprites()).collect()
}

#[cfg(test)]
mod tests {
    use aardwolf_data::{Family, names};

    use super::*;

    #[test]
    fn every_slot_has_one_sprite_that_is_whole_and_centred() {
        let (mut names, sprites) = (names::sprites(Family::Wolfenstein), sprites());
        let mut made: Vec<_> = sprites.iter().map(|(name, _)| name.clone()).collect();
        made.sort();
        names.sort();
        assert_eq!(made, names);

        let faulty = |fault: fn(&str, &Cutout) -> bool| -> Vec<_> {
            sprites.iter().filter(|(name, art)| fault(name, art)).map(|(name, _)| name).collect()
        };
        // Some objects hang from the top edge.
        let cropped = faulty(|name, art| !name.starts_with("object/") && sheet::is_cropped(art));
        // The classic look shifts a sprite that does not reach both sides of its middle.
        let lopsided = faulty(|_, art| {
            let extent = art.to_sprite().extent();
            !(extent.contains(&30) && extent.contains(&32))
        });
        assert_eq!((cropped, lopsided), (vec![], vec![]));
    }
}
