//! Whether a level can be begun, finished, and finished with a full tally.

use std::collections::BTreeSet;

use aardwolf_data::{Compass, Thing, Tile, WallId};
use aardwolf_sim::Pickup;

use super::{
    finding::{Fault, Kind},
    reach::Reach,
    survey::Survey,
};

pub fn faults(survey: &Survey) -> Vec<Fault> {
    let is_start = |&cell: &usize| matches!(survey.thing(cell), Some(Thing::Start(_)));
    let starts: Vec<_> = survey.cells().filter(is_start).collect();
    let Some((&start, unused)) = starts.split_last() else {
        return vec![Kind::Start.error(None, "there is no start")];
    };
    if !survey.map.tile(start).is_floor() {
        return vec![Kind::Start.error(start, "the start is inside a wall or door")];
    }
    let reach = Reach::from(survey, start);
    let spare = |&cell| Kind::Start.warning(cell, "only the last of several starts is used");
    let mut faults: Vec<_> = unused.iter().map(spare).collect();
    faults.extend(leak(survey, &reach));
    faults.extend(exits(survey, &reach));
    faults.extend(keys(survey, &reach));
    faults.extend(tally(survey, &reach));
    faults
}

fn leak(survey: &Survey, reach: &Reach) -> Option<Fault> {
    let on_edge = |&cell: &usize| reach.cells[cell] && survey.map.neighbours(cell).count() < 4;
    let cell = survey.cells().find(on_edge)?;
    Some(Kind::Leak.error(cell, "the player can walk to the edge of the map, where no wall is"))
}

/// A switch works only from the east or west, and not when it is a secret or a door's frame.
fn switch_sides(survey: &Survey, cell: usize) -> impl Iterator<Item = usize> {
    let map = survey.map;
    let is_switch =
        matches!(map.tile(cell), Tile::Wall(code) if WallId::Code(code) == WallId::ELEVATOR_SWITCH);
    let framed_by = |door| {
        survey
            .door_ways(door)
            .is_some_and(|(_, frame)| frame.iter().any(|&it| map.beside(door, it) == Some(cell)))
    };
    let works = is_switch && !survey.is_secret(cell) && !map.neighbours(cell).any(framed_by);
    let sides = [Compass::West, Compass::East].into_iter().filter(move |_| works);
    sides.filter_map(move |way| map.beside(cell, way)).filter(|&side| !survey.is_wall(side))
}

fn exits(survey: &Survey, reach: &Reach) -> Vec<Fault> {
    let wins = |&cell: &usize| {
        survey.thing(cell) == Some(Thing::Exit)
            || survey.pickup(cell) == Some(Pickup::Spear)
            || survey.enemy(cell).is_some_and(|(_, traits)| traits.wins)
    };
    let elevators: BTreeSet<_> =
        survey.cells().flat_map(|cell| switch_sides(survey, cell)).collect();
    let exits: Vec<_> = survey.cells().filter(wins).chain(elevators.iter().copied()).collect();
    if !exits.iter().any(|&cell| reach.cells[cell]) {
        return vec![match exits.first() {
            Some(&cell) => Kind::Exit.error(cell, "no exit can be reached"),
            None => Kind::Exit.error(
                None,
                "there is no exit: no elevator switch with floor to its east or west, exit tile \
                 or last boss",
            ),
        }];
    }
    let secret = elevators.into_iter().filter(|&cell| survey.map.tile(cell) == Tile::Floor(0));
    let cut_off = secret.filter(|&cell| !reach.cells[cell]);
    cut_off.map(|cell| Kind::Exit.warning(cell, "this secret exit cannot be reached")).collect()
}

fn keys(survey: &Survey, reach: &Reach) -> Vec<Fault> {
    let name = |key: u8| ["gold", "silver", "third", "fourth"][usize::from(key % 4)];
    let places = |key| survey.cells().filter(move |&it| survey.prize(it) == Some(Pickup::Key(key)));
    let mut faults = Vec::new();
    for key in 0..4 {
        let (door, name) = (reach.locked.get(&key).and_then(|doors| doors.first()), name(key));
        for cell in places(key).filter(|&cell| !reach.cells[cell]) {
            let message = format!("this {name} key cannot be reached");
            faults.push(match door {
                Some(_) => Kind::Key.error(cell, message + ", and a door needs it"),
                None => Kind::Key.warning(cell, message),
            });
        }
        // A door that never opens may be meant as scenery.
        if let Some(&door) = door.filter(|_| places(key).next().is_none()) {
            let message = format!("this door needs the {name} key, which is not in the level");
            faults.push(Kind::Key.warning(door, message));
        }
    }
    faults
}

fn tally(survey: &Survey, reach: &Reach) -> Vec<Fault> {
    let in_range = reach.within_range(survey);
    let fault = |cell: usize| {
        if survey.is_secret(cell) && !reach.pushed.contains(&cell) {
            let why = match survey.map.neighbours(cell).any(|side| reach.cells[side]) {
                _ if !survey.is_wall(cell) => {
                    "no wall stands or comes to rest on this pushwall mark"
                }
                true => "this pushwall has no room to move",
                false => "this pushwall cannot be reached",
            };
            return Some((Kind::Secrets, why.to_owned()));
        }
        if let Some((enemy, traits)) = survey.enemy(cell) {
            let name: &str = enemy.into();
            if !traits.can_die {
                return Some((Kind::Kills, format!("this {name} counts but cannot be killed")));
            }
            return (!in_range[cell]).then(|| (Kind::Kills, format!("this {name} is walled in")));
        }
        let lost = survey.pickup(cell).is_some_and(Pickup::is_treasure) && !reach.cells[cell];
        lost.then(|| (Kind::Treasure, "this treasure is out of reach".to_owned()))
    };
    let faults = survey.cells().filter_map(|cell| Some((cell, fault(cell)?)));
    faults
        .map(|(cell, (kind, why))| {
            kind.warning(cell, format!("{why}, so {kind} cannot reach 100%"))
        })
        .collect()
}
