//! Where the player can get to, with keys and pushwalls.
//!
//! Each push is followed by itself, with its wall in the way where it comes to rest. How pushes
//! hinder each other is left out, so what is found to be out of reach truly is.

use std::collections::{BTreeMap, BTreeSet};

use aardwolf_data::{Compass, Family, LevelId, Lock, Tile};
use aardwolf_sim::Pickup;

use super::survey::Survey;

/// How many tiles a pushwall travels.
const TRAVEL: usize = 2;
/// The floor that Spear of Destiny's player enters with the gold key.
const ANGEL_FLOOR: LevelId = LevelId(20);

pub struct Reach {
    /// For each cell, whether the player can stand there.
    pub cells: Vec<bool>,
    /// The secrets that can be pushed.
    pub pushed: BTreeSet<usize>,
    /// For each key that cannot be had, the doors for it that the player comes to.
    pub locked: BTreeMap<u8, Vec<usize>>,
    keys: BTreeSet<u8>,
    /// Cells to go on from, each with the resting place of the wall that was pushed to get there.
    waiting: Vec<(usize, Option<usize>)>,
    /// Each wall that has been pushed, and where it came to rest.
    pushes: BTreeSet<(usize, usize)>,
}

impl Reach {
    pub fn from(survey: &Survey, start: usize) -> Self {
        let has_gold = (survey.game.family, survey.id) == (Family::Spear, ANGEL_FLOOR);
        let mut reach = Self {
            cells: vec![false; survey.cells().len()],
            pushed: BTreeSet::new(),
            locked: BTreeMap::new(),
            keys: has_gold.then_some(0).into_iter().collect(),
            waiting: Vec::new(),
            pushes: BTreeSet::new(),
        };
        reach.enter(survey, start, None);
        while let Some((cell, obstacle)) = reach.waiting.pop() {
            for way in Compass::CARDINAL {
                match survey.map.beside(cell, way) {
                    Some(next) if survey.is_wall(next) && survey.is_secret(next) => {
                        reach.push(survey, next, way);
                    }
                    Some(next) if Some(next) != obstacle => reach.step(survey, next, obstacle),
                    _ => {}
                }
            }
        }
        reach
    }

    fn step(&mut self, survey: &Survey, cell: usize, obstacle: Option<usize>) {
        match survey.map.tile(cell) {
            Tile::Wall(_) => {}
            _ if survey.is_blocked_by_object(cell) => {}
            Tile::Door { lock: Lock::Key(key), .. } if !self.keys.contains(&key) => {
                self.locked.entry(key).or_default().push(cell);
            }
            _ => self.enter(survey, cell, obstacle),
        }
    }

    fn enter(&mut self, survey: &Survey, cell: usize, obstacle: Option<usize>) {
        if std::mem::replace(&mut self.cells[cell], true) {
            return;
        }
        self.waiting.push((cell, obstacle));
        if let Some(Pickup::Key(key)) = survey.prize(cell) {
            self.keys.insert(key);
            for door in self.locked.remove(&key).unwrap_or_default() {
                self.enter(survey, door, None);
            }
        }
    }

    fn push(&mut self, survey: &Survey, mut wall: usize, way: Compass) {
        let map = survey.map;
        loop {
            let is_free = |&cell: &usize| {
                let vacated = survey.is_wall(cell) && self.pushed.contains(&cell);
                vacated || map.tile(cell).is_floor() && !survey.is_blocked_by_object(cell)
            };
            let line = std::iter::successors(map.beside(wall, way), |&cell| map.beside(cell, way));
            let Some(rest) = line.take_while(is_free).take(TRAVEL).last() else { break };
            if !self.pushes.insert((wall, rest)) {
                break;
            }
            if self.pushed.insert(wall) {
                // Pushwalls that it was in the way of may move now.
                let near = map
                    .neighbours(wall)
                    .filter(|&next| survey.is_wall(next) && survey.is_secret(next));
                let around =
                    near.flat_map(|next| map.neighbours(next)).filter(|&it| self.cells[it]);
                self.waiting.extend(around.map(|cell| (cell, Some(rest))).collect::<Vec<_>>());
            }
            self.cells[wall] = true;
            self.waiting.push((wall, Some(rest)));
            // A wall that comes to rest on a marked floor can be pushed again.
            if survey.is_wall(rest) || !survey.is_secret(rest) {
                break;
            }
            wall = rest;
        }
    }

    /// For each cell, whether an enemy there can be shot or can come out: bullets pass objects,
    /// and enemies open any door.
    pub fn within_range(&self, survey: &Survey) -> Vec<bool> {
        let mut within = self.cells.clone();
        self.pushes.iter().for_each(|&(_, rest)| within[rest] = true);
        let mut waiting: Vec<_> = survey.cells().filter(|&cell| self.cells[cell]).collect();
        while let Some(cell) = waiting.pop() {
            for next in survey.map.neighbours(cell) {
                if !std::mem::replace(&mut within[next], true) && !survey.is_wall(next) {
                    waiting.push(next);
                }
            }
        }
        within
    }
}
