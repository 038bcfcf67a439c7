//! Works out what a text map leaves unsaid.

use std::iter;

use super::{
    areas,
    words::{Ground, Meaning, Occupant, turned},
};
use crate::{Cause, Compass, Family, Map, Thing, Tile, WallId};

pub(super) fn map(width: usize, cells: &[Meaning], family: Family) -> Result<Map, Cause> {
    let pushwall = Some(Occupant::Code(Thing::PUSHWALL_CODE));
    let bare_pushwall = |cell: &Meaning| cell.ground.is_none() && cell.occupant == pushwall;
    let tiles = cells.iter().map(|cell| match cell.ground {
        None if bare_pushwall(cell) => Tile::Wall(1).code(),
        None | Some(Ground::Floor | Ground::Area(_)) => Tile::Unzoned.code(),
        Some(Ground::Door(lock)) => Tile::Door { east_west: true, lock }.code(),
        Some(Ground::Code(code)) => code,
    });
    let things = cells.iter().map(|cell| match cell.occupant {
        Some(Occupant::Code(code)) => code,
        _ => 0,
    });
    let mut map = Map::new(width, cells.len() / width, tiles.collect(), things.collect())?;
    for (at, cell) in cells.iter().enumerate() {
        if let Some(Ground::Door(lock)) = cell.ground {
            map.tiles[at] = Tile::Door { east_west: passes_east_west(&map, at), lock }.code();
        }
        if bare_pushwall(cell) {
            let walls = map.neighbours(at).filter(|&next| !bare_pushwall(&cells[next]));
            map.tiles[at] = commonest_wall(walls.map(|next| map.tile(next))).code();
        }
        if let Some(Occupant::Unturned(thing)) = cell.occupant {
            let thing = turned(thing, longest_view(&map, at));
            map.things[at] = thing.and_then(|thing| thing.code(family)).unwrap_or(0);
        }
    }
    let unnumbered = |cell: &Meaning| match cell.ground {
        None if bare_pushwall(cell) => None,
        None | Some(Ground::Floor) => Some(None),
        Some(Ground::Area(area)) => Some(Some(area)),
        Some(Ground::Door(_) | Ground::Code(_)) => None,
    };
    let floor = cells.iter().enumerate().filter_map(|(at, cell)| Some((at, unnumbered(cell)?)));
    areas::number(&mut map, &floor.collect::<Vec<_>>());
    Ok(map)
}

/// A door is passed the way that has more floor.
pub(super) fn passes_east_west(map: &Map, door: usize) -> bool {
    let floors = |ways: [Compass; 2]| {
        let sides = ways.into_iter().filter_map(|way| map.beside(door, way));
        sides.filter(|&side| map.tile(side).is_floor()).count()
    };
    floors([Compass::East, Compass::West]) >= floors([Compass::North, Compass::South])
}

/// The wall in which a secret hides best.
fn commonest_wall(around: impl Iterator<Item = Tile>) -> Tile {
    let plain = |tile: &Tile| match *tile {
        Tile::Wall(code) => WallId::Code(code) != WallId::ELEVATOR_SWITCH,
        _ => false,
    };
    let walls: Vec<Tile> = around.filter(plain).collect();
    let count = |wall: &&Tile| walls.iter().filter(|other| other == wall).count();
    walls.iter().max_by_key(count).copied().unwrap_or(Tile::Wall(1))
}

/// A line that ends at a door counts as longer than one that ends at a wall.
fn longest_view(map: &Map, from: usize) -> Compass {
    let reach = |&way: &Compass| {
        let line = iter::successors(map.beside(from, way), |&at| map.beside(at, way));
        let mut tiles = line.map(|at| map.tile(at)).peekable();
        let length = iter::from_fn(|| tiles.next_if(|tile| tile.is_floor())).count();
        (length, matches!(tiles.next(), Some(Tile::Door { .. })))
    };
    Compass::CARDINAL.into_iter().rev().max_by_key(reach).unwrap_or(Compass::East)
}
