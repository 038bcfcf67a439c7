//! Numbers the floor areas of a map: one for each room.

use std::{cmp::Reverse, collections::VecDeque};

use crate::{Map, Thing, Tile};

impl Map {
    /// The cells of each room: floor that is joined without passing a door. A pushwall joins the
    /// floor on its sides, since nothing else lets those behind it hear or see the player.
    pub fn rooms(&self) -> Vec<Vec<usize>> {
        let mut found = vec![false; self.tiles.len()];
        let mut rooms = Vec::new();
        for first in 0..found.len() {
            let mut enter =
                |at: usize| self.in_a_room(at) && !std::mem::replace(&mut found[at], true);
            if !enter(first) {
                continue;
            }
            let (mut room, mut searched) = (vec![first], 0);
            while let Some(&at) = room.get(searched) {
                room.extend(self.neighbours(at).filter(|&next| enter(next)));
                searched += 1;
            }
            rooms.push(room);
        }
        rooms
    }

    fn in_a_room(&self, at: usize) -> bool {
        match self.tile(at) {
            Tile::Wall(_) => self.things[at] == Thing::PUSHWALL_CODE,
            other => other.is_floor(),
        }
    }
}

/// Gives an area to each cell of `floor`. A cell that comes with one lends it to its room.
pub(in crate::map) fn number(map: &mut Map, floor: &[(usize, Option<u8>)]) {
    let mut areas = vec![None; map.tiles.len()];
    let mut wanted = vec![false; areas.len()];
    for &(at, area) in floor {
        (areas[at], wanted[at]) = (area, true);
    }
    let mut used = [false; Tile::AREAS as usize];
    for (at, area) in areas.iter().enumerate() {
        match (area, map.tile(at)) {
            (&Some(area), _) | (_, Tile::Floor(area)) => used[usize::from(area)] = true,
            _ => {}
        }
    }
    // Area 0 would make every elevator on it a secret exit.
    let free: Vec<u8> = (1..Tile::AREAS as u8).filter(|&area| !used[usize::from(area)]).collect();

    let mut rooms = map.rooms();
    rooms.retain(|room| {
        room.iter().any(|&at| wanted[at]) && room.iter().all(|&at| areas[at].is_none())
    });
    let too_many = rooms.len() > free.len();
    if too_many {
        rooms.sort_by_key(|room| Reverse(room.len()));
    }
    for (room, area) in rooms.iter().zip(free) {
        areas[room[0]] = Some(area);
    }
    spread(map, &mut areas, |at| map.in_a_room(at));
    // With more rooms than areas, the smallest share with a room next door, as if it stood open.
    if too_many {
        spread(map, &mut areas, |at| {
            map.in_a_room(at) || matches!(map.tile(at), Tile::Door { .. })
        });
        for room in &rooms {
            let area = areas[room[0]];
            room.iter().for_each(|&at| areas[at] = area);
        }
    }
    for &(at, _) in floor {
        map.tiles[at] = Tile::Floor(areas[at].unwrap_or(1)).code();
    }
}

/// Each cell without an area takes that of the nearest one, by way of `open` cells.
fn spread(map: &Map, areas: &mut [Option<u8>], open: impl Fn(usize) -> bool) {
    let mut queue: VecDeque<usize> = (0..areas.len()).filter(|&at| areas[at].is_some()).collect();
    while let Some(at) = queue.pop_front() {
        for next in map.neighbours(at) {
            if areas[next].is_none() && open(next) {
                areas[next] = areas[at];
                queue.push_back(next);
            }
        }
    }
}
