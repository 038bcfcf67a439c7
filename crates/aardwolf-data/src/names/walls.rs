//! The names of wall codes that no pack has named.

use crate::WallId;

/// The name of a wall or door: `wall-12`, `elevator-switch`, `locked-door`.
pub fn wall(id: WallId) -> String {
    match id {
        WallId::ELEVATOR_SWITCH => "elevator-switch".to_owned(),
        WallId::THROWN_SWITCH => "thrown-switch".to_owned(),
        WallId::Code(code) => format!("wall-{code}"),
        WallId::Door(face) => <&str>::from(face).to_owned(),
    }
}
