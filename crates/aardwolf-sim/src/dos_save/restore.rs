//! Laying a DOS save over its level, freshly set up.

use std::collections::BTreeMap;

use aardwolf_data::{Cause, Compass, Difficulty, Enemy, Game, LevelId};

use super::{
    layout::{ActorRecord, Dump, GameState, ItemRecord, SIDE},
    steps::{STEP_BYTES, pose_at},
};
use crate::{
    Angle, Cell, Class, Count, Counts, Item, Mark, Motion, Pickup, Point, Pushwall, Rules, Run,
    Start, Status, Tics, TilePos, Weapon, World,
    actor::{Actor, Marking, Pose, Roster, Sequence},
    area::Area,
    occupancy::Occupant,
    player::{Attack, Victory},
    run::Rating,
    view::Pass,
};

const SHOOTABLE: u8 = 1;
const PICKUP: u8 = 2;
const NEVER_MARKS: u8 = 4;
const ALERTED: u8 = 16;
const MAY_REVERSE: u8 = 32;
const AMBUSHER: u8 = 64;
const MARKS_WEAKLY: u8 = 128;

pub(super) fn run(dump: &Dump, game: &Game, rules: Rules) -> Result<Run, Cause> {
    let damaged = |part: &str| Cause::invalid(format!("the save is damaged: impossible {part}"));
    let state = &dump.game;
    let first_level = state.episode.saturating_mul(LevelId::PER_EPISODE);
    let level = LevelId(first_level.saturating_add(state.floor));
    let difficulty =
        Difficulty::from_repr(byte(state.difficulty)).ok_or_else(|| damaged("difficulty"))?;
    let mut world =
        World::new(game, Start { level, difficulty, rules, seed: 0 }).map_err(|_| {
            Cause::invalid(format!("it is on level {level}, which {} lacks", game.name))
        })?;
    let mut doors = world.doors.iter().enumerate();
    if (world.walls.width(), world.walls.height()) != (SIDE, SIDE)
        || !doors
            .all(|(n, door)| dump.doors.get(n).is_some_and(|saved| tile(saved.tile) == door.tile))
    {
        let fault = format!("it was made on another map than level {level} of {}", game.name);
        return Err(Cause::invalid(fault));
    }

    world.restore_state(state).ok_or_else(|| damaged("status"))?;
    world.restore_walls(dump);
    world.restore_actors(dump).ok_or_else(|| damaged("actors"))?;
    world.restore_items(&dump.items);
    world.restore_doors(dump).ok_or_else(|| damaged("doors"))?;
    if let Some(part) = world.unsound_part() {
        return Err(damaged(part));
    }
    world.view_pass(Pass::Preview);

    let mut run = Run::from(world);
    run.entry_score = state.entry_score;
    for (floor, kept) in (0..).zip(&dump.ratings).filter(|(_, kept)| kept.seconds > 0) {
        let rating = Rating { seconds: kept.seconds as u16, percents: kept.percents };
        run.ratings.insert(LevelId(first_level.saturating_add(floor)), rating);
    }
    Ok(run)
}

/// A number too large for a byte stays too large for what it counts.
fn byte(word: u16) -> u8 {
    word.try_into().unwrap_or(u8::MAX)
}

fn tile<T: Into<i32>>([x, y]: [T; 2]) -> TilePos {
    TilePos::new(x.into(), y.into())
}

fn point([x, y]: [i32; 2]) -> Point {
    Point { x, y }
}

fn grid_index(tile: TilePos) -> usize {
    tile.x as usize * SIDE + tile.y as usize
}

impl World {
    fn restore_state(&mut self, state: &GameState) -> Option<()> {
        let [best, held, chosen] = state.weapons.map(|weapon| Weapon::from_repr(byte(weapon)));
        self.status = Status {
            // These three are the ones that players edit.
            health: byte(state.health).min(Status::MOST_HEALTH),
            ammo: byte(state.ammo).min(Status::MOST_AMMO),
            lives: byte(state.lives).min(Status::MOST_LIVES),
            score: state.score,
            keys: byte(state.keys),
            weapon: held?,
            chosen_weapon: chosen?,
            best_weapon: best?,
            next_life: state.next_life,
            attack: Attack {
                stage: byte(state.attack_stage),
                tics_left: state.attack_tics,
                pose: byte(state.attack_pose),
            },
            glance: byte(state.glance),
        };
        let count =
            |n: usize| Count { found: state.found[n].into(), total: state.totals[n].into() };
        self.counts = Counts { secrets: count(0), treasure: count(1), kills: count(2) };
        self.time = Tics(state.time);
        self.kill_spot = Some(point(state.kill_spot)).filter(|&spot| spot != Point::default());
        self.victory = (state.victory != 0).then_some(Victory::Run { since: self.time });
        self.player.attacking = state.attack_pose != 0;
        Some(())
    }

    fn restore_walls(&mut self, dump: &Dump) {
        let mut vacated = Vec::new();
        for tile in self.walls.tiles() {
            let cell = Cell::from_byte(dump.walls[grid_index(tile)]);
            if cell != self.walls.get(tile) {
                // The file does not say which secrets are spent, nor the area of the floor under them.
                if self.marks.get(tile) == Mark::Pushwall {
                    self.marks.set(tile, Mark::Nothing);
                    vacated.push(tile);
                }
                self.walls.set(tile, cell);
            }
        }
        for tile in vacated {
            if let Some(floor) = self.floor_beside(tile) {
                self.ground.set(tile, floor);
            }
        }
        let saved = &dump.pushwall;
        if saved.progress != 0 {
            let direction =
                Compass::from_eighths(Compass::North as usize + 6 * usize::from(saved.direction));
            let (offset, progress) = (byte(saved.offset), saved.progress);
            self.pushwall = Pushwall { tile: tile(saved.tile), direction, offset, progress };
        }
    }

    fn restore_actors(&mut self, dump: &Dump) -> Option<()> {
        let player = &dump.player;
        self.put_player(point(player.position));
        self.face_toward(Angle::new(player.angle.into()));
        self.player.sight_point = self.player.position;
        let idle_step = player.step.wrapping_sub(STEP_BYTES * u16::from(self.player.attacking));

        self.actors = Roster::default();
        let mut slots = BTreeMap::new();
        let mut address = player.next;
        for record in &dump.actors {
            let pose = pose_at(record.step.wrapping_sub(idle_step), self.family)?;
            slots.insert(address, self.actors.add(actor(record, pose)?)?);
            address = record.next;
        }
        for tile in self.occupants.tiles() {
            let word = dump.occupants[grid_index(tile)];
            let claim =
                || slots.get(&word).map_or(Occupant::Nothing, |&slot| Occupant::Actor(slot));
            let fixed = u8::try_from(word).map(|byte| Cell::from_byte(byte).into());
            self.occupants.set(tile, fixed.unwrap_or_else(|_| claim()));
        }
        Some(())
    }

    /// Where the table ends is stored as an address, which differs by executable. So an entry past
    /// the level's own is told from an earlier level's leftovers by lying under a corpse.
    fn restore_items(&mut self, records: &[ItemRecord]) {
        let is_under_corpse = |item: &Item| {
            let mut corpses =
                self.actors.iter().filter(|actor| actor.pose.sequence == Sequence::Die);
            item.pickup.is_some() && corpses.any(|corpse| corpse.tile == item.tile)
        };
        let (own, later) = records.split_at(self.items.len().min(records.len()));
        let dropped = later.iter().filter_map(item).filter(is_under_corpse);
        self.items = own.iter().map(item).chain(dropped.map(Some)).collect();
    }

    fn restore_doors(&mut self, dump: &Dump) -> Option<()> {
        self.areas.connect_from(self.player.area);
        for (number, saved) in dump.doors.iter().enumerate().take(self.doors.len()) {
            let mut door = self.doors[number];
            door.motion = Motion::from_repr(byte(saved.motion))?;
            (door.opening, door.waited) = (dump.openings[number], saved.waited);
            self.doors[number] = door;
            if door.opening > 0 {
                self.link_areas(&door, 1);
            }
        }
        Some(())
    }
}

fn actor(record: &ActorRecord, pose: Pose) -> Option<Actor> {
    let has = |flag: u8| record.flags & flag != 0;
    let borrows_steps = |class| matches!(class, Class::Inert | Class::Enemy(Enemy::Dog));
    Some(Actor {
        class: Class::from_number(record.class)
            .filter(|&class| class == pose.class || borrows_steps(class))?,
        timer: record.timer,
        area: Area(record.area),
        direction: (record.direction < 8).then(|| Compass::from_eighths(record.direction.into())),
        remaining: record.remaining,
        speed: record.speed,
        course: Angle::new(record.angle.into()),
        hit_points: record.hit_points,
        reaction: record.reaction,
        counter: byte(record.counter),
        marking: match (has(NEVER_MARKS), has(MARKS_WEAKLY)) {
            (true, _) => Marking::Never,
            (_, true) => Marking::Weak,
            _ => Marking::Firm,
        },
        awake: record.awake != 0,
        shootable: has(SHOOTABLE),
        alerted: has(ALERTED),
        ambusher: has(AMBUSHER),
        may_reverse: has(MAY_REVERSE),
        ..Actor::new(pose, point(record.position), tile(record.tile))
    })
}

fn item(record: &ItemRecord) -> Option<Item> {
    use Pickup::*;
    #[rustfmt::skip]
    const FROM_KIND_2: [Pickup; 19] = [
        Gore, DogFood, FirstAid, Key(0), Key(1), Key(2), Key(3), Cross, Chalice, Chest, Crown,
        Clip, DroppedClip, MachineGun, ChainGun, Meal, ExtraLife, AmmoBox, Spear,
    ];
    let pickup = FROM_KIND_2.get(usize::from(record.kind.wrapping_sub(2))).copied();
    Some(Item {
        tile: tile(record.tile),
        sprite: record.sprite.try_into().ok()?,
        pickup: pickup.filter(|_| record.flags & PICKUP != 0),
    })
}
