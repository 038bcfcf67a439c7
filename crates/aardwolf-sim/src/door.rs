//! Sliding doors.

use aardwolf_data::{Compass, Lock};
use serde::{Deserialize, Serialize};

use crate::{Event, Player, Point, TilePos, World, area::Area, occupancy::Occupant, sound};

/// How much of its width a door slides in a tic, out of 65536.
const SPEED: u16 = 1024;
/// How many tics a door stays open before it tries to close.
const WAIT: i16 = 300;

/// What a door is doing. The numbers are the original's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::FromRepr)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Motion {
    Open,
    Shut,
    Opening,
    Closing,
}

/// A door. It slides toward larger coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    /// Where it is.
    pub tile: TilePos,
    /// Whether it is passed going east or west.
    pub east_west: bool,
    /// What it asks of the player.
    pub lock: Lock,
    /// What it is doing.
    pub motion: Motion,
    /// From 0, shut, to 65535.
    pub opening: u16,
    /// Tics spent open. It wraps, so a door held open for eight minutes forgets to close.
    pub(crate) waited: i16,
}

impl Door {
    pub(crate) fn new(tile: TilePos, east_west: bool, lock: Lock) -> Self {
        Self { tile, east_west, lock, motion: Motion::Shut, opening: 0, waited: 0 }
    }

    /// The tile to its west or north, then the one to its east or south.
    pub(crate) fn approaches(&self) -> [TilePos; 2] {
        let ways = match self.east_west {
            true => [Compass::West, Compass::East],
            false => [Compass::North, Compass::South],
        };
        ways.map(|way| self.tile.toward(way))
    }

    /// Whether a point, moved by `shift` along the way through, is level with the door.
    fn is_level_with(&self, point: Point, shift: i32) -> bool {
        let tile = (point + Point::new(shift, shift)).tile();
        if self.east_west { tile.x == self.tile.x } else { tile.y == self.tile.y }
    }
}

impl World {
    pub(crate) fn operate_door(&mut self, number: u16) {
        let door = self.doors[usize::from(number)];
        match (door.lock, door.motion) {
            (Lock::Key(key), _) if !self.status.has_key(key) => {
                self.play(sound::REFUSAL);
                self.report(Event::DoorLocked { key });
            }
            (_, Motion::Shut | Motion::Closing) => {
                self.open_door(number);
            }
            (_, Motion::Open | Motion::Opening) => self.try_closing_door(number),
        }
    }

    /// Opens a door whatever its lock, or keeps it open. Tells whether it can be passed now.
    pub(crate) fn open_door(&mut self, number: u16) -> bool {
        let Some(door) = self.doors.get_mut(usize::from(number)) else { return true };
        match door.motion {
            Motion::Open => door.waited = 0,
            _ => door.motion = Motion::Opening,
        }
        door.motion == Motion::Open
    }

    pub(crate) fn move_doors(&mut self) {
        for index in 0..self.doors.len() {
            let number = index as u16;
            match self.doors[index].motion {
                Motion::Shut => {}
                Motion::Open => self.wait_open(number),
                Motion::Opening => self.slide_open(number),
                Motion::Closing => self.slide_shut(number),
            }
        }
    }

    fn wait_open(&mut self, number: u16) {
        let tics = self.tics() as i16;
        let door = &mut self.doors[usize::from(number)];
        door.waited = door.waited.wrapping_add(tics);
        if door.waited >= WAIT {
            self.try_closing_door(number);
        }
    }

    fn slide_open(&mut self, number: u16) {
        let mut door = self.doors[usize::from(number)];
        if door.opening == 0 {
            let [before, after] = self.link_areas(&door, 1);
            if self.areas.is_connected(if door.east_west { after } else { before }) {
                self.play_at(sound::DOOR_OPENS, door.tile.centre());
            }
        }
        door.opening = door.opening.saturating_add(SPEED * self.tics() as u16);
        if door.opening == u16::MAX {
            (door.motion, door.waited) = (Motion::Open, 0);
            self.occupants.set(door.tile, Occupant::Nothing);
        }
        self.doors[usize::from(number)] = door;
    }

    fn slide_shut(&mut self, number: u16) {
        let mut door = self.doors[usize::from(number)];
        if self.occupants.get(door.tile) != Occupant::Door(number) || self.player.tile == door.tile
        {
            door.motion = Motion::Opening;
        } else {
            door.opening = door.opening.saturating_sub(SPEED * self.tics() as u16);
            if door.opening == 0 {
                door.motion = Motion::Shut;
                self.link_areas(&door, -1);
            }
        }
        self.doors[usize::from(number)] = door;
    }

    /// Changes the count of doors open between the areas on its two sides, and gives those.
    pub(crate) fn link_areas(&mut self, door: &Door, by: i8) -> [Area; 2] {
        let sides = door.approaches().map(|tile| self.ground.get(tile).area());
        self.areas.change_links(sides, by);
        self.areas.connect_from(self.player.area);
        sides
    }

    fn try_closing_door(&mut self, number: u16) {
        let door = self.doors[usize::from(number)];
        if self.is_doorway_blocked(&door) {
            return;
        }
        self.doors[usize::from(number)].motion = Motion::Closing;
        self.occupants.set(door.tile, Occupant::Door(number));
        if self.areas.is_connected(self.ground.get(door.tile).area()) {
            self.play_at(sound::DOOR_CLOSES, door.tile.centre());
        }
    }

    fn is_doorway_blocked(&self, door: &Door) -> bool {
        let Player { tile, position, .. } = self.player;
        let shifts = [Player::HALF_WIDTH, -Player::HALF_WIDTH];
        let in_line = if door.east_west { tile.y == door.tile.y } else { tile.x == door.tile.x };
        let actor_leans_in = |(side, shift)| match self.occupants.get(side) {
            Occupant::Actor(slot) => door.is_level_with(self.actors[slot].position, shift),
            _ => false,
        };
        self.occupants.get(door.tile) != Occupant::Nothing
            || tile == door.tile
            || in_line && shifts.into_iter().any(|shift| door.is_level_with(position, shift))
            || door.approaches().into_iter().zip(shifts).any(actor_leans_in)
    }
}
