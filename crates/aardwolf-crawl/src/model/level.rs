//! One level of a dungeon.

use std::collections::BTreeMap;

use aardwolf_data::{Cause, Map, limits, stored::at_most};
use serde::{Deserialize, Serialize};

use super::{Cell, Creature, Door, Facing, Fixture, Ornament, Pos, Site};

/// A grid of cells and all that is in it. Everything outside the grid is wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// What it is called. It may be empty.
    pub name: String,
    /// The name of its floor's art.
    pub floor: String,
    /// The name of its ceiling's art.
    pub ceiling: String,
    /// The name of the song that plays in it.
    pub song: Option<String>,
    /// How light it is with no torch, up to [`Level::FULL_LIGHT`].
    pub light: u8,
    width: usize,
    #[serde(deserialize_with = "at_most::<{ limits::MAP_TILES }, _, _>")]
    cells: Vec<Cell>,
    #[serde(deserialize_with = "at_most::<{ limits::STORED_NAMES }, _, _>")]
    walls: Vec<String>,
    pub(crate) fixtures: BTreeMap<Site, Fixture>,
    pub(crate) creatures: BTreeMap<Pos, Creature>,
}

impl Level {
    /// The light at which nothing is dimmed.
    pub const FULL_LIGHT: u8 = 100;

    /// The names of the built-in sets of wall, floor and ceiling. The first is the default.
    pub(crate) const THEMES: [&str; 3] = ["cellar", "foundry", "escapement"];

    /// A level of solid rock in the default theme.
    pub(crate) fn new(width: usize, height: usize) -> Result<Self, Cause> {
        Map::check_size(width, height)?;
        let mut level = Self {
            name: String::new(),
            floor: String::new(),
            ceiling: String::new(),
            song: None,
            light: Self::FULL_LIGHT,
            width,
            cells: vec![Cell::Wall(0); width * height],
            walls: vec![String::new()],
            fixtures: BTreeMap::new(),
            creatures: BTreeMap::new(),
        };
        level.set_theme(Self::THEMES[0]);
        Ok(level)
    }

    /// Cells from west to east.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Cells from north to south.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    /// The number of cells.
    pub(crate) fn area(&self) -> usize {
        self.cells.len()
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let (width, height) = (self.width as i16, self.height() as i16);
        (0..height).flat_map(move |y| (0..width).map(move |x| Pos { x, y }))
    }

    /// The cell at `pos`.
    pub fn cell(&self, pos: Pos) -> Cell {
        self.index(pos).map_or(Cell::Wall(0), |index| self.cells[index])
    }

    /// The name of the wall art with this number. Number 0 is the level's own.
    pub fn wall(&self, number: u8) -> &str {
        self.walls.get(usize::from(number)).unwrap_or(&self.walls[0])
    }

    /// What is on the floor of a cell.
    pub fn on_floor(&self, pos: Pos) -> Option<&Fixture> {
        self.fixtures.get(&(pos, None))
    }

    /// What is on the face of a wall that looks toward `face`.
    pub fn on_wall(&self, pos: Pos, face: Facing) -> Option<&Fixture> {
        self.fixtures.get(&(pos, Some(face)))
    }

    /// The creature in a cell.
    pub fn creature(&self, pos: Pos) -> Option<&Creature> {
        self.creatures.get(&pos)
    }

    /// Whether a wall, a door or scenery stops a walker from entering a cell.
    pub fn blocks(&self, pos: Pos) -> bool {
        let ornament = self.on_floor(pos).and_then(|fixture| fixture.ornament.as_ref());
        self.cell(pos).blocks() || matches!(ornament, Some(Ornament::Prop { blocks: true, .. }))
    }

    /// The place of `pos` among the cells, row by row.
    pub(crate) fn index(&self, pos: Pos) -> Option<usize> {
        let (x, y) = (usize::try_from(pos.x).ok()?, usize::try_from(pos.y).ok()?);
        (x < self.width && y < self.height()).then(|| y * self.width + x)
    }

    /// Changes a cell, unless `pos` is outside.
    pub(crate) fn set_cell(&mut self, pos: Pos, cell: Cell) {
        if let Some(index) = self.index(pos) {
            self.cells[index] = cell;
        }
    }

    pub(crate) fn fixture_mut(&mut self, site: Site) -> &mut Fixture {
        self.fixtures.entry(site).or_default()
    }

    /// Gives the walls, floor and ceiling the art of one theme.
    pub(crate) fn set_theme(&mut self, theme: &str) {
        self.set_own_wall(theme);
        self.floor = format!("{theme}-floor");
        self.ceiling = format!("{theme}-ceiling");
    }

    pub(crate) fn set_own_wall(&mut self, name: &str) {
        self.walls[0] = name.to_owned();
    }

    /// A number, other than 0, for this wall art. `None` once all the numbers are taken.
    pub(crate) fn number_wall(&mut self, name: &str) -> Option<u8> {
        let known = self.walls.iter().skip(1).position(|wall| wall == name);
        let number = u8::try_from(known.map_or(self.walls.len(), |index| index + 1)).ok()?;
        if known.is_none() {
            self.walls.push(name.to_owned());
        }
        Some(number)
    }

    /// The sides of a cell that are not against solid wall.
    pub(crate) fn open_sides(&self, pos: Pos) -> impl Iterator<Item = Facing> {
        Facing::ALL
            .into_iter()
            .filter(move |&side| !matches!(self.cell(pos.step(side)), Cell::Wall(_)))
    }

    /// The way to look from a cell when nobody says: toward its first open side.
    pub(crate) fn outlook(&self, pos: Pos) -> Facing {
        self.open_sides(pos).next().unwrap_or(Facing::North)
    }

    /// The first plain floor in reading order, and the way to look from it.
    pub(crate) fn first_floor(&self) -> Option<(Pos, Facing)> {
        let is_free = |pos| !self.blocks(pos) && self.creature(pos).is_none();
        let pos = self.positions().find(|&pos| self.cell(pos) == Cell::Floor && is_free(pos))?;
        Some((pos, self.outlook(pos)))
    }

    /// Refuses what no reader makes, but a damaged save might hold.
    pub(super) fn check(&self) -> Result<(), Cause> {
        Map::check_size(self.width, self.height())?;
        let overshut = |cell: &Cell| matches!(cell, Cell::Door(door) if door.shut > Door::SHUT);
        let sound = self.cells.len() == self.width * self.height()
            && !self.walls.is_empty()
            && !self.cells.iter().any(overshut)
            && self.creatures.keys().all(|&pos| self.index(pos).is_some());
        sound.ok_or_else(|| Cause::invalid("a level is damaged"))
    }
}
