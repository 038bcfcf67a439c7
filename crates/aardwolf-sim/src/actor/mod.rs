//! Enemies, projectiles and the other things that move.
//!
//! What each kind does is data: [`kinds`] gives its figures and its sequences of steps, and the
//! other modules carry out the behaviours and actions that those steps name.

mod attack;
mod behaviour;
mod death;
mod direction;
mod figures;
mod kind;
mod kinds;
mod notice;
mod pose;
mod projectile;
mod roster;
mod step;
mod traits;
mod update;
mod walk;

use aardwolf_data::Compass;
pub(crate) use figures::FASTEST;
pub use kind::Class;
pub(crate) use pose::{Pose, Sequence};
pub(crate) use roster::{Roster, Slot};
use serde::{Deserialize, Serialize};
pub use step::Views;
pub use traits::Traits;

use crate::{Angle, Point, TilePos, World, area::Area};

/// Tells an actor from every other that its floor has had. Later actors have greater ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ActorId(pub u32);

/// When an actor writes itself into the occupancy grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Marking {
    /// It clears its tile before each update and claims it after, whatever was there.
    Firm,
    /// It claims its tile if that is free, and never clears it.
    Weak,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Actor {
    pub id: ActorId,
    pub class: Class,
    pub pose: Pose,
    /// Tics left in the pose. 0 holds the pose until something else changes it.
    pub timer: i16,
    pub position: Point,
    /// For a walker, the tile that it is heading to.
    pub tile: TilePos,
    pub area: Area,
    pub direction: Option<Compass>,
    /// The way left to `tile`, or −(n + 1) while waiting for door n.
    pub remaining: i32,
    /// For each tic, along each axis.
    pub speed: i32,
    /// A projectile's course.
    pub course: Angle,
    pub hit_points: i16,
    /// Tics until it acts on having noticed the player, or 0.
    pub reaction: i16,
    /// Shots so far in a volley, or tiles left in the hero's run.
    pub counter: u8,
    pub marking: Marking,
    /// It is updated even when its area is cut off from the player's.
    pub awake: bool,
    pub shootable: bool,
    pub alerted: bool,
    /// It ignores noise.
    pub ambusher: bool,
    /// Its first dodge may turn it right round.
    pub may_reverse: bool,
    /// These three are what the last view pass found.
    pub visible: bool,
    pub column: i16,
    pub depth: i32,
}

impl Actor {
    /// A harmless actor that stands still. The roster gives it its id.
    pub fn new(pose: Pose, position: Point, tile: TilePos) -> Self {
        Self {
            id: ActorId(0),
            class: pose.class,
            pose,
            timer: 0,
            position,
            tile,
            area: Area::default(),
            direction: None,
            remaining: 0,
            speed: 0,
            course: Angle::default(),
            hit_points: 0,
            reaction: 0,
            counter: 0,
            marking: Marking::Firm,
            awake: false,
            shootable: false,
            alerted: false,
            ambusher: false,
            may_reverse: false,
            visible: false,
            column: 0,
            depth: 0,
        }
    }

    pub fn facing(&self) -> Angle {
        self.direction.map_or(self.course, Angle::from)
    }
}

/// What can be seen of an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActorView {
    /// The same from step to step.
    pub id: ActorId,
    /// What it is.
    pub class: Class,
    /// Where it is.
    pub position: Point,
    /// The tile by which it is found to be in view: for a walker, the one that it is heading to.
    pub tile: TilePos,
    /// Where it faces.
    pub facing: Angle,
    /// Its sprite as seen from the front.
    pub sprite: u16,
    /// Which other sides of it there are sprites for.
    pub views: Views,
    /// What is left of its health.
    pub hit_points: i16,
    /// Whether it is alive and can be hurt.
    pub shootable: bool,
    /// Whether it has begun to hunt the player.
    pub alerted: bool,
    /// Whether it is in the middle of an attack.
    pub attacking: bool,
    /// Whether the last view pass found it in view, even if off screen or behind a wall.
    pub visible: bool,
}

impl World {
    /// Every actor, in order of id.
    pub fn actors(&self) -> impl ExactSizeIterator<Item = ActorView> {
        self.actors.iter().map(|actor| ActorView {
            id: actor.id,
            class: actor.class,
            position: actor.position,
            tile: actor.tile,
            facing: actor.facing(),
            sprite: actor.pose.sprite(self.family),
            views: actor.pose.step().views,
            hit_points: actor.hit_points,
            shootable: actor.shootable,
            alerted: actor.alerted,
            attacking: actor.pose.sequence == Sequence::Attack,
            visible: actor.visible,
        })
    }

    /// The distance that decides shots. It is measured from the tile that a walker is heading to.
    pub(crate) fn tiles_from_player(&self, slot: Slot) -> i32 {
        self.actors[slot].tile.reach(self.player.tile)
    }
}
