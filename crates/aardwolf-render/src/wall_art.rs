//! Which texture, and which column of it, a ray's hit shows.

use aardwolf_data::{DoorFace, Game, Lock, SIDE, Texture, Wall, WallId};
use aardwolf_sim::{
    CellKind,
    ray::{Hit, Lines, Scenery, Surface},
};
use strum::VariantArray;

/// What is drawn when a game has no wall art at all.
const BLANK: [[u8; SIDE]; SIDE] = [[0; SIDE]; SIDE];
/// In Wolfenstein 3D's page file the doors follow the walls, so codes from here on show doors.
const FIRST_DOOR_CODE: u8 = 50;

/// The columns of the texture on the face that `hit` lies on.
pub fn texture<'a>(game: &'a Game, scenery: &Scenery, hit: &Hit) -> &'a [[u8; SIDE]; SIDE] {
    let (tile, cell) = (hit.tile, scenery.walls.get(hit.tile));
    let is_dark = hit.lines == Lines::NorthSouth;
    let before = if is_dark { tile.offset(-hit.sense, 0) } else { tile.offset(0, -hit.sense) };
    let follows_door =
        matches!(scenery.walls.get(before).kind(), CellKind::Door(_) | CellKind::Pushwall);
    let (id, is_dark) = match hit.surface {
        Surface::Door(number) => match scenery.doors[usize::from(number)].lock {
            Lock::Plain => (WallId::Door(DoorFace::Door), is_dark),
            Lock::Key(_) => (WallId::Door(DoorFace::LockedDoor), is_dark),
            Lock::Elevator => (WallId::Door(DoorFace::ElevatorDoor), is_dark),
        },
        Surface::Wall if cell.flanks_door() && follows_door => {
            (WallId::Door(DoorFace::DoorFrame), is_dark)
        }
        // Floor beside a door turns into this wall.
        _ if cell.wall() == 0 => (WallId::Code(1), false),
        _ => (WallId::Code(cell.wall()), is_dark),
    };
    let face = |wall: &'a Wall| if is_dark { &wall.dark } else { &wall.light };
    game.walls.get(&id).or_else(|| substitute(game, id)).map(face).map_or(&BLANK, Texture::columns)
}

#[cold]
fn substitute(game: &Game, id: WallId) -> Option<&Wall> {
    let door = match id {
        WallId::Code(code) => {
            DoorFace::VARIANTS.get(usize::from(code.wrapping_sub(FIRST_DOOR_CODE)))
        }
        WallId::Door(_) => None,
    };
    door.and_then(|&face| game.walls.get(&WallId::Door(face)))
        .or_else(|| game.walls.values().next())
}

/// The texture's column at `along` on the face of `hit`. Walls read the same way from every side,
/// but a door looks reversed from one of its two.
#[inline]
pub fn column(hit: &Hit, along: i32) -> usize {
    let column = (along.wrapping_sub(hit.slide) >> 10) as usize % SIDE;
    let is_mirrored = !matches!(hit.surface, Surface::Door(_))
        && (hit.lines == Lines::NorthSouth) == (hit.sense < 0);
    if is_mirrored { SIDE - 1 - column } else { column }
}
