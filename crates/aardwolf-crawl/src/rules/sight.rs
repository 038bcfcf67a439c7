//! What the party has seen, for the automap.

use super::Crawl;
use crate::Pos;

/// The view is dark past this many cells.
const SIGHT: i16 = 3;

impl Crawl {
    /// Whether the party has seen this cell of the level that it is on.
    pub fn has_seen(&self, pos: Pos) -> bool {
        let seen = &self.seen[usize::from(self.party.place.level)];
        self.level().index(pos).is_some_and(|index| seen[index])
    }

    /// Notes the lane ahead as far as it is clear, and the cells on both sides of it.
    pub(super) fn look_around(&mut self) {
        let (here, facing) = (self.party.place, self.party.facing);
        let level = self.dungeon.level(here.level);
        let seen = &mut self.seen[usize::from(here.level)];
        for ahead in -1..=SIGHT {
            let row = [-1, 0, 1].map(|right| here.pos.offset(facing, ahead, right));
            let stops = ahead > 0 && level.cell(row[1]).is_opaque();
            // Walls fill in the corners of the map; floor round a corner stays unknown.
            let is_known = |&pos: &Pos| {
                pos == row[1] || level.cell(pos).wall().is_some() || (ahead >= 0 && !stops)
            };
            for index in row.into_iter().filter(is_known).filter_map(|pos| level.index(pos)) {
                seen[index] = true;
            }
            if stops {
                break;
            }
        }
    }
}
