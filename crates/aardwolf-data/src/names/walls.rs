//! The names of wall codes that no pack has named.

use strum::VariantArray;

use crate::{DoorFace, Game, WallId};

/// The name of a wall or door: `wall-12`, `elevator-switch`, `locked-door`.
pub fn wall(id: WallId) -> String {
    match id {
        WallId::ELEVATOR_SWITCH => "elevator-switch".to_owned(),
        WallId::THROWN_SWITCH => "thrown-switch".to_owned(),
        WallId::Code(code) => format!("wall-{code}"),
        WallId::Door(face) => <&str>::from(face).to_owned(),
    }
}

/// Every name that a wall or door answers to in `game`. `wall-N` always works.
pub(crate) fn all(game: &Game) -> impl Iterator<Item = (String, WallId)> {
    let numbered = (1..=WallId::LAST_CODE).map(|code| (format!("wall-{code}"), WallId::Code(code)));
    let doors = DoorFace::VARIANTS.iter().map(|&face| WallId::Door(face));
    let special = doors.chain([WallId::ELEVATOR_SWITCH, WallId::THROWN_SWITCH]);
    let given = game.wall_names.iter().map(|(&code, name)| (name.clone(), WallId::Code(code)));
    numbered.chain(special.map(|id| (wall(id), id))).chain(given)
}
