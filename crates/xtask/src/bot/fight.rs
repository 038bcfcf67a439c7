//! Fighting: aiming is a reflex, and where to move is found by trying each way on a copy.

use aardwolf_sim::{ActorView, Input, Outcome, Preset, TILE, Weapon, World};

use super::{
    route::Route,
    steer::{self, Hands},
};

const SIGHT: i32 = 12 * TILE;
/// It holds its fire beyond this, where most shots miss.
const GUN_RANGE: i32 = 9 * TILE;
const KNIFE_RANGE: i32 = TILE * 3 / 2;
const AIM_DEGREES: i32 = 6;
/// It notices an enemy that has not noticed it only within this many degrees of straight ahead.
const GLANCE_DEGREES: i32 = 50;
/// How many tics ahead a manoeuvre is tried.
const HORIZON: u32 = 64;

/// What to do for the next moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manoeuvre {
    /// Follow the route, shooting only what comes into the sights.
    PressOn,
    /// Face the nearest enemy and shoot, while moving by these amounts.
    Engage { forward: i16, side_step: i16 },
}

impl Manoeuvre {
    pub const ALL: [Self; 6] = [
        Self::PressOn,
        Self::Engage { forward: 0, side_step: 0 },
        Self::Engage { forward: Input::WALK, side_step: 0 },
        Self::Engage { forward: -Input::RUN, side_step: 0 },
        Self::Engage { forward: 0, side_step: Input::RUN },
        Self::Engage { forward: 0, side_step: -Input::RUN },
    ];

    pub fn input(self, world: &World, route: &Route, hands: &mut Hands) -> Input {
        let target = target(world);
        let offset = target.map(|target| steer::offset_of(world, target.position).abs());
        let is_aimed = offset.is_some_and(|offset| offset < AIM_DEGREES);
        let wish = match (self, target) {
            (Self::PressOn, _) => steer::follow(world, route),
            (Self::Engage { .. }, None) => Input::default(),
            (Self::Engage { forward, side_step }, Some(target)) => {
                // The DOS rules cannot turn while side-stepping.
                let may_step = is_aimed || world.rules().preset() == Preset::Modern;
                let side_step = if may_step { side_step } else { 0 };
                Input { forward, side_step, ..steer::face(world, target.position) }
            }
        };
        let range = if world.status().weapon == Weapon::Knife { KNIFE_RANGE } else { GUN_RANGE };
        let in_range =
            target.is_some_and(|target| target.visible && distance(world, &target) < range);
        hands.press(world, Input { fire: is_aimed && in_range, ..wish })
    }

    /// How well it would turn out. Each second of `impatience` makes harm count for less.
    pub fn try_out(self, world: &World, route: &Route, mut hands: Hands, impatience: u32) -> i32 {
        let mut future = world.clone();
        for _ in 0..HORIZON / world.rules().tics().0 {
            future.step(self.input(&future, route, &mut hands));
        }
        match future.outcome() {
            Some(Outcome::Died) => return -10_000,
            Some(_) => return 10_000,
            None => {}
        }
        let (before, after) = (world.status(), future.status());
        let caution = (if before.health < 50 { 8 } else { 4 } - impatience as i32).max(1);
        let thrift = if before.ammo < 20 { 6 } else { 2 };
        let kills = (future.counts().kills.found - world.counts().kills.found) as i32;
        let habit = match self {
            Self::PressOn if before.ammo == 0 => 30,
            Self::PressOn => 2 * impatience as i32,
            Self::Engage { forward: 1.., .. } => 5,
            Self::Engage { forward: 0, side_step: 0 } => 4,
            Self::Engage { .. } => 0,
        };
        strength(world) - strength(&future)
            + 30 * kills
            + caution * (i32::from(after.health) - i32::from(before.health))
            + thrift * (i32::from(after.ammo) - i32::from(before.ammo)).min(0)
            + habit
    }
}

/// Whether there is an enemy to shoot, or something to keep away from.
pub fn is_on(world: &World) -> bool {
    let is_hazard =
        |actor: &ActorView| actor.class.is_projectile() && distance(world, actor) < SIGHT;
    target(world).is_some() || world.actors().any(|actor| is_hazard(&actor))
}

fn target(world: &World) -> Option<ActorView> {
    let is_target = |actor: &ActorView| {
        actor.shootable
            && distance(world, actor) < SIGHT
            && world.has_line_to_player(actor.position)
            && (actor.alerted || steer::offset_of(world, actor.position).abs() < GLANCE_DEGREES)
    };
    world.actors().filter(is_target).min_by_key(|actor| distance(world, actor))
}

fn distance(world: &World, actor: &ActorView) -> i32 {
    actor.position.reach(world.player().position)
}

/// The hit points of all living enemies.
fn strength(world: &World) -> i32 {
    let living = world.actors().filter(|actor| actor.shootable);
    living.map(|actor| i32::from(actor.hit_points).max(0)).sum()
}
