//! What one character of a map stands for.

use super::words::{At, Label};
use crate::{Cell, Creature, Facing, Fixture, Item, Ornament, model::Effect};

/// The meanings that characters have until a legend gives them others.
pub(super) const BUILT_IN: [(char, &str); 13] = [
    ('#', "wall"),
    ('.', "floor"),
    ('@', "start"),
    ('+', "door wood button"),
    ('=', "door portcullis button"),
    ('<', "stairs up"),
    ('>', "stairs down"),
    ('^', "pit"),
    ('%', "secret"),
    ('~', "fountain"),
    ('$', "coins"),
    ('!', "tonic"),
    ('*', "exit"),
];

/// A legend entry, read but not yet placed.
#[derive(Clone, Default)]
pub(super) struct Entry {
    /// The cell, with its direction and destination still to be worked out.
    pub cell: Option<Cell>,
    /// The name of a wall's own art.
    pub wall_art: Option<String>,
    /// A teleporter's destination, and the level of that if it is another.
    pub leads_to: Option<(Label, Option<u8>)>,
    /// The cells whose state opens this one, and whether each must be on.
    pub when: Vec<(Label, bool)>,
    /// Whether it stays open after the first time that they agree.
    pub when_once: bool,
    /// Whether the party starts here.
    pub start: bool,
    pub creature: Option<Creature>,
    /// Where the party or the creature looks.
    pub facing: Option<Facing>,
    pub floor: Fitting,
    pub faces: Vec<Fitting>,
    /// The length of its text, as a measure of what placing it costs.
    pub weight: usize,
}

/// A fixture and its wiring.
#[derive(Clone, Default)]
pub(super) struct Fitting {
    pub fixture: Fixture,
    /// The side of the wall, where it has several to choose from.
    pub face: Option<Facing>,
    /// Whether it is a plate, seen or not.
    pub is_plate: bool,
    /// The only item that an alcove or plate notices.
    pub wants: Option<Item>,
    pub wires: Vec<Wire>,
    pub at: At,
}

/// One thing that a fitting does.
#[derive(Clone, Copy)]
pub(super) struct Wire {
    pub effect: Effect,
    pub invert: bool,
    pub target: Label,
    pub delay: u8,
    pub once: bool,
}

impl Entry {
    /// The cell that it names, or else the one that its fittings need.
    pub fn cell(&self) -> Cell {
        self.cell.unwrap_or(if self.faces.is_empty() { Cell::Floor } else { Cell::Wall(0) })
    }
}

impl Fitting {
    /// Whether it is mere decoration with no side given, which then goes on every free side.
    pub fn goes_anywhere(&self) -> bool {
        let is_decor = matches!(self.fixture.ornament, Some(Ornament::Decor(_)));
        is_decor && self.face.is_none() && self.wires.is_empty()
    }

    pub fn showing(ornament: Option<Ornament>, at: At) -> Self {
        Self { fixture: Fixture { ornament, ..Fixture::default() }, at, ..Self::default() }
    }
}
