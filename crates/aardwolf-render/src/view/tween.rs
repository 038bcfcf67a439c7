//! Where things are between two steps of the simulation.

use aardwolf_data::LevelId;
use aardwolf_sim::{
    ActorId, ActorView, Door, Player, Point, Pushwall, TILE, TilePos, World, ray::MovingWall,
};

use crate::Scene;

/// Whatever went further than this in one step was put there, and is not drawn on its way.
const LONGEST_MOVE: i32 = 2 * TILE;
const FULL_TURN: i32 = 360 * Player::HEADING_PER_DEGREE;

/// All that moves in a world, as it was before a step.
#[derive(Clone, Debug)]
pub struct Snapshot {
    level: LevelId,
    player: Player,
    openings: Vec<u16>,
    pushwall: Option<Point>,
    /// In order of id.
    actors: Vec<(ActorId, Point)>,
}

impl Snapshot {
    /// Notes where everything in `world` is now.
    pub fn of(world: &World) -> Self {
        Self {
            level: world.level(),
            player: *world.player(),
            openings: world.doors().iter().map(|door| door.opening).collect(),
            pushwall: world.pushwall().map(corner),
            actors: world.actors().map(|actor| (actor.id, actor.position)).collect(),
        }
    }
}

/// A moment during the last step.
#[derive(Clone, Copy, Debug)]
pub struct Tween<'a> {
    /// The world before that step.
    pub before: &'a Snapshot,
    /// From 0, the start of the step, to 1, its end.
    pub fraction: f32,
}

impl Tween<'_> {
    fn of<'a>(scene: &Scene<'a>) -> Option<Tween<'a>> {
        let is_continuous = |before: &Snapshot| {
            before.level == scene.world.level()
                && before.player.position.reach(scene.world.player().position) <= LONGEST_MOVE
        };
        scene.tween.filter(|tween| is_continuous(tween.before))
    }

    fn between(self, before: i32, now: i32) -> i32 {
        before + ((now - before) as f32 * self.fraction.clamp(0.0, 1.0)) as i32
    }

    fn place(self, before: Option<Point>, now: Point) -> Point {
        let before = before.filter(|before| before.reach(now) <= LONGEST_MOVE).unwrap_or(now);
        Point::new(self.between(before.x, now.x), self.between(before.y, now.y))
    }
}

/// The player's position, and heading in degrees.
pub fn player(scene: &Scene) -> (Point, f32) {
    let now = scene.world.player();
    let (position, turn_left) = Tween::of(scene).map_or((now.position, 0.0), |tween| {
        let before = tween.before.player;
        let turn = (now.heading() - before.heading() + FULL_TURN / 2).rem_euclid(FULL_TURN)
            - FULL_TURN / 2;
        (
            tween.place(Some(before.position), now.position),
            turn as f32 * (1.0 - tween.fraction.clamp(0.0, 1.0)),
        )
    });
    (
        position,
        (now.heading() as f32 - turn_left) / Player::HEADING_PER_DEGREE as f32 - scene.turn_ahead,
    )
}

pub fn actor(scene: &Scene, actor: &ActorView) -> Point {
    Tween::of(scene).map_or(actor.position, |tween| {
        let before = &tween.before.actors;
        let found = before.binary_search_by_key(&actor.id.0, |(id, _)| id.0).ok();
        tween.place(found.map(|at| before[at].1), actor.position)
    })
}

pub fn doors(scene: &Scene, doors: &mut Vec<Door>) {
    scene.world.doors().clone_into(doors);
    if let Some(tween) = Tween::of(scene) {
        for (door, &before) in doors.iter_mut().zip(&tween.before.openings) {
            door.opening = tween.between(before.into(), door.opening.into()) as u16;
        }
    }
}

pub fn moving_wall(scene: &Scene) -> MovingWall {
    let Some(wall) = scene.world.pushwall() else { return MovingWall::Recessed(0) };
    // Just after it has left a tile, the tile behind is no longer there to draw it in.
    let before = Tween::of(scene).and_then(|tween| Some((tween, tween.before.pushwall?)));
    let before =
        before.filter(|(_, at)| at.reach(north_west(wall.tile.toward(wall.direction))) <= TILE);
    let at = before.map_or(corner(wall), |(tween, before)| tween.place(Some(before), corner(wall)));
    MovingWall::Block { corner: at, tiles: [wall.tile, wall.tile.toward(wall.direction)] }
}

fn north_west(tile: TilePos) -> Point {
    tile.centre() - Point::new(TILE / 2, TILE / 2)
}

fn corner(wall: &Pushwall) -> Point {
    let ((east, south), gone) = (wall.direction.step(), i32::from(wall.offset) * (TILE / 64));
    north_west(wall.tile) + Point::new(east * gone, south * gone)
}
