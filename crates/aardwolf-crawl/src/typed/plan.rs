//! One level's map with its legend: which entry stands in which cell.

use std::{collections::BTreeMap, rc::Rc};

use aardwolf_data::Cause;

use super::{
    entry::{BUILT_IN, Entry},
    legend::Grammar,
    outline::Section,
    words::{At, Label, Parsed, Word, fold},
};
use crate::Pos;

/// The meanings of characters.
#[derive(Clone, Default)]
pub(super) struct Legend(BTreeMap<char, Rc<Entry>>);

impl Legend {
    pub fn built_in(grammar: &Grammar) -> Parsed<Self> {
        let read =
            |&(glyph, text)| Ok((glyph, grammar.entry(Word { text, at: At::default() })?.into()));
        BUILT_IN.iter().map(read).collect::<Parsed<_>>().map(Self)
    }

    /// This legend with the entries of `section` laid over it.
    pub fn with(&self, section: &Section, grammar: &Grammar, budget: &mut Budget) -> Parsed<Self> {
        budget.spend(self.0.len(), section.at)?;
        let mut own = BTreeMap::new();
        for &(Label { glyph, at }, text) in &section.legend {
            budget.spend(Budget::ENTRY + text.text.len(), at)?;
            if own.insert(glyph, Rc::new(grammar.entry(text)?)).is_some() {
                let fault =
                    format!("`{glyph}` is given twice; capitals and small letters are the same");
                return Err(at.fault(fault));
            }
        }
        Ok(Self(self.0.clone().into_iter().chain(own).collect()))
    }
}

/// Bounds the work of reading, since a short legend can be multiplied by a large map.
pub(super) struct Budget(usize);

impl Budget {
    /// What a legend entry, or a fixture or wire in one cell, costs.
    pub const ENTRY: usize = 40;

    /// Enough for some twenty of the largest maps.
    pub fn new() -> Self {
        Self(10_000_000)
    }

    pub fn spend(&mut self, cost: usize, at: At) -> Parsed<()> {
        let spent =
            || Cause::TooLarge("the dungeon holds more cells and things than the limit".into());
        self.0 = self.0.checked_sub(cost).ok_or_else(|| at.blame(spent()))?;
        Ok(())
    }
}

/// A cell of a map.
pub(super) struct Spot {
    pub pos: Pos,
    pub at: At,
    pub entry: Rc<Entry>,
}

/// The cells of a map in reading order, and where each character stands.
pub(super) struct Plan {
    pub spots: Vec<Spot>,
    by_glyph: BTreeMap<char, Vec<usize>>,
}

impl Plan {
    pub fn new(section: &Section, legend: &Legend, budget: &mut Budget) -> Parsed<Self> {
        let mut plan = Self { spots: Vec::new(), by_glyph: BTreeMap::new() };
        for (row, y) in section.rows.iter().zip(0..) {
            for (glyph, x) in row.text.chars().zip(0..) {
                let at = At { column: row.at.column + x as usize, ..row.at };
                let unknown = || {
                    let glyph = glyph.escape_debug();
                    at.fault(format!(
                        "`{glyph}` is not in the legend; add a line like `{glyph}: torch`"
                    ))
                };
                let entry = legend.0.get(&fold(glyph)).ok_or_else(unknown)?.clone();
                let things = entry.faces.len() + entry.floor.fixture.items.len();
                budget.spend(entry.weight + things * Budget::ENTRY, at)?;
                plan.by_glyph.entry(fold(glyph)).or_default().push(plan.spots.len());
                plan.spots.push(Spot { pos: Pos { x, y }, at, entry });
            }
        }
        Ok(plan)
    }

    /// Every cell with this label. There is at least one.
    pub fn all(&self, label: Label) -> Parsed<impl ExactSizeIterator<Item = &Spot>> {
        let absent = || label.at.fault(format!("there is no `{}` on the map", label.glyph));
        let indices = self.by_glyph.get(&label.glyph).ok_or_else(absent)?;
        Ok(indices.iter().map(|&index| &self.spots[index]))
    }

    /// The one cell with this label.
    pub fn only(&self, label: Label) -> Parsed<&Spot> {
        let mut spots = self.all(label)?;
        let count = spots.len();
        spots.next().filter(|_| count == 1).ok_or_else(|| {
            label.at.fault(format!(
                "`{}` stands {count} times on the map, but one is needed",
                label.glyph
            ))
        })
    }
}
