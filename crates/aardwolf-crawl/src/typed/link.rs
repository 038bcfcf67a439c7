//! Joins stairs, pits and teleporters to where they lead.

use super::{
    plan::{Budget, Plan, Spot},
    words::Parsed,
};
use crate::{Cell, Level, Place, Pos};

pub(super) fn link(levels: &mut [Level], plans: &[Plan], budget: &mut Budget) -> Parsed<()> {
    let flights = |plan: &Plan, up: bool| -> Vec<Pos> {
        let is_flight =
            |spot: &&Spot| matches!(spot.entry.cell, Some(Cell::Stairs(s)) if s.up == up);
        plan.spots.iter().filter(is_flight).map(|spot| spot.pos).collect()
    };
    for (number, plan) in plans.iter().enumerate() {
        let above = number.checked_sub(1).map(|level| (level, flights(&plans[level], false)));
        let below = plans.get(number + 1).map(|plan| (number + 1, flights(plan, true)));
        let place = |level: usize, pos| Place { level: level as u8, pos };
        for &Spot { pos, at, ref entry } in &plan.spots {
            let mut cell = levels[number].cell(pos);
            match &mut cell {
                // Stairs off the top or bottom of the dungeon are scenery.
                Cell::Stairs(stairs) => {
                    let Some((level, ends)) = (if stairs.up { &above } else { &below }) else {
                        continue;
                    };
                    budget.spend(ends.len(), at)?;
                    let wanted =
                        if stairs.up { "down on the level above" } else { "up on the next level" };
                    let unmet = || at.fault(format!("these stairs need stairs {wanted}"));
                    let end = ends.iter().min_by_key(|end| end.distance(pos)).ok_or_else(unmet)?;
                    stairs.to = Some(place(*level, *end));
                }
                Cell::Pit(pit) if !pit.imaginary => match levels.get(number + 1) {
                    Some(level) if level.blocks(pos) => {
                        let Pos { x, y } = pos;
                        return Err(
                            at.fault(format!("this pit needs floor at {x},{y} on the next level"))
                        );
                    }
                    level => pit.to = level.map(|_| place(number + 1, pos)),
                },
                Cell::Teleporter(field) => {
                    field.to = place(number, pos);
                    if let Some((label, on)) = entry.leads_to {
                        let level = on.map_or(number, |on| usize::from(on).wrapping_sub(1));
                        let absent =
                            || label.at.fault(format!("levels run from 1 to {}", plans.len()));
                        let end = plans.get(level).ok_or_else(absent)?.only(label)?.pos;
                        if levels[level].blocks(end) {
                            return Err(label
                                .at
                                .fault(format!("nobody can stand on `{}`", label.glyph)));
                        }
                        field.to = place(level, end);
                    }
                }
                _ => {}
            }
            levels[number].set_cell(pos, cell);
        }
    }
    Ok(())
}
