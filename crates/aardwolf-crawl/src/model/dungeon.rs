//! A whole dungeon.

use aardwolf_data::{Cause, limits, stored::at_most};
use serde::{Deserialize, Serialize};

use super::{Cell, Facing, Level, Pit, Place};

/// Levels, and where a party starts in them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Dungeon {
    /// What it is called.
    pub title: String,
    /// What is told on winning. It may be empty.
    pub ending: String,
    pub(crate) left_out: Vec<String>,
    pub(crate) levels: Vec<Level>,
    pub(crate) start: (Place, Facing),
}

#[derive(Deserialize)]
struct Unchecked {
    title: String,
    ending: String,
    #[serde(deserialize_with = "at_most::<{ limits::STORED_NAMES }, _, _>")]
    left_out: Vec<String>,
    #[serde(deserialize_with = "at_most::<{ Dungeon::MOST_LEVELS }, _, _>")]
    levels: Vec<Level>,
    start: (Place, Facing),
}

impl TryFrom<Unchecked> for Dungeon {
    type Error = Cause;

    fn try_from(stored: Unchecked) -> Result<Self, Cause> {
        let Unchecked { title, ending, left_out, levels, start } = stored;
        Ok(Self { title, ending, left_out, ..Self::new(levels, start)? })
    }
}

impl Dungeon {
    /// The most levels that a dungeon may have.
    pub const MOST_LEVELS: usize = 255;

    /// Checks that every way leads somewhere, and marks the ceilings under pits.
    pub(crate) fn new(levels: Vec<Level>, start: (Place, Facing)) -> Result<Self, Cause> {
        Self::check_level_count(levels.len())?;
        levels.iter().try_for_each(Level::check)?;
        let (title, ending) = Default::default();
        let mut dungeon = Self { title, ending, left_out: Vec::new(), levels, start };
        if !dungeon.contains(start.0) {
            return Err(Cause::invalid("the start is outside the dungeon"));
        }
        for level in 0..dungeon.levels.len() as u8 {
            for pos in dungeon.level(level).positions() {
                let (place, cell) = (Place { level, pos }, dungeon.level(level).cell(pos));
                if cell.destination().is_some_and(|to| !dungeon.contains(to)) {
                    let (x, y, level) = (pos.x, pos.y, level + 1);
                    let fault = format!("cell {x},{y} of level {level} leads out of the dungeon");
                    return Err(Cause::Invalid(fault));
                }
                if let Cell::Pit(Pit { to: Some(to), .. }) = cell {
                    dungeon.level_mut(to.level).fixture_mut((to.pos, None)).pit_above = Some(place);
                }
            }
        }
        Ok(dungeon)
    }

    pub(crate) fn check_level_count(count: usize) -> Result<(), Cause> {
        let most = Self::MOST_LEVELS;
        if count > most {
            return Err(Cause::TooLarge(format!("a dungeon may have at most {most} levels")));
        }
        Ok(())
    }

    /// The levels. A [`Place`] counts them from 0.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The cell at `place`; wall if there is none.
    pub fn cell(&self, place: Place) -> Cell {
        let level = self.levels.get(usize::from(place.level));
        level.map_or(Cell::Wall(0), |level| level.cell(place.pos))
    }

    /// Where the party starts, and which way it looks.
    pub fn start(&self) -> (Place, Facing) {
        self.start
    }

    /// Moves the start. It is refused outside the dungeon and in solid wall.
    pub fn start_at(&mut self, place: Place, facing: Facing) -> Result<(), Cause> {
        let level = self.level_numbered(place.level.into())?;
        let (x, y) = (place.pos.x, place.pos.y);
        if level.index(place.pos).is_none() {
            let (right, bottom) = (level.width() - 1, level.height() - 1);
            let fault =
                format!("{x},{y} is outside the map, which runs from 0,0 to {right},{bottom}");
            return Err(Cause::Invalid(fault));
        }
        if let Cell::Wall(_) = level.cell(place.pos) {
            return Err(Cause::Invalid(format!("{x},{y} is inside a wall")));
        }
        self.start = (place, facing);
        Ok(())
    }

    /// Moves the start to a level, counted from 0: to its stairs up, or else to its first floor.
    pub fn start_on(&mut self, number: usize) -> Result<(), Cause> {
        let level = self.level_numbered(number)?;
        if number != usize::from(self.start.0.level) {
            let stairs = level.positions().find_map(|pos| match level.cell(pos) {
                Cell::Stairs(stairs) if stairs.up => Some((pos, stairs.exit)),
                _ => None,
            });
            let (pos, facing) = stairs
                .or_else(|| level.first_floor())
                .ok_or_else(|| Cause::Invalid(format!("level {} has no floor", number + 1)))?;
            self.start = (Place { level: number as u8, pos }, facing);
        }
        Ok(())
    }

    /// What its file holds that is not played, such as `12 groups of creatures`.
    pub fn left_out(&self) -> &[String] {
        &self.left_out
    }

    fn level_numbered(&self, number: usize) -> Result<&Level, Cause> {
        self.levels.get(number).ok_or_else(|| {
            let (number, last) = (number + 1, self.levels.len());
            Cause::Invalid(format!("there is no level {number}; the last is level {last}"))
        })
    }

    pub(crate) fn contains(&self, place: Place) -> bool {
        let level = self.levels.get(usize::from(place.level));
        level.is_some_and(|level| level.index(place.pos).is_some())
    }

    /// The level of a place that is known to be in the dungeon.
    pub(crate) fn level(&self, number: u8) -> &Level {
        &self.levels[usize::from(number)]
    }

    pub(crate) fn level_mut(&mut self, number: u8) -> &mut Level {
        &mut self.levels[usize::from(number)]
    }
}
