//! Scenery and pickups. What blocks the way is tall and solid; what does not lies flat or hangs.

mod fixtures;
mod furniture;
mod litter;
mod overhead;
mod pickups;

use super::{
    captions,
    effects::{OIL, spill},
    sheet::{FURNITURE_TILT, Sheet, grounded, hanging, lying, standing},
};
use crate::sculpt::*;

const WATER: Material = Material::polished(&[232, 157, 135, 134, 133, 132, 131, 129, 128, 112]);

/// Makes the objects' sprites.
pub const SHEETS: &[fn() -> Sheet] = &[upright, waist_high, overhead, underfoot, collectable];

fn sheet<const N: usize>(models: [(&str, Model); N], frame: fn(Model) -> Cutout) -> Sheet {
    models
        .into_iter()
        .fold(Sheet::new("object"), |sheet, (name, model)| sheet.one(name, frame(model)))
}

fn upright() -> Sheet {
    let models = [
        ("standing-lamp", fixtures::standing_lamp()),
        ("tree", furniture::tree()),
        ("potted-plant", furniture::potted_plant()),
        ("armour", fixtures::armour()),
        ("flag", fixtures::flag()),
        ("stove", fixtures::stove()),
        ("rack", fixtures::rack()),
    ];
    sheet(models, standing)
        .one("column", hanging(fixtures::column().pitch(9)))
        .one("sign", captions::inscribe(grounded(fixtures::signboard(), 0.0)))
}

fn waist_high() -> Sheet {
    let models = [
        ("drum", furniture::oil_drum()),
        ("barrel", furniture::barrel()),
        ("table", furniture::workbench()),
        ("table-and-chairs", furniture::table_and_chairs()),
        ("bed", furniture::bed()),
        ("vase", furniture::vase()),
        ("basin", fixtures::basin()),
        ("full-well", fixtures::well(WATER)),
        ("dry-well", fixtures::well(SOOT)),
    ];
    sheet(models, |model| grounded(model, FURNITURE_TILT))
}

fn overhead() -> Sheet {
    let models = [
        ("chandelier", overhead::chandelier()),
        ("ceiling-lamp", overhead::lamp()),
        ("hanging-remains", overhead::hoisted_guard()),
        ("utensils", overhead::tools()),
        ("pans", overhead::pans()),
        ("cage", overhead::cage()),
        ("occupied-cage", overhead::occupied_cage()),
        ("vines", overhead::vines()),
    ];
    sheet(models, hanging)
}

fn underfoot() -> Sheet {
    let models = [
        ("puddle", spill(WATER, 22.0)),
        ("blood", spill(OIL, 18.0)),
        ("gore", litter::cogs(3).and(spill(OIL, 20.0))),
        ("remains", litter::skeleton()),
        ("bones", litter::scrap_heap()),
        ("pot", litter::bucket()),
        ("debris-1", litter::cogs(6)),
        ("debris-2", litter::rubble()),
        ("debris-3", litter::books()),
    ];
    sheet(models, lying)
}

fn collectable() -> Sheet {
    let models = [
        ("dog-food", pickups::grubs()),
        ("meal", pickups::meal()),
        ("first-aid", pickups::first_aid()),
        ("clip", pickups::cartridges()),
        ("machine-gun", pickups::repeater()),
        ("chain-gun", pickups::rotary_gun()),
        ("gold-key", pickups::door_key(GOLD)),
        ("silver-key", pickups::door_key(pickups::SILVER)),
        ("cross", pickups::jewelled_cog()),
        ("chalice", pickups::hourglass()),
        ("chest", pickups::chest()),
        ("crown", pickups::crown_on_cushion()),
        ("extra-life", pickups::clockwork_heart()),
    ];
    sheet(models, |model| grounded(model, FURNITURE_TILT))
}
