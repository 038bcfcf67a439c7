//! Turning, walking and sliding along walls.

use crate::{Angle, Input, Mark, Player, Point, TILE, World, occupancy::Occupant, sound};

/// How far one unit of input moves the player, forward or sideways.
const PACE: i32 = 150;
const BACKWARD_PACE: i32 = 100;
/// The longest single push. It is less than the player is wide, so that no wall can be jumped.
const LONGEST_PUSH: i32 = 2 * Player::HALF_WIDTH - 1;

impl World {
    pub(super) fn move_player(&mut self, input: Input) {
        let [turn, side_step, forward] =
            [input.turn, input.side_step, input.forward].map(|each| i32::from(each) * self.tics());
        let player = &mut self.player;
        player.thrust = 0;
        let turn = turn + i32::from(player.turn_remainder);
        player.angle = player.angle.turned(-turn / Player::HEADING_PER_DEGREE);
        player.turn_remainder = (turn % Player::HEADING_PER_DEGREE) as i8;

        // The two pushes are not combined, which is why side-stepping while running is faster.
        let angle = player.angle;
        if side_step != 0 {
            self.push_player(angle.turned(-90 * side_step.signum()), PACE * side_step.abs());
        }
        match forward {
            1.. => self.push_player(angle, PACE * forward),
            0 => {}
            ..0 => self.push_player(angle.turned(180), BACKWARD_PACE * -forward),
        }
    }

    fn push_player(&mut self, angle: Angle, length: i32) {
        self.face.idle = 0;
        self.player.thrust += length;
        let (from, way) = (self.player.position, angle.stride(length.min(LONGEST_PUSH)));
        let mut to = from + way;
        if !self.player_fits(to) && !self.may_pass_walls_at(to) {
            if self.voice.is_idle() {
                self.play(sound::BUMP);
            }
            let slides = [Point::new(to.x, from.y), Point::new(from.x, to.y)];
            to = slides.into_iter().find(|&slid| self.player_fits(slid)).unwrap_or(from);
        }
        self.put_player(to);
        if self.marks.get(self.player.tile) == Mark::Exit {
            self.begin_victory_run();
        }
    }

    /// Moves the player, tile and area with it.
    pub(crate) fn put_player(&mut self, position: Point) {
        self.player.position = position;
        self.player.tile = position.tile();
        self.player.area = self.ground.get(position.tile()).area();
    }

    /// Whether the player could stand at a point, clear of walls, doors, objects and enemies.
    pub(crate) fn player_fits(&self, at: Point) -> bool {
        let is_too_near = |tile| match self.occupants.get(tile) {
            Occupant::Actor(slot) => {
                self.actors[slot].shootable && self.actors[slot].position.reach(at) <= TILE
            }
            _ => false,
        };
        self.has_room(at, Player::HALF_WIDTH)
            && !at.tiles_within(Player::HALF_WIDTH + TILE).any(is_too_near)
    }

    fn may_pass_walls_at(&self, at: Point) -> bool {
        let is_inside = |at: i32, tiles: usize| 2 * TILE < at && at < (tiles as i32 - 1) * TILE;
        self.cheats.passes_walls
            && is_inside(at.x, self.walls.width())
            && is_inside(at.y, self.walls.height())
    }
}
