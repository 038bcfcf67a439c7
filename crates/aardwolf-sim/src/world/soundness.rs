//! Checks on a world that comes from outside, so that a damaged save cannot panic or hang.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    CellKind, Eye, Grid, Player, Point, TILE, World,
    actor::{Actor, FASTEST},
    grid::Bordered,
    occupancy::Occupant,
};

/// How far off the map play can carry anything: the view draws back past an exit at its edge.
const MARGIN: i32 = 16 * TILE;

impl World {
    /// Names the first part that play could not have left as it is.
    pub(crate) fn unsound_part(&self) -> Option<&'static str> {
        let size = size_of_grid(&self.walls);
        let sizes = [
            size_of_grid(&self.occupants),
            size_of_grid(&self.ground),
            size_of_grid(&self.marks),
            size_of_grid(&self.explored),
        ];
        let is_near = |at: i32, tiles: usize| (-MARGIN..tiles as i32 * TILE + MARGIN).contains(&at);
        let is_near = |at: Point| is_near(at.x, size.0) && is_near(at.y, size.1);
        let is_possible = |actor: &Actor| {
            actor.pose.exists()
                && is_near(actor.position)
                && is_near(actor.tile.centre())
                && (0..=FASTEST).contains(&actor.speed)
                && actor.timer.unsigned_abs() < 1000
        };
        let Player { position, tile, sight_point, turn_remainder, .. } = self.player;
        let player = [position, tile.centre(), sight_point].into_iter().all(is_near)
            && i32::from(turn_remainder).abs() < Player::HEADING_PER_DEGREE;
        let doors = self.walls.cells().iter().all(|cell| match cell.kind() {
            CellKind::Door(number) => usize::from(number) < self.doors.len(),
            _ => true,
        });
        let claims = self.occupants.cells().iter().all(|&occupant| match occupant {
            Occupant::Actor(slot) => self.actors.has(slot),
            _ => true,
        });
        let killer = self.killer.is_none_or(|slot| self.actors.has(slot));
        let parts = [
            ("map", sizes == [size; 4] && self.areas.is_sound()),
            ("doors", doors && self.doors.iter().all(|door| self.walls.contains(door.tile))),
            ("pushwall", self.pushwall.offset < 64 && is_near(self.pushwall.tile.centre())),
            ("items", self.items().all(|item| is_near(item.tile.centre()))),
            ("actors", claims && killer && self.actors.is_sound(is_possible)),
            ("player", player && self.kill_spot.is_none_or(is_near)),
            ("status", self.status.is_sound() && self.flashes.is_sound()),
            ("view", self.listed.iter().all(|sprite| sprite.depth >= Eye::NEAR)),
        ];
        parts.into_iter().find_map(|(part, is_sound)| (!is_sound).then_some(part))
    }
}

fn size_of_grid(grid: &Grid<impl Bordered>) -> (usize, usize) {
    (grid.width(), grid.height())
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, out)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let world = Self::deserialize(input)?;
        match world.unsound_part() {
            Some(part) => Err(D::Error::custom(format_args!("impossible {part}"))),
            None => Ok(world),
        }
    }
}
