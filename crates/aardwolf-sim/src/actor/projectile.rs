//! Syringes, flames, rockets and sparks in flight.

use aardwolf_data::{Compass, Family, SoundId};

use super::{Actor, Class, Marking, Pose, Sequence, Slot, update::Fate};
use crate::{Angle, Point, Rules, TILE, World};

const HALF_WIDTH: i32 = TILE / 8;
/// A projectile hits a player who is nearer than this.
const HIT_RANGE: i32 = TILE * 3 / 4;
const SMOKE_TICS: i16 = 6;

impl World {
    /// Sends the actor's projectile toward the player, this many degrees to the left.
    pub(super) fn launch(&mut self, launcher: Slot, aside: i32) {
        let Actor { class, position, tile, .. } = self.actors[launcher];
        let Some((class, sound)) = class.kind().projectile else { return };
        self.actors.add(Actor {
            timer: 1,
            awake: true,
            speed: class.kind().speed,
            course: Angle::bearing(position, self.player.position).turned(aside),
            // The others leave a trail in the occupancy grid, which holds doors open.
            marking: if class == Class::Flame { Marking::Never } else { Marking::Weak },
            ..Actor::new(Pose::first(class, Sequence::Fly), position, tile)
        });
        self.play_at(sound, position);
    }

    pub(super) fn leave_smoke(&mut self, rocket: Slot) {
        let Actor { pose, position, tile, .. } = self.actors[rocket];
        self.actors.add(Actor {
            class: Class::Inert,
            timer: SMOKE_TICS,
            direction: Some(Compass::East),
            awake: true,
            marking: Marking::Never,
            ..Actor::new(Pose::first(pose.class, Sequence::Smoke), position, tile)
        });
    }

    /// The original's flame moves one step's worth for each picture, so short steps slow it.
    pub(super) fn lurch(&mut self, slot: Slot) -> Fate {
        if self.rules.flames_and_ghosts_keep_demo_pace() {
            return Fate::Stays;
        }
        self.fly(slot, self.actors[slot].speed * self.tics())
    }

    /// Spreads over each picture the distance that a flame lurches in a DOS demo.
    pub(super) fn waft(&mut self, slot: Slot) -> Fate {
        if !self.rules.flames_and_ghosts_keep_demo_pace() {
            return Fate::Stays;
        }
        let Actor { speed, pose, .. } = self.actors[slot];
        let lurch = speed * Rules::DOS_DEMO.tics().0 as i32;
        self.fly(slot, lurch * self.tics() / i32::from(pose.step().tics(self.rules)))
    }

    pub(super) fn fly(&mut self, slot: Slot, distance: i32) -> Fate {
        let Actor { class, pose, position, course, .. } = self.actors[slot];
        let way = course.stride(distance);
        // The original limits only moves to the east and south.
        let position = position + Point::new(way.x.min(TILE), way.y.min(TILE));
        self.actors[slot].position = position;

        if !self.has_room(position, HALF_WIDTH) {
            let blast = Pose::first(pose.class, Sequence::Blast);
            if !blast.exists() {
                return Fate::Vanishes;
            }
            // The timer is left as it is, which cuts the blast's first picture short.
            self.actors[slot].pose = blast;
            self.play_at(SoundId(if self.family == Family::Spear { 1 } else { 86 }), position);
        } else if position.reach(self.player.position) < HIT_RANGE {
            let damage = class.kind().damage + (self.dice.roll() >> 3);
            self.hurt_player(damage, Some(slot));
            return Fate::Vanishes;
        } else {
            self.actors[slot].tile = position.tile();
        }
        Fate::Stays
    }
}
