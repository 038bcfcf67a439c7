//! Where the patrols of a map walk while nothing disturbs them.

use std::collections::{BTreeMap, BTreeSet};

use aardwolf_data::{Compass, Enemy, Game, Map, Thing, Tile};
use aardwolf_sim::{Object, Traits};

/// The walk of one patrolling enemy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patrol {
    /// Its kind.
    pub enemy: Enemy,
    /// The cells that it walks, from its own, until it stops or joins a walk already listed.
    pub cells: Vec<usize>,
    /// Whether a wall, an object or a door that it cannot open stops it for good at the last cell.
    pub stops: bool,
}

/// Every patrol of every difficulty.
pub fn patrols(game: &Game, map: &Map) -> Vec<Patrol> {
    let family = game.family;
    let mut opens_doors = BTreeMap::new();
    let thing = |cell: usize| Thing::from_code(map.things()[cell], family);
    let open = |cell: Option<usize>, doors: bool| {
        cell.filter(|&cell| match map.tile(cell) {
            Tile::Wall(_) => false,
            Tile::Door { .. } => doors,
            _ => !Object::from_code(map.things()[cell], family).is_some_and(|it| it.blocks),
        })
    };
    // Shared by all, so that the work grows with the map and not with the patrols on it.
    let mut walked = BTreeSet::new();
    let mut walk = |enemy, mut at: usize, mut way: Compass| {
        let doors =
            *opens_doors.entry(enemy).or_insert_with(|| Traits::of(game, enemy).opens_doors);
        let mut cells = vec![at];
        while walked.insert((at, way as u8, doors)) {
            let turned = |eighths| Compass::from_eighths(way as usize + eighths);
            let next = match Compass::CARDINAL.contains(&way) {
                true => open(map.beside(at, way), doors),
                false => [1, 7, 0]
                    .into_iter()
                    .try_fold(at, |_, it| open(map.beside(at, turned(it)), false)),
            };
            let Some(next) = next else { return Patrol { enemy, cells, stops: true } };
            if let Some(Thing::Arrow(arrow)) = thing(next) {
                way = arrow;
            }
            at = next;
            cells.push(at);
        }
        Patrol { enemy, cells, stops: false }
    };
    let starts = (0..map.things().len()).filter_map(|cell| match thing(cell)? {
        Thing::Troop { enemy, facing, patrols: true, .. } => Some((enemy, cell, facing)),
        _ => None,
    });
    starts.map(|(enemy, cell, facing)| walk(enemy, cell, facing)).collect()
}
