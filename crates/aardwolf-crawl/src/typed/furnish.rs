//! Makes a level's cells, fixtures and creatures from its plan.

use super::{
    entry::Fitting,
    plan::{Plan, Spot},
    words::Parsed,
};
use crate::{Cell, Creature, Facing, Fixture, Level};

pub(super) fn furnish(level: &mut Level, plan: &Plan) -> Parsed<()> {
    for Spot { pos, at, entry } in &plan.spots {
        let cell = match &entry.wall_art {
            Some(name) => {
                let too_many = || at.fault("a level may have at most 255 kinds of wall");
                Cell::Wall(level.number_wall(name).ok_or_else(too_many)?)
            }
            None => entry.cell(),
        };
        level.set_cell(*pos, cell);
    }
    // Directions depend on the neighbours, so they wait until every cell is there.
    for spot @ Spot { pos, entry, .. } in &plan.spots {
        orient(level, spot)?;
        if let Some(creature) = entry.creature.clone() {
            let facing = entry.facing.unwrap_or(level.outlook(*pos));
            level.creatures.insert(*pos, Creature { facing, ..creature });
        }
        if entry.floor.fixture != Fixture::default() {
            level.fixtures.insert((*pos, None), entry.floor.fixture.clone());
        }
        let (anywhere, placed): (Vec<_>, Vec<_>) =
            entry.faces.iter().partition(|it| it.goes_anywhere());
        for fitting in placed {
            let site = (*pos, Some(face_of(level, spot, fitting)?));
            if level.fixtures.insert(site, fitting.fixture.clone()).is_some() {
                return Err(fitting
                    .at
                    .fault("this side of the wall is taken; give another `facing`"));
            }
        }
        if let Some(decor) = anywhere.first() {
            for side in level.open_sides(*pos).collect::<Vec<_>>() {
                level.fixtures.entry((*pos, Some(side))).or_insert_with(|| decor.fixture.clone());
            }
        }
    }
    Ok(())
}

fn orient(level: &mut Level, &Spot { pos, at, .. }: &Spot) -> Parsed<()> {
    let is_flanked = |side: Facing| {
        let is_wall =
            |side| matches!(level.cell(pos.step(side)), Cell::Wall(_) | Cell::TrickWall(_));
        is_wall(side) && is_wall(side.reversed())
    };
    let mut cell = level.cell(pos);
    match &mut cell {
        Cell::Door(door) if is_flanked(Facing::East) || is_flanked(Facing::North) => {
            door.north_south = is_flanked(Facing::East);
        }
        Cell::Door(_) => return Err(at.fault("a door needs walls on two opposite sides")),
        Cell::Stairs(stairs) => {
            let sides = || level.open_sides(pos);
            stairs.exit =
                sides().find(|side| is_flanked(side.turned(1))).unwrap_or(level.outlook(pos));
        }
        _ => {}
    }
    level.set_cell(pos, cell);
    Ok(())
}

/// The side of its wall on which a fitting goes: the one given, or else the only one in view.
pub(super) fn face_of(level: &Level, spot: &Spot, fitting: &Fitting) -> Parsed<Facing> {
    let sides: Vec<_> = level.open_sides(spot.pos).collect();
    match (fitting.face, &sides[..]) {
        (Some(face), _) if sides.contains(&face) => Ok(face),
        (None, &[face]) => Ok(face),
        (None, &[first, second, ..]) => {
            let [first, second] = [first, second].map(<&str>::from);
            let advice = format!("say `facing {first}` or `facing {second}` in its legend entry");
            Err(spot.at.fault(format!("this wall is seen from several sides; {advice}")))
        }
        _ => Err(spot.at.fault("what is on this wall faces another wall, where nobody can see it")),
    }
}
