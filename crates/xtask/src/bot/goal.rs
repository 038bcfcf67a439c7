//! Choosing where to go.

use std::collections::{HashMap, HashSet};

use aardwolf_data::{Compass, Enemy, Game, LevelId, Tile, WallId};
use aardwolf_sim::{Class, Mark, Pickup, Status, TilePos, Traits, Weapon, World};
use strum::VariantArray;

use super::route::{Arrival, Route, Survey};

/// Farther than any walk.
const ANYWHERE: u32 = 10_000;

/// What the bot knows of a floor before it starts.
pub struct Briefing {
    /// Where to stand to throw each switch, which way to face, and whether it is the secret exit.
    switches: Vec<(TilePos, Compass, bool)>,
    enemies: HashMap<Enemy, Traits>,
}

impl Briefing {
    /// The game must have the level.
    pub fn new(game: &Game, level: LevelId) -> Self {
        let map = &game.levels[&level].map;
        let is_switch = |code| u8::try_from(code).map(WallId::Code) == Ok(WallId::ELEVATOR_SWITCH);
        let mut switches = Vec::new();
        for (y, row) in (0..).zip(map.tiles().chunks(map.width())) {
            for (x, &[west, east]) in (0..).zip(row.array_windows()) {
                for (x, floor, wall, facing) in
                    [(x, west, east, Compass::East), (x + 1, east, west, Compass::West)]
                {
                    if is_switch(wall) {
                        switches.push((TilePos::new(x, y), facing, floor == Tile::FIRST_AREA));
                    }
                }
            }
        }
        let enemies = Enemy::VARIANTS.iter().map(|&enemy| (enemy, Traits::of(game, enemy)));
        Self { switches, enemies: enemies.collect() }
    }
}

/// The route to supplies that are worth a detour, or else to whatever brings the end nearer.
pub fn choose(
    world: &World,
    briefing: &Briefing,
    survey: &Survey,
    given_up: &HashSet<TilePos>,
    greed: u32,
) -> Route {
    let status = world.status();
    let pickups = || {
        let items = world.items().filter(|item| !given_up.contains(&item.tile));
        items.filter_map(|item| Some((item.tile, item.pickup?)))
    };
    let is_needed = |pickup| matches!(pickup, Pickup::Key(key) if !status.has_key(key));
    let switches = |secret: bool| {
        let switches = briefing.switches.iter().filter(move |switch| switch.2 == secret);
        switches.map(|&(tile, facing, _)| (tile, Arrival::Operate(facing)))
    };

    let supplies = pickups().filter(|&(tile, pickup)| {
        survey.cost(tile).is_some_and(|cost| cost <= detour(pickup, status) * greed / 100)
    });
    let exit_tiles = survey.reached().filter(|&tile| world.marks().get(tile) == Mark::Exit);
    let exits = exit_tiles.map(|tile| (tile, Arrival::Stand)).chain(switches(false));
    let keys = pickups().filter(|&(_, pickup)| is_needed(pickup) || pickup == Pickup::Spear);
    let bosses = world.actors().filter(|actor| {
        let Class::Enemy(enemy) = actor.class else { return false };
        let Traits { wins, drop, .. } = &briefing.enemies[&enemy];
        actor.shootable && (*wins || drop.and_then(|drop| drop.pickup).is_some_and(is_needed))
    });

    let take = |(tile, _)| (tile, Arrival::Take);
    (survey.nearest(supplies.map(take)))
        .or_else(|| survey.nearest(keys.map(take)))
        .or_else(|| survey.nearest(exits))
        .or_else(|| survey.nearest(bosses.map(|boss| (boss.position.tile(), Arrival::Stand))))
        .or_else(|| survey.nearest(switches(true)))
        .unwrap_or_default()
}

/// How many tiles it is worth walking for something.
fn detour(pickup: Pickup, status: &Status) -> u32 {
    let better = |weapon| if status.best_weapon < weapon { 45 } else { 3 };
    match pickup {
        _ if !pickup.is_wanted(status) => 0,
        Pickup::DogFood | Pickup::Gore if status.health > 30 => 3,
        Pickup::DogFood | Pickup::Gore | Pickup::Meal | Pickup::FirstAid => match status.health {
            ..35 => 90,
            35..60 => 30,
            60..85 => 10,
            _ => 0,
        },
        Pickup::Clip | Pickup::DroppedClip | Pickup::AmmoBox => match status.ammo {
            0 => ANYWHERE,
            1..12 => 40,
            12..50 => 14,
            50..92 => 7,
            _ => 0,
        },
        Pickup::MachineGun => better(Weapon::MachineGun),
        Pickup::ChainGun => better(Weapon::ChainGun),
        Pickup::ExtraLife => 20,
        Pickup::Cross | Pickup::Chalice | Pickup::Chest | Pickup::Crown => 5,
        Pickup::Key(_) | Pickup::Spear => 0,
    }
}
