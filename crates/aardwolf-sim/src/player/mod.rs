//! The player.

mod cheat;
mod face;
mod flash;
mod harm;
mod movement;
mod pickup;
mod status;
mod victory;
mod weapon;

use aardwolf_data::Compass;
pub use cheat::Cheat;
pub(crate) use cheat::Cheats;
pub(crate) use face::Face;
pub use flash::Flash;
pub(crate) use flash::Flashes;
use serde::{Deserialize, Serialize};
pub use status::Status;
pub(crate) use victory::Victory;
pub(crate) use weapon::Attack;
pub use weapon::Weapon;

use crate::{
    Angle, Cell, CellKind, Input, Mark, Outcome, Point, TilePos, World,
    area::{Area, Ground},
    sound,
};

const ELEVATOR_SWITCH: Cell = Cell::from_byte(21);
const THROWN_SWITCH: Cell = Cell::from_byte(22);

/// Where the player is. There is no velocity: each step's input alone decides the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The middle of the player.
    pub position: Point,
    /// The tile of `position` after the last move of the player's own.
    pub tile: TilePos,
    /// Where the player faces, as far as play is concerned.
    pub angle: Angle,
    /// Twentieths of a degree to the right that do not yet make a whole one.
    pub(crate) turn_remainder: i8,
    pub(crate) area: Area,
    /// The player's end of every line of sight. It goes stale during a victory.
    pub(crate) sight_point: Point,
    /// The summed lengths of the last step's pushes.
    pub(crate) thrust: i32,
    pub(crate) attacking: bool,
    fire_held: bool,
    operate_held: bool,
}

impl Player {
    /// How near a wall the middle of the player can come.
    pub const HALF_WIDTH: i32 = 22528;
    /// How many units of [`heading`](Self::heading) make a degree.
    pub const HEADING_PER_DEGREE: i32 = 20;

    /// Where the player faces, in twentieths of a degree counter-clockwise from east: 0 to 7199.
    pub fn heading(&self) -> i32 {
        let whole = self.angle.degrees() * Self::HEADING_PER_DEGREE;
        (whole - i32::from(self.turn_remainder)).rem_euclid(360 * Self::HEADING_PER_DEGREE)
    }

    /// The side of the player's tile at which a door, switch or pushwall would be worked.
    pub fn side_faced(&self) -> Compass {
        match self.angle.degrees() {
            45..=134 => Compass::North,
            135..=224 => Compass::West,
            225..=315 => Compass::South,
            _ => Compass::East,
        }
    }
}

impl World {
    pub(crate) fn update_player(&mut self, mut input: Input) {
        match self.victory {
            Some(Victory::Replay { .. }) => return,
            Some(Victory::Run { .. }) => {
                if self.player.attacking {
                    self.update_face();
                }
                return self.glide();
            }
            None => self.update_face(),
        }

        let was_attacking = self.player.attacking;
        if was_attacking {
            // A press that begins during an attack counts as up, and so is fresh when it ends.
            input.fire &= self.player.fire_held;
            input.operate &= self.player.operate_held;
        } else {
            if let Some(weapon) = input.weapon {
                self.status.choose(weapon);
            }
            if input.operate {
                self.operate(!self.player.operate_held);
            }
            if input.fire && !self.player.fire_held {
                self.begin_attack();
            }
        }
        (self.player.fire_held, self.player.operate_held) = (input.fire, input.operate);

        self.move_player(input);
        if self.victory.is_none() {
            self.player.sight_point = self.player.position;
            if was_attacking {
                self.continue_attack(input.fire);
            }
        }
    }

    fn operate(&mut self, is_fresh: bool) {
        let side = self.player.side_faced();
        let tile = self.player.tile.toward(side);
        if self.marks.get(tile) == Mark::Pushwall {
            return self.push_wall(tile, side);
        }
        let cell = self.walls.get(tile);
        let faces_switch = cell == ELEVATOR_SWITCH && matches!(side, Compass::East | Compass::West);
        match cell.kind() {
            CellKind::Wall if is_fresh && faces_switch => {
                self.walls.set(tile, THROWN_SWITCH);
                let is_secret = self.ground.get(self.player.tile) == Ground::SECRET_ELEVATOR;
                self.outcome = Some(if is_secret { Outcome::SecretExit } else { Outcome::Exit });
                self.play(sound::ELEVATOR);
            }
            CellKind::Door(number) if is_fresh => self.operate_door(number),
            CellKind::Pushwall if is_fresh => {}
            _ => self.play(sound::NOTHING_TO_USE),
        }
    }
}
