//! Walls and doors, a family to each place in the fortress.

pub(super) mod brassworks;
pub(super) mod cells;
pub(super) mod cistern;
pub(super) mod doors;
pub(super) mod foundry;
mod glasshouse;
mod ironworks;
mod keep;
pub(super) mod library;
pub(super) mod signs;
mod tower;
pub(super) mod vault;

use aardwolf_data::Wall;

use crate::relief::{Canvas, Face};

/// Each wall's name and what draws it. The pack's `pack.toml` gives the names their codes.
const WALLS: &[super::Design] = &[
    ("stone", keep::plain),
    ("stone-cracked", keep::cracked),
    ("stone-banner", keep::banner),
    ("stone-lantern", keep::lantern),
    ("stone-alcove", keep::alcove),
    ("stone-mossy", keep::mossy),
    ("stone-ivy", keep::ivy),
    ("stone-rose-window", keep::rose_window),
    ("cell", cells::plain),
    ("cell-scratched", cells::scratched),
    ("cell-barred", cells::barred),
    ("cell-occupied", cells::occupied),
    ("cell-shackles", cells::shackles),
    ("cell-lantern", cells::lantern),
    ("library", library::panelled),
    ("library-shelves", library::shelves),
    ("library-curios", library::curios),
    ("library-painting", library::painting),
    ("library-clock", library::clock),
    ("library-lantern", library::lantern),
    ("iron", ironworks::plain),
    ("iron-rusted", ironworks::rusted),
    ("iron-fan", ironworks::fan),
    ("iron-pipes", ironworks::pipes),
    ("iron-dynamo", ironworks::dynamo),
    ("brass", brassworks::plain),
    ("brass-gears", brassworks::gears),
    ("brass-gauges", brassworks::gauges),
    ("brass-pipes", brassworks::pipes),
    ("brass-pistons", brassworks::pistons),
    ("brick", foundry::plain),
    ("brick-furnace", foundry::furnace),
    ("brick-boiler", foundry::boiler),
    ("brick-flues", foundry::flues),
    ("brick-runnel", foundry::runnel),
    ("marble", vault::plain),
    ("marble-banner", vault::banner),
    ("marble-alcove", vault::alcove),
    ("marble-strongboxes", vault::strongboxes),
    ("marble-safe", vault::safe),
    ("marble-bullion", vault::bullion),
    ("cistern", cistern::plain),
    ("cistern-outfall", cistern::outfall),
    ("cistern-sluice", cistern::sluice),
    ("cistern-porthole", cistern::porthole),
    ("glasshouse", glasshouse::panes),
    ("glasshouse-fern", glasshouse::fern),
    ("glasshouse-creepers", glasshouse::creepers),
    ("hedge", glasshouse::hedge),
    ("tower", tower::plain),
    ("tower-braced", tower::braced),
    ("tower-moon", tower::moon_window),
    ("tower-clock", tower::clock),
    ("tower-bell", tower::bell),
    ("sign-move", signs::moving),
    ("sign-open", signs::opening),
    ("sign-fire", signs::firing),
    ("sign-secrets", signs::secrets),
    ("sign-exit", signs::exit),
    ("sign-aardwolf", signs::password),
    ("elevator-shut", doors::elevator_shut),
    ("elevator-door", doors::elevator_door),
    ("door", doors::door),
    ("locked-door", doors::locked),
    ("door-frame", doors::frame),
];

/// Every wall and door, by name.
pub fn all() -> impl Iterator<Item = (&'static str, Wall)> {
    let bake = |light: &Canvas, dark: &Canvas| Wall {
        light: light.texture(Face::Light),
        dark: dark.texture(Face::Dark),
    };
    let switches = [("elevator-switch", false), ("thrown-switch", true)]
        .map(|(name, thrown)| (name, bake(&doors::car_wall(), &doors::switch(thrown))));
    let alike = WALLS.iter().map(move |&(name, draw)| {
        let relief = draw();
        (name, bake(&relief, &relief))
    });
    alike.chain(switches)
}
