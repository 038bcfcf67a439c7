//! Sensor records.

use super::{
    fields::{bits, facing_at, flag, pos_at},
    things::key_of_icon,
};
use crate::{
    Cell, Facing, Level,
    model::{Effect, Sensor, Signal, Target, Trigger},
};

/// What becomes of a sensor record.
pub(super) enum Reading {
    Sensor(Sensor),
    /// It asks for an item that we lack, so it asks for less.
    Eased(Sensor),
    /// It does nothing but show its ornament.
    Inert,
    /// What such records are called.
    LeftOut(&'static str),
}

/// `words` are those after the link. The level's cells must be there already.
pub(super) fn read(words: &[u16], on_wall: bool, level: &Level) -> Reading {
    let (kind, data, flags, aim) = (bits(words[0], 0, 7), words[0] >> 7, words[1], words[2]);
    let effects = [Signal::Set, Signal::Clear, Signal::Toggle].map(Effect::Send);
    let effect = effects.get(usize::from(bits(flags, 3, 2))).copied().unwrap_or(Effect::Hold);
    let key = key_of_icon(data);
    let is_local = flag(flags, 11);
    let (trigger, names_item) = match (on_wall, kind) {
        (_, 0) | (false, 9) => return Reading::Inert,
        (false, 6) => return Reading::LeftOut("creature generators"),
        (true, 7..=10 | 14 | 15) => return Reading::LeftOut("missile launchers"),
        (true, 127) => return Reading::LeftOut("champions"),
        (true, 18) => (Trigger::Counter(1), false),
        _ if is_local => return Reading::Inert,
        (false, 1) => (Trigger::Weight, false),
        (false, 2) => (Trigger::Walker, false),
        (false, 3) => (Trigger::Party((data > 0).then(|| Facing::West.turned(data as u8))), false),
        (false, 4) => (Trigger::Item(key), true),
        (false, 5) => (Trigger::Party(None), false),
        (false, 7) => (Trigger::Creature, false),
        (false, 8) => (key.map_or(Trigger::Party(None), Trigger::PartyCarrying), true),
        (true, 1) if effect == Effect::Hold => return Reading::Inert,
        (true, 1) => (Trigger::Touch, false),
        (true, 2) => (Trigger::TouchCarrying(None), false),
        (true, 3) => (key.map_or(Trigger::Touch, |key| Trigger::TouchCarrying(Some(key))), true),
        (true, 4 | 11 | 17) => (key.map_or(Trigger::Touch, Trigger::Lock), true),
        (true, 5) => (Trigger::Gate { inputs: data as u8 & 15, wanted: data as u8 >> 4 }, false),
        (true, 6) => (Trigger::Counter(data), false),
        _ => return Reading::LeftOut("other mechanisms"),
    };
    let pos = pos_at(aim, 6);
    let target = match level.cell(pos) {
        _ if kind == 18 => Target::Ending,
        Cell::Wall(_) => Target::Face(pos, facing_at(aim, 4)),
        _ => Target::Cell(pos),
    };
    let sensor = Sensor {
        once: flag(flags, 2) || kind == 17,
        invert: flag(flags, 5),
        delay: bits(flags, 7, 4) as u8,
        ..Sensor::new(trigger, effect, target)
    };
    if names_item && key.is_none() { Reading::Eased(sensor) } else { Reading::Sensor(sensor) }
}
