//! Turning a map into a world.

use aardwolf_data::{
    Cause, Compass, Difficulty, Enemy, Family, Game, LevelId, LoadError, Map, Thing, Tile,
};
use serde::{Deserialize, Serialize};

use crate::{
    Cell, Class, Door, Grid, Mark, Object, Pickup, Pushwall, Rules, Status, TILE, TilePos, World,
    actor::{Pose, Sequence, Slot},
    area::{Areas, Ground},
    occupancy::Occupant,
    random::Dice,
    view::Pass,
};

/// Where and how a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// The first level.
    pub level: LevelId,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The rules in force.
    pub rules: Rules,
    /// Where in the table of random numbers play begins. A DOS demo has 0.
    pub seed: u8,
}

impl World {
    /// Sets up a level for a player who is new to the game.
    ///
    /// # Errors
    /// If the game lacks the level, or the level has no place for the player to start.
    pub fn new(game: &Game, start: Start) -> Result<Self, LoadError> {
        let level = game.level(start.level)?;
        let mut world = Self::with_walls(game, &level.map, start);
        world.hang_doors();
        if !world.place_things(&level.map) {
            let fault = format!("level {} has no place for the player to start", start.level);
            return Err(Cause::invalid(fault).in_file(&level.file));
        }
        for tile in world.ground.tiles() {
            if world.resolve_ambush(tile) && world.occupants.get(tile) == Occupant::Ambush {
                world.occupants.set(tile, Occupant::Nothing);
            }
        }
        world.view_pass(Pass::Preview);
        Ok(world)
    }

    fn with_walls(game: &Game, map: &Map, start: Start) -> Self {
        let (width, height) = (map.width(), map.height());
        let ground = || map.tiles().iter().map(|&code| Ground(code));
        let cell =
            |ground: Ground| Cell::from_byte(if ground.is_floor() { 0 } else { ground.0 as u8 });
        let occupant = |ground| match ground {
            Ground::AMBUSH => Occupant::Ambush,
            _ => cell(ground).into(),
        };
        Self {
            rules: start.rules,
            family: game.family,
            edition: game.edition,
            difficulty: start.difficulty,
            level: start.level,
            floor_number: match (game.family, start.level.0) {
                (Family::Wolfenstein, level) => level % LevelId::PER_EPISODE + 1,
                // The Angel's floor passes for the one on which the Spear was taken.
                (Family::Spear, 20) => 18,
                (Family::Spear, level) => level.saturating_add(1),
            },
            changes: game.enemies.clone(),
            walls: Grid::new(width, height, ground().map(cell)),
            occupants: Grid::new(width, height, ground().map(occupant)),
            ground: Grid::new(width, height, ground()),
            marks: Grid::new(width, height, []),
            explored: Grid::new(width, height, []),
            areas: Areas::new(),
            doors: Vec::new(),
            pushwall: Pushwall::AT_REST,
            items: Vec::new(),
            actors: Default::default(),
            player: Default::default(),
            status: Status::default(),
            face: Default::default(),
            flashes: Default::default(),
            cheats: Default::default(),
            counts: Default::default(),
            time: Default::default(),
            dice: Dice(start.seed),
            cosmetic_dice: Dice(start.seed),
            voice: Default::default(),
            noise: false,
            kill_spot: None,
            victory: None,
            killer: None,
            dying: false,
            outcome: None,
            listed: Vec::new(),
            scratch: Default::default(),
        }
    }

    fn hang_doors(&mut self) {
        for tile in self.ground.tiles() {
            let Tile::Door { east_west, lock } = Tile::from_code(self.ground.get(tile).0) else {
                continue;
            };
            let (door, number) = (Door::new(tile, east_west, lock), self.doors.len() as u16);
            self.doors.push(door);
            self.walls.set(tile, Cell::door(number));
            self.occupants.set(tile, Occupant::Door(number));
            self.ground.set(tile, self.ground.get(door.approaches()[0]));
            for flank in (Door { east_west: !east_west, ..door }).approaches() {
                self.walls.set(flank, self.walls.get(flank).flanking());
            }
        }
    }

    /// Tells whether the player was among the things.
    fn place_things(&mut self, map: &Map) -> bool {
        let mut has_start = false;
        for (tile, &code) in self.ground.tiles().zip(map.things()) {
            match Thing::from_code(code, self.family) {
                Some(Thing::Start(facing)) => {
                    self.put_player(tile.centre());
                    self.face_toward(facing.into());
                    self.areas.connect_from(self.player.area);
                    has_start = true;
                }
                Some(Thing::Object(_)) => self.place_object(tile, code),
                Some(Thing::Arrow(direction)) => self.marks.set(tile, Mark::Arrow(direction)),
                Some(Thing::Pushwall) => {
                    self.marks.set(tile, Mark::Pushwall);
                    self.counts.secrets.total += 1;
                }
                Some(Thing::Exit) => self.marks.set(tile, Mark::Exit),
                Some(Thing::Corpse) => self.place_corpse(tile),
                Some(Thing::Troop { from, .. }) if from > self.difficulty => {}
                Some(Thing::Troop { enemy, facing, patrols: true, .. }) => {
                    self.place_patroller(tile, enemy, facing);
                }
                Some(Thing::Troop { enemy, facing, .. }) => self.place_sentry(tile, enemy, facing),
                Some(Thing::Boss(enemy)) => {
                    self.place_lurker(tile, Pose::first(Class::Enemy(enemy), Sequence::Stand));
                }
                Some(Thing::Ghost(look)) => {
                    let drift = Pose::first(Class::Enemy(Enemy::Ghost), Sequence::Chase);
                    self.place_lurker(tile, Pose { index: 2 * look, ..drift });
                }
                None => {}
            }
        }
        has_start
    }

    fn place_object(&mut self, tile: TilePos, code: u16) {
        let object = Object::from_code(code, self.family);
        self.items.push(object.map(|object| object.at(tile)));
        self.count_if_treasure(object);
        if object.is_some_and(|object| object.blocks) {
            self.occupants.set(tile, Occupant::Solid);
        }
    }

    fn count_if_treasure(&mut self, object: Option<Object>) {
        let is_treasure = object.and_then(|object| object.pickup).is_some_and(Pickup::is_treasure);
        self.counts.treasure.total += u32::from(is_treasure);
    }

    fn place_corpse(&mut self, tile: TilePos) {
        let dying = Pose::first(Class::Enemy(Enemy::Guard), Sequence::Die);
        let dead = Pose { index: dying.steps().len() as u8 - 1, ..dying };
        if let Some(slot) = self.place_actor(tile, dead) {
            let corpse = &mut self.actors[slot];
            (corpse.class, corpse.hit_points, corpse.speed) = (Class::Inert, 0, 0);
        }
    }

    fn place_enemy(&mut self, tile: TilePos, pose: Pose) -> Option<Slot> {
        let slot = self.place_actor(tile, pose)?;
        self.actors[slot].shootable = pose.class != Class::Enemy(Enemy::Ghost);
        self.counts.kills.total += 1;
        // A pack may have it drop treasure, and the floor must still come to 100%.
        self.count_if_treasure(self.loot_of(pose.class));
        Some(slot)
    }

    /// Places a boss, spectre or ghost.
    fn place_lurker(&mut self, tile: TilePos, pose: Pose) {
        if let Some(slot) = self.place_enemy(tile, pose) {
            let lurker = &mut self.actors[slot];
            (lurker.ambusher, lurker.direction) = (true, pose.class.kind().faces);
        }
    }

    fn place_patroller(&mut self, tile: TilePos, enemy: Enemy, facing: Compass) {
        let pose = Pose::first(Class::Enemy(enemy), Sequence::Patrol);
        let Some(slot) = self.place_enemy(tile, pose) else { return };
        // The tile ahead is claimed untested, which makes a wall there passable.
        let goal = tile.toward(facing);
        let actor = &mut self.actors[slot];
        (actor.direction, actor.tile, actor.remaining, actor.awake) =
            (Some(facing), goal, TILE, true);
        self.occupants.set(tile, Occupant::Nothing);
        self.occupants.set(goal, Occupant::Actor(slot));
    }

    fn place_sentry(&mut self, tile: TilePos, enemy: Enemy, facing: Compass) {
        let class = Class::Enemy(enemy);
        let pose = Pose::first(class, Sequence::Stand);
        // Dogs cannot stand. The original then makes a dog of whichever actor it placed last.
        let slot = match pose.exists() {
            true => self.place_enemy(tile, pose),
            false => self.actors.order().last().copied(),
        };
        let Some(slot) = slot else { return };
        let (hit_points, in_ambush) = (self.hit_points_of(class), self.resolve_ambush(tile));
        let actor = &mut self.actors[slot];
        (actor.class, actor.hit_points, actor.shootable) = (class, hit_points, true);
        actor.direction = Some(facing);
        if in_ambush {
            (actor.ambusher, actor.area) = (true, self.ground.get(tile).area());
        }
    }

    /// If a tile is ambush floor, opens it, gives it a neighbour's area and says so.
    fn resolve_ambush(&mut self, tile: TilePos) -> bool {
        if self.ground.get(tile) != Ground::AMBUSH {
            return false;
        }
        self.ground.set(tile, self.floor_beside(tile).unwrap_or(Ground::AMBUSH));
        self.walls.set(tile, Cell::OPEN);
        true
    }

    pub(crate) fn floor_beside(&self, tile: TilePos) -> Option<Ground> {
        let ways = [Compass::West, Compass::South, Compass::North, Compass::East];
        ways.map(|way| self.ground.get(tile.toward(way)))
            .into_iter()
            .find(|ground| ground.is_floor())
    }
}
