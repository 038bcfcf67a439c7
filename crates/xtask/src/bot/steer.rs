//! Turning, walking and pressing buttons, about as a person would.

use aardwolf_sim::{
    Angle, CellKind, Input, Mark, Motion, Player, Point, TILE, TilePos, Weapon, World,
};

use super::route::{Arrival, Route};

/// A turn eases out over about this many tics.
const TURN_TICS: i32 = 6;
const FASTEST_TURN: i32 = 80;
/// How many tiles of the route it looks along for a short cut.
const FORESIGHT: usize = 7;
/// The room that it likes to leave on each side.
const ELBOW_ROOM: i32 = Player::HALF_WIDTH + TILE / 16;

/// Which buttons were down in the last step. A press counts only after a release.
#[derive(Clone, Copy, Default)]
pub struct Hands {
    fire: bool,
    operate: bool,
}

impl Hands {
    /// Turns the wish to fire or operate into presses, and keeps the best weapon in hand.
    pub fn press(&mut self, world: &World, wish: Input) -> Input {
        let status = world.status();
        let keeps_firing = world.is_attacking() && status.weapon >= Weapon::MachineGun;
        self.fire = wish.fire && (!self.fire || keeps_firing);
        self.operate = wish.operate && !self.operate;
        let weapon =
            Some(status.best_weapon).filter(|&best| best != status.weapon && status.ammo > 0);
        Input { fire: self.fire, operate: self.operate, weapon, ..wish }
    }
}

/// How many degrees to the left a point lies.
pub fn offset_of(world: &World, point: Point) -> i32 {
    let player = world.player();
    player.angle.turn_to(Angle::bearing(player.position, point))
}

/// Turns toward a point.
pub fn face(world: &World, point: Point) -> Input {
    let tics = TURN_TICS.max(world.rules().tics().0 as i32);
    let turn = -offset_of(world, point) * Player::HEADING_PER_DEGREE / tics;
    Input { turn: turn.clamp(-FASTEST_TURN, FASTEST_TURN) as i16, ..Input::default() }
}

/// Goes along a route, opening what is in the way.
pub fn follow(world: &World, route: &Route) -> Input {
    let player = world.player();
    let ahead = route.ahead(world);
    let Some(&next) = ahead.first() else {
        return match route.arrival {
            Arrival::Operate(side) => operate(world, player.tile.toward(side), true),
            Arrival::Take => walk_to(world, player.tile.centre()),
            Arrival::Stand => Input::default(),
        };
    };
    let (east, south) = player.tile.way_to(next);
    if world.is_obstructed(next) && east.abs() + south.abs() == 1 {
        let needs_press = match world.walls().get(next).kind() {
            CellKind::Door(number) => {
                matches!(world.doors()[usize::from(number)].motion, Motion::Shut | Motion::Closing)
            }
            _ => world.marks().get(next) == Mark::Pushwall,
        };
        return operate(world, next, needs_press);
    }
    let in_sight = ahead.iter().take(FORESIGHT).take_while(|&&tile| is_clear(world, tile.centre()));
    walk_to(world, in_sight.last().unwrap_or(&next).centre())
}

/// Faces a neighbouring tile, and works it if `needs_press`.
fn operate(world: &World, tile: TilePos, needs_press: bool) -> Input {
    let player = world.player();
    let faces_it = player.tile.toward(player.side_faced()) == tile;
    // Looking through the tile keeps the angle square even when standing off to one side.
    let beyond = tile.centre() + (tile.centre() - player.tile.centre());
    Input { operate: needs_press && faces_it, ..face(world, beyond) }
}

fn walk_to(world: &World, point: Point) -> Input {
    let is_near = world.player().position.reach(point) < TILE;
    let forward = match offset_of(world, point).abs() {
        ..12 if !is_near => Input::RUN,
        ..40 => Input::WALK,
        _ => 0,
    };
    Input { forward, ..face(world, point) }
}

/// Whether the player could walk straight to a point without brushing anything.
fn is_clear(world: &World, to: Point) -> bool {
    let from = world.player().position;
    let (way, samples) = (to - from, from.reach(to) / (TILE / 4) + 1);
    (1..=samples).all(|sample| {
        let at = from + Point::new(way.x / samples * sample, way.y / samples * sample);
        at.tiles_within(ELBOW_ROOM).all(|tile| !world.is_obstructed(tile))
    })
}
