//! Turns a plan's verbs and conditions into sensors.

use super::{
    entry::{Fitting, Wire},
    furnish::face_of,
    plan::{Budget, Plan, Spot},
    words::{Label, Parsed},
};
use crate::{
    Cell, Facing, Level, Ornament,
    model::{Effect, Sensor, Signal, Site, Target, Trigger},
};

pub(super) fn wire(level: &mut Level, plan: &Plan, budget: &mut Budget) -> Parsed<()> {
    for spot in &plan.spots {
        for (site, fitting) in fittings(level, spot)? {
            let mut sensors = Vec::new();
            if let Some(Ornament::Lock(item)) = fitting.fixture.ornament {
                // This takes the key and throws the lock, which the lock's wires then notice.
                let lock =
                    Sensor::new(Trigger::Lock(item), Effect::Send(Signal::Set), Target::NOWHERE);
                sensors.push(Sensor { once: true, ..lock });
            }
            for &Wire { effect, invert, target: label, delay, once } in &fitting.wires {
                let trigger = trigger(fitting, effect, label)?;
                for other in plan.all(label)? {
                    budget.spend(Budget::ENTRY, label.at)?;
                    let sensor = Sensor::new(trigger, effect, target(level, other, label)?);
                    sensors.push(Sensor { invert, delay, once, ..sensor });
                }
            }
            if !sensors.is_empty() {
                level.fixture_mut(site).sensors.extend(sensors);
            }
        }
        add_gate(level, plan, spot)?;
    }
    Ok(())
}

fn fittings<'a>(level: &Level, spot: &'a Spot) -> Parsed<Vec<(Site, &'a Fitting)>> {
    let floor = spot.entry.floor.is_plate.then_some(Ok(((spot.pos, None), &spot.entry.floor)));
    let on_face = |fitting| Ok(((spot.pos, Some(face_of(level, spot, fitting)?)), fitting));
    floor
        .into_iter()
        .chain(spot.entry.faces.iter().filter(|it| !it.goes_anywhere()).map(on_face))
        .collect()
}

/// The condition that holds while a fitting is on, if it can be.
fn state(fitting: &Fitting) -> Option<Trigger> {
    match fitting.fixture.ornament {
        _ if fitting.is_plate && fitting.wants.is_none() => Some(Trigger::Weight),
        _ if fitting.is_plate => Some(Trigger::Item(fitting.wants)),
        Some(Ornament::Alcove | Ornament::Sconce) => Some(Trigger::Item(fitting.wants)),
        Some(Ornament::Lever | Ornament::Button | Ornament::LooseBrick | Ornament::Lock(_)) => {
            Some(Trigger::Thrown)
        }
        _ => None,
    }
}

/// Switches act at every touch, unless they hold. All else acts when its state changes.
fn trigger(fitting: &Fitting, effect: Effect, label: Label) -> Parsed<Trigger> {
    let is_lock = matches!(fitting.fixture.ornament, Some(Ornament::Lock(_)));
    match (state(fitting), effect) {
        (None | Some(Trigger::Thrown), Effect::Send(_)) if !is_lock => Ok(Trigger::Touch),
        (Some(trigger), _) => Ok(trigger),
        (None, _) => Err(label.at.fault("only a switch, lock, alcove, sconce or plate can hold")),
    }
}

fn target(level: &Level, spot: &Spot, label: Label) -> Parsed<Target> {
    let inscription = spot.entry.faces.iter().find(|fitting| fitting.fixture.text.is_some());
    match (level.cell(spot.pos), inscription) {
        (Cell::Door(_) | Cell::Pit(_) | Cell::Teleporter(_) | Cell::TrickWall(_), _) => {
            Ok(Target::Cell(spot.pos))
        }
        (_, Some(fitting)) => Ok(Target::Face(spot.pos, face_of(level, spot, fitting)?)),
        _ if spot.entry.floor.fixture.text.is_some() => Ok(Target::Cell(spot.pos)),
        _ => Err(label.at.fault(format!("`{}` has nothing that opens or shuts", label.glyph))),
    }
}

/// Gives a cell with a `when` its gate, and feeds each input of that from one fitting.
fn add_gate(level: &mut Level, plan: &Plan, spot: &Spot) -> Parsed<()> {
    let mut wanted = 0;
    for (&(label, on), input) in spot.entry.when.iter().zip(Facing::ALL) {
        let fittings = fittings(level, plan.only(label)?)?;
        let source = fittings.into_iter().find_map(|(site, fitting)| Some((site, state(fitting)?)));
        let stateless =
            || label.at.fault(format!("`{}` is no switch, lock, alcove or plate", label.glyph));
        let (site, trigger) = source.ok_or_else(stateless)?;
        let feed = Sensor::new(trigger, Effect::Hold, Target::Face(spot.pos, input));
        level.fixture_mut(site).sensors.push(feed);
        wanted |= u8::from(on) << input as u8;
    }
    if !spot.entry.when.is_empty() {
        let gate =
            Sensor::new(Trigger::Gate { inputs: 0, wanted }, Effect::Hold, Target::Cell(spot.pos));
        level
            .fixture_mut((spot.pos, None))
            .sensors
            .push(Sensor { once: spot.entry.when_once, ..gate });
    }
    Ok(())
}
