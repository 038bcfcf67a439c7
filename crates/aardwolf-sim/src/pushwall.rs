//! Secret walls that slide when pushed, one at a time.

use aardwolf_data::Compass;
use serde::{Deserialize, Serialize};

use crate::{Cell, Event, Mark, TilePos, World, area::Ground, occupancy::Occupant, sound};

const TICS_PER_TILE: u16 = 128;

/// The wall that is moving, or that moved last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pushwall {
    /// The tile that it is leaving. The next one already holds a plain wall.
    pub tile: TilePos,
    /// Where it is going.
    pub direction: Compass,
    /// How far it has left its tile, in 64ths.
    pub offset: u8,
    /// One more than the tics for which it has moved, or 0 at rest.
    pub(crate) progress: u16,
}

impl Pushwall {
    pub(crate) const AT_REST: Self =
        Self { tile: TilePos::new(0, 0), direction: Compass::North, offset: 0, progress: 0 };

    pub(crate) fn is_moving(&self) -> bool {
        self.progress != 0
    }
}

impl World {
    pub(crate) fn push_wall(&mut self, tile: TilePos, direction: Compass) {
        let cell = self.walls.get(tile);
        if self.pushwall.is_moving() || cell.is_open() {
            return;
        }
        if !self.claim_for_wall(tile.toward(direction), cell) {
            return self.play(sound::REFUSAL);
        }
        self.walls.set(tile, cell.moving());
        self.marks.set(tile, Mark::Nothing);
        self.pushwall = Pushwall { tile, direction, offset: 0, progress: 1 };
        self.counts.secrets.add_one();
        self.play(sound::PUSHWALL);
        self.report(Event::SecretFound);
    }

    pub(crate) fn move_pushwall(&mut self) {
        if !self.pushwall.is_moving() {
            return;
        }
        let before = self.pushwall.progress;
        let progress = before.saturating_add(self.tics() as u16);
        if progress / TICS_PER_TILE != before / TICS_PER_TILE && !self.finish_tile(progress) {
            self.pushwall.progress = 0;
        } else {
            self.pushwall.progress = progress;
            self.pushwall.offset = (progress / 2 % 64) as u8;
        }
    }

    /// Clears the tile that the wall has left, and tells whether the wall goes on.
    fn finish_tile(&mut self, progress: u16) -> bool {
        let Pushwall { tile, direction, .. } = self.pushwall;
        let wall = Cell::from_byte(self.walls.get(tile).wall());
        self.walls.set(tile, Cell::OPEN);
        self.occupants.set(tile, Occupant::Nothing);
        self.ground.set(tile, Ground::of(self.player.area));

        // The original goes a third tile if a step ends exactly as the second does.
        let last = 2 * TICS_PER_TILE;
        if progress > last || progress == last && self.rules.pushwalls_stop_after_two_tiles() {
            return false;
        }
        let tile = tile.toward(direction);
        self.pushwall.tile = tile;
        let goes_on = self.claim_for_wall(tile.toward(direction), wall);
        if goes_on {
            self.walls.set(tile, wall.moving());
        }
        goes_on
    }

    /// Fills a tile unless anything at all is recorded there.
    fn claim_for_wall(&mut self, tile: TilePos, cell: Cell) -> bool {
        let is_free = self.occupants.get(tile) == Occupant::Nothing;
        if is_free {
            self.walls.set(tile, cell);
            self.occupants.set(tile, cell.into());
        }
        is_free
    }
}
