//! Doors, areas, patrols and codes that will not do what they seem to.

use std::collections::BTreeSet;

use aardwolf_data::{Thing, Tile, dos};
use aardwolf_render::plan;

use super::{
    finding::{Fault, Kind},
    survey::Survey,
};

pub fn faults(survey: &Survey) -> Vec<Fault> {
    let (map, family) = (survey.map, survey.game.family);
    let doors =
        survey.cells().filter_map(|cell| Some(Kind::Door.warning(cell, door(survey, cell)?)));
    let mut faults: Vec<_> = doors.collect();
    faults.extend(map.rooms().iter().filter_map(|room| mixed_areas(survey, room)));
    faults.extend(survey.cells().filter_map(|cell| mover_in_ambush(survey, cell)));
    for patrol in plan::patrols(survey.game, map).into_iter().filter(|patrol| patrol.stops) {
        let (x, y) = map.position(patrol.cells[patrol.cells.len() - 1]);
        let name: &str = patrol.enemy.into();
        let message = format!("this {name}'s patrol is blocked at {x},{y}, and it stays there");
        faults.push(Kind::Patrol.warning(patrol.cells[0], message));
    }
    let mut seen = BTreeSet::new();
    let firsts = survey.cells().filter(|&cell| seen.insert(map.things()[cell]));
    faults.extend(firsts.filter_map(|cell| idle_code(survey, cell)));
    let passed = dos::limits_passed(map, family).into_iter();
    faults.extend(passed.map(|cause| Kind::DosLimit.warning(None, cause)));
    faults
}

fn door(survey: &Survey, cell: usize) -> Option<String> {
    let (passage, frame) = survey.door_ways(cell)?;
    let tile = |way| survey.map.beside(cell, way).map(|side| survey.map.tile(side));
    let name = <&str>::from;
    if let Some(way) = frame.into_iter().find(|&way| !matches!(tile(way), Some(Tile::Wall(_)))) {
        return Some(format!("this door has no wall to its {} to hold its frame", name(way)));
    }
    if let Some(way) = passage.into_iter().find(|&way| !tile(way).is_some_and(Tile::is_floor)) {
        return Some(format!("this door has no floor to its {}", name(way)));
    }
    (tile(passage[0]) == Some(Tile::Ambush))
        .then(|| format!("ambush floor to its {} makes this door invisible", name(passage[0])))
}

/// Area 0 only marks the secret exit, so it may lie in any room.
fn mixed_areas(survey: &Survey, room: &[usize]) -> Option<Fault> {
    let map = survey.map;
    if let Some(&cell) = room.iter().find(|&&cell| map.tile(cell) == Tile::Unzoned) {
        let message = format!("floor code {} is in no area", map.tiles()[cell]);
        return Some(Kind::Area.warning(cell, message));
    }
    let mut areas = room.iter().filter_map(|&cell| match map.tile(cell) {
        Tile::Floor(area @ 1..) => Some((cell, area)),
        _ => None,
    });
    let (_, first) = areas.next()?;
    let (cell, other) = areas.find(|&(_, area)| area != first)?;
    let message = format!(
        "areas {first} and {other} meet with no door between them, so enemies in one may ignore a \
         player in the other"
    );
    Some(Kind::Area.warning(cell, message))
}

fn mover_in_ambush(survey: &Survey, cell: usize) -> Option<Fault> {
    let stands = matches!(survey.thing(cell)?, Thing::Troop { patrols: false, .. });
    let name: &str = survey.enemy(cell)?.0.into();
    let message =
        || format!("ambush floor is for those who stand, and leaves this {name} in no area");
    (survey.map.tile(cell) == Tile::Ambush && !stands).then(|| Kind::Area.warning(cell, message()))
}

fn idle_code(survey: &Survey, cell: usize) -> Option<Fault> {
    let code = survey.map.things()[cell];
    let why = match survey.thing(cell) {
        None if code != 0 => "means nothing",
        Some(Thing::Object(_)) if survey.object(cell).is_none() => "is Spear of Destiny's",
        Some(Thing::Troop { .. }) if survey.enemy(cell).is_none() => {
            "is a standing dog, which the game cannot place"
        }
        _ => return None,
    };
    Some(Kind::Code.warning(cell, format!("thing code {code} {why}")))
}
