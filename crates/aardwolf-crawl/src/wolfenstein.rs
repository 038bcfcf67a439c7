//! A Wolfenstein level as a dungeon: each tile becomes a cell.

use aardwolf_data::{
    Cause, Compass, Difficulty, Enemy, Game, LevelId, LoadError, Lock, Thing, Tile, WallId, names,
};

use crate::{
    Cell, Creature, CreatureKind, Door, DoorStyle, Dungeon, Facing, Item, Level, Ornament, Place,
    Pos, TrickWall,
    model::{Effect, Sensor, Signal, Target, Trigger},
};

/// The objects that can be taken, and what they become. All others are scenery.
const PICKUPS: [(&str, Item); 14] = [
    ("gold-key", Item::GoldKey),
    ("silver-key", Item::SilverKey),
    ("dog-food", Item::Ration),
    ("meal", Item::Ration),
    ("first-aid", Item::Tonic),
    ("extra-life", Item::Tonic),
    ("clip", Item::Cog),
    ("ammo-box", Item::Cog),
    ("machine-gun", Item::Wrench),
    ("chain-gun", Item::Hammer),
    ("cross", Item::Coins),
    ("chalice", Item::Coins),
    ("chest", Item::Coins),
    ("crown", Item::Coins),
];

impl Dungeon {
    /// Makes a dungeon of one level of `game`, with the enemies of an easy game. The elevator
    /// switch ends it. `blocks` tells by its code whether a piece of scenery is in the way.
    pub fn from_level(
        game: &Game,
        id: LevelId,
        blocks: impl Fn(u8) -> bool,
    ) -> Result<Self, LoadError> {
        let source = game.level(id)?;
        let fault = |cause: Cause| cause.in_file(&source.file);
        let mut level = Level::new(source.map.width(), source.map.height()).map_err(fault)?;
        level.floor = source.floor_texture.clone().unwrap_or(level.floor);
        level.ceiling = source.ceiling_texture.clone().unwrap_or(level.ceiling);

        let tiles = || source.map.tiles().iter().map(|&code| Tile::from_code(code));
        for (pos, tile) in level.positions().zip(tiles()) {
            let cell = cell_for(tile, game, &mut level);
            level.set_cell(pos, cell);
        }
        let objects = names::objects(game.family);
        let mut start = None;
        for ((pos, &code), tile) in level.positions().zip(source.map.things()).zip(tiles()) {
            if matches!(tile, Tile::Wall(code) if WallId::Code(code) == WallId::ELEVATOR_SWITCH) {
                fit_switch(&mut level, pos, game);
            }
            match (Thing::from_code(code, game.family), level.cell(pos)) {
                (Some(Thing::Pushwall), Cell::Wall(art)) => {
                    let secret = TrickWall { art, open: false, imaginary: false, yields: true };
                    level.set_cell(pos, Cell::TrickWall(secret));
                }
                (Some(Thing::Start(way)), _) => {
                    start = Some((Place { level: 0, pos }, facing(way)))
                }
                (Some(Thing::Object(code)), Cell::Floor) => {
                    if let Some((name, _)) = objects.iter().find(|object| object.1 == code) {
                        place_object(&mut level, pos, name, blocks(code));
                    }
                }
                (Some(Thing::Exit), Cell::Floor) => level.set_cell(pos, Cell::Exit),
                (Some(thing), Cell::Floor) => {
                    level.creatures.extend(creature(thing).map(|c| (pos, c)))
                }
                _ => {}
            }
        }
        let start =
            start.ok_or_else(|| fault(Cause::Invalid(format!("level {id} has no start"))))?;
        Ok(Self { title: source.name.clone(), ..Self::new(vec![level], start).map_err(fault)? })
    }
}

fn cell_for(tile: Tile, game: &Game, level: &mut Level) -> Cell {
    match tile {
        Tile::Wall(code) => {
            Cell::Wall(level.number_wall(&game.wall_name(WallId::Code(code))).unwrap_or(0))
        }
        Tile::Door { east_west, lock } => Cell::Door(Door {
            parts: true,
            button: true,
            lock: match lock {
                Lock::Key(key) => Item::KEYS.get(usize::from(key)).copied(),
                _ => None,
            },
            ..Door::new(DoorStyle::Wolfenstein(lock), !east_west)
        }),
        _ => Cell::Floor,
    }
}

/// An elevator's switch is on its east and west faces, which are the dark ones.
fn fit_switch(level: &mut Level, pos: Pos, game: &Game) {
    let faces: Vec<_> = level.open_sides(pos).filter(|side| !side.is_north_south()).collect();
    for face in faces {
        let art = format!("{}-dark", game.wall_name(WallId::ELEVATOR_SWITCH));
        let art = level.number_wall(&art).unwrap_or(0);
        level.set_cell(pos, Cell::Wall(art));
        let switch = Sensor::new(Trigger::Touch, Effect::Send(Signal::Set), Target::Ending);
        level.fixture_mut((pos, Some(face))).sensors.push(switch);
    }
}

fn place_object(level: &mut Level, pos: Pos, name: &str, blocks: bool) {
    match PICKUPS.iter().find(|pickup| pickup.0 == name) {
        Some(&(_, item)) => level.fixture_mut((pos, None)).scatter(item),
        None if name == "spear" => level.set_cell(pos, Cell::Exit),
        None => {
            let name = name.to_owned();
            level.fixture_mut((pos, None)).ornament = Some(Ornament::Prop { name, blocks });
        }
    }
}

fn creature(thing: Thing) -> Option<Creature> {
    let (enemy, creature) = match thing {
        Thing::Troop { enemy, facing: way, from: Difficulty::Easiest, .. } => {
            let is_tough = matches!(enemy, Enemy::Trooper | Enemy::Mutant);
            let kind = if is_tough { CreatureKind::Stoker } else { CreatureKind::Mite };
            (enemy, Creature::new(kind, facing(way)))
        }
        Thing::Boss(enemy @ (Enemy::Decoy | Enemy::Spectre)) => {
            (enemy, Creature::new(CreatureKind::Moth, Facing::South))
        }
        // Most bosses hold the key to the way out.
        Thing::Boss(enemy) => {
            let boss = Creature::new(CreatureKind::Governor, Facing::South);
            (enemy, Creature { carries: vec![Item::GoldKey], ..boss })
        }
        _ => return None,
    };
    Some(Creature { guise: Some(enemy), ..creature })
}

fn facing(way: Compass) -> Facing {
    match way {
        Compass::North => Facing::North,
        Compass::West => Facing::West,
        Compass::South => Facing::South,
        _ => Facing::East,
    }
}
