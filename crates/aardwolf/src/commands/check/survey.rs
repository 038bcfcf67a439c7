//! What is on each tile of a level, in the simulation's terms.

use std::{collections::BTreeMap, ops::Range};

use aardwolf_data::{Compass, Enemy, Game, Level, LevelId, Map, Thing, Tile};
use aardwolf_sim::{Object, Pickup, Traits};
use strum::VariantArray;

/// The traits of each of a game's enemies.
pub struct Cast(BTreeMap<Enemy, Traits>);

impl Cast {
    pub fn new(game: &Game) -> Self {
        Self(Enemy::VARIANTS.iter().map(|&enemy| (enemy, Traits::of(game, enemy))).collect())
    }
}

/// One level, ready for questions.
pub struct Survey<'a> {
    pub game: &'a Game,
    pub id: LevelId,
    pub map: &'a Map,
    cast: &'a Cast,
}

impl<'a> Survey<'a> {
    pub fn new(game: &'a Game, cast: &'a Cast, id: LevelId, level: &'a Level) -> Self {
        Self { game, id, map: &level.map, cast }
    }

    pub fn cells(&self) -> Range<usize> {
        0..self.map.tiles().len()
    }

    pub fn thing(&self, cell: usize) -> Option<Thing> {
        Thing::from_code(self.map.things()[cell], self.game.family)
    }

    pub fn object(&self, cell: usize) -> Option<Object> {
        Object::from_code(self.map.things()[cell], self.game.family)
    }

    pub fn pickup(&self, cell: usize) -> Option<Pickup> {
        self.object(cell)?.pickup
    }

    pub fn enemy(&self, cell: usize) -> Option<(Enemy, &'a Traits)> {
        let enemy = self.thing(cell)?.enemy()?;
        Some((enemy, self.cast.0.get(&enemy)?))
    }

    /// What lies on the tile, or will once the enemy there is dead.
    pub fn prize(&self, cell: usize) -> Option<Pickup> {
        self.pickup(cell).or_else(|| self.enemy(cell)?.1.drop?.pickup)
    }

    pub fn is_wall(&self, cell: usize) -> bool {
        matches!(self.map.tile(cell), Tile::Wall(_))
    }

    pub fn is_secret(&self, cell: usize) -> bool {
        self.thing(cell) == Some(Thing::Pushwall)
    }

    pub fn is_blocked_by_object(&self, cell: usize) -> bool {
        self.object(cell).is_some_and(|object| object.blocks)
    }

    /// For a door: the ways in which it is passed, west or north first, and the ways to its frame.
    pub fn door_ways(&self, cell: usize) -> Option<([Compass; 2], [Compass; 2])> {
        let Tile::Door { east_west, .. } = self.map.tile(cell) else { return None };
        let (across, down) = ([Compass::West, Compass::East], [Compass::North, Compass::South]);
        Some(if east_west { (across, down) } else { (down, across) })
    }
}
