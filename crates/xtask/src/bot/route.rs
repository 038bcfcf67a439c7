//! Finding the way from tile to tile.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use aardwolf_data::{Compass, Lock};
use aardwolf_sim::{CellKind, Mark, Motion, TilePos, World};

pub const SIDES: [Compass; 4] = [Compass::East, Compass::North, Compass::West, Compass::South];
/// Costs are in tiles walked.
const DOOR_COST: u32 = 3;
const PUSHWALL_COST: u32 = 30;

/// What to do at the end of a route.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Arrival {
    #[default]
    Stand,
    /// Walk over an item.
    Take,
    /// Throw the switch on this side.
    Operate(Compass),
}

/// Tiles that each share a side with the one before, beginning with the player's.
#[derive(Clone, Default)]
pub struct Route {
    pub tiles: Vec<TilePos>,
    pub arrival: Arrival,
}

impl Route {
    /// The tiles that are still to come, if the player is on or beside the route.
    pub fn ahead(&self, world: &World) -> &[TilePos] {
        let here = world.player().tile;
        let on = self.tiles.iter().position(|&tile| tile == here).map(|place| place + 1);
        let beside = || self.tiles.iter().position(|tile| tile.reach(here) == 1);
        &self.tiles[on.or_else(beside).unwrap_or(0)..]
    }

    /// The item that the player is standing on, or the wall that should be pushed now.
    pub fn errand_at_hand(&self, world: &World) -> Option<TilePos> {
        match self.ahead(world) {
            [] if self.arrival == Arrival::Take => self.tiles.last().copied(),
            &[next, ..]
                if world.marks().get(next) == Mark::Pushwall && world.pushwall().is_none() =>
            {
                Some(next).filter(|&next| !world.walls().get(next).is_open())
            }
            _ => None,
        }
    }
}

/// The cheapest way from the player to every tile.
pub struct Survey<'a> {
    world: &'a World,
    /// For each tile that can be reached, the cost and the tile before.
    ways: Vec<Option<(u32, TilePos)>>,
    reached: Vec<TilePos>,
}

impl<'a> Survey<'a> {
    /// Takes a pushwall to be a costly door, though it may well come to rest in the way.
    pub fn new(world: &'a World, given_up: &HashSet<TilePos>) -> Self {
        let walls = world.walls();
        let mut survey = Self { world, ways: vec![None; walls.cells().len()], reached: Vec::new() };
        let start = world.player().tile;
        let mut frontier = BinaryHeap::from([Reverse((0, start, start))]);
        while let Some(Reverse((cost, tile, before))) = frontier.pop() {
            let Some(way @ None) = walls.index(tile).map(|index| &mut survey.ways[index]) else {
                continue;
            };
            *way = Some((cost, before));
            survey.reached.push(tile);
            for side in SIDES {
                let next = tile.toward(side);
                if survey.cost(next).is_none()
                    && let Some(more) = entry_cost(world, next, side, given_up)
                {
                    frontier.push(Reverse((cost + more, next, tile)));
                }
            }
        }
        survey
    }

    fn way(&self, tile: TilePos) -> Option<(u32, TilePos)> {
        self.ways[self.world.walls().index(tile)?]
    }

    pub fn cost(&self, tile: TilePos) -> Option<u32> {
        Some(self.way(tile)?.0)
    }

    pub fn reached(&self) -> impl Iterator<Item = TilePos> {
        self.reached.iter().copied()
    }

    /// The route to the nearest of some goals, if any can be reached.
    pub fn nearest(&self, goals: impl Iterator<Item = (TilePos, Arrival)>) -> Option<Route> {
        let reachable = goals.filter_map(|(tile, arrival)| Some((self.cost(tile)?, tile, arrival)));
        let (_, goal, arrival) = reachable.min_by_key(|&(cost, ..)| cost)?;
        let before = |&tile: &TilePos| self.way(tile).map(|way| way.1).filter(|&from| from != tile);
        let mut tiles: Vec<_> = std::iter::successors(Some(goal), before).collect();
        tiles.reverse();
        Some(Route { tiles, arrival })
    }
}

fn entry_cost(
    world: &World,
    tile: TilePos,
    way: Compass,
    given_up: &HashSet<TilePos>,
) -> Option<u32> {
    // A moving wall will soon have left both of its tiles, or be found in the way on a later survey.
    let is_leaving = |wall: &aardwolf_sim::Pushwall| {
        tile == wall.tile || tile == wall.tile.toward(wall.direction)
    };
    match world.walls().get(tile).kind() {
        CellKind::Open => (!world.is_obstructed(tile)).then_some(1),
        CellKind::Door(number) => {
            let door = world.doors()[usize::from(number)];
            let is_locked = matches!(door.lock, Lock::Key(key) if !world.status().has_key(key));
            let is_in_use = door.motion == Motion::Open && tile.reach(world.player().tile) <= 1;
            (!is_locked || is_in_use).then_some(DOOR_COST)
        }
        _ if world.pushwall().is_some_and(is_leaving) => Some(1),
        _ => {
            let can_move = !world.is_obstructed(tile.toward(way)) && !given_up.contains(&tile);
            (world.marks().get(tile) == Mark::Pushwall && can_move).then_some(PUSHWALL_COST)
        }
    }
}
