//! The forgotten machines of the old works. Each stands on the origin and faces the viewer.

use aardwolf_crawl::CreatureKind;
use aardwolf_data::Picture;
use rayon::prelude::*;

use super::{HOLE, Pictures};
use crate::{
    figures::{
        effects::{SMOKE, cloud},
        fittings::{dial, firebox, spring, stack, winder},
    },
    sculpt::*,
};

/// A wall is this many pixels high where a creature stands.
const HEIGHT: i32 = 88;

/// Makes a creature's model, at rest or striking.
type Build = fn(bool) -> Model;

const KINDS: [(CreatureKind, Build, i32, i32); 4] = [
    (CreatureKind::Mite, mite, 88, 56),
    (CreatureKind::Moth, moth, 100, 84),
    (CreatureKind::Stoker, stoker, 96, HEIGHT),
    (CreatureKind::Governor, governor, 120, HEIGHT),
];

/// Each pose's name, its turn in degrees, and whether it strikes.
const POSES: [(&str, i32, bool); 4] =
    [("front", 0, false), ("side", 75, false), ("back", 180, false), ("attack", 0, true)];

pub fn all() -> Pictures {
    let pictures = KINDS.into_par_iter().flat_map_iter(|(kind, build, width, height)| {
        POSES.map(|(pose, yaw, strikes)| {
            (
                format!("creatures/{}-{pose}", kind.name()),
                portrait(build(strikes).yaw(yaw), width, height),
            )
        })
    });
    pictures.collect()
}

/// Seen from a little above, as the eye is; the lower it is, the more so.
fn portrait(model: Model, width: i32, height: i32) -> Picture {
    let (tilt, margin) = if height < 60 { (18, 11.0) } else { (6, 4.0) };
    let camera = Camera::new(width, height).looking_at(v(0, 0.6 * height as f32 - margin, 0));
    camera.render(&model.pitch(tilt)).on(HOLE)
}

/// A wind-up beetle with shears for jaws.
fn mite(strikes: bool) -> Model {
    let leg = |z: i32| {
        let (hip, knee) = (v(12, 13, z), v(26, 22, 3 * z / 2));
        Model::new()
            .with(STEEL, rod(hip, knee, 2.2, 1.8))
            .with(BRASS, ball(2.8).moved(knee))
            .with(STEEL, rod(knee, v(34, 0, 2 * z), 2, 0.7))
    };
    let legs = [-11, 0, 11].into_iter().map(leg).collect::<Model>().both_sides();
    let shear = wire(&[v(0, 0, 0), v(5, -1, 7), v(3, -3, 13), v(-3, -5, 16)], 2.8, 0.6);
    let head = Model::new()
        .with(IRON, egg(10, 7.5, 7))
        .pair(BRASS, ring(3.4, 1).pitch(90).at(4.8, 2.2, 5))
        .pair(EMBER, ball(3).at(4.8, 2.2, 5))
        .pair(STEEL, shear.yaw(if strikes { 40 } else { 0 }).at(5, -3, 3))
        .pair(BRASS, wire(&[v(3, 6, 1), v(7, 14, 4), v(13, 17, 8)], 0.9, 0.6));
    let shell = egg(19, 15, 22).within(block(44, 20, 50, 0).at(0, 8, 0));
    let body = Model::new()
        .painted(shell.at(0, 14, -4), |p| if p.x.abs() < 0.9 { SOOT } else { VERDIGRIS })
        .with(BRASS, ring(19, 1.5).stretched(1, 1, 1.16).at(0, 13, -4))
        .with(IRON, egg(16, 7, 19).at(0, 12, -4))
        .and(winder(BRASS, 1.3).pitch(90).at(0, 27, -8))
        .and(head.at(0, 13, 18));
    legs.and(if strikes { body.at(0, 0, 12).pitch(-30).at(0, 0, -8) } else { body })
}

/// A miner's lamp that has grown wings.
fn moth(strikes: bool) -> Model {
    let pane = |corners: &[(i32, i32)], eye: Vec3| {
        let outline: Vec<_> =
            corners.iter().chain(corners.first()).map(|&(x, y)| v(x, y, 0)).collect();
        let eyed = move |p: Vec3| match p.truncate().distance(eye.truncate()) {
            ..3.0 => FLAME,
            ..5.5 => SOOT,
            _ if (p.y / (p.x + 4.0) * 5.0).rem_euclid(1.6) < 0.3 => BRASS,
            _ => VELVET,
        };
        Model::new().painted(slab(corners, 1.2), eyed).with(BRASS, wire(&outline, 1, 1))
    };
    let wing = pane(&[(0, 2), (16, 20), (38, 24), (39, 10), (26, -1)], v(27, 13, 0))
        .and(pane(&[(0, -1), (24, -4), (28, -16), (18, -23), (8, -16)], v(18, -12, 0)));
    let (lift, light) = if strikes { (28, ARC) } else { (0, FLAME) };
    let rib = Model::new().with(IRON, wire(&[v(6, 4, 0), v(9.5, -6, 0), v(5, -17, 0)], 0.9, 0.9));
    let sting = if strikes {
        wire(&[v(0, -20, 0), v(0, -27, 8), v(0, -24, 18)], 2.6, 0.6)
    } else {
        cone(3, 0.3, 9).roll(180).at(0, -19, 0)
    };
    Model::new()
        .and(wing.roll(lift).yaw(18).at(5, 4, -4).both_sides())
        .with(light, egg(8.4, 11, 8.4).at(0, -7, 0))
        .and(rib.around(6))
        .with(BRASS, cone(9, 4, 7).at(0, 2, 0))
        .with(BRASS, cone(3, 6, 4).at(0, -20, 0))
        .with(STEEL, sting)
        .with(IRON, egg(6.5, 5.5, 5.5).at(0, 13, 2))
        .pair(ACID, ball(2.9).at(3.8, 13.5, 5.4))
        .pair(BRASS, wire(&[v(2, 17, 2), v(5, 26, 3), v(12, 29, 3)], 0.9, 0.7))
        .at(0, 52, 0)
}

/// A boiler on short legs, with a shovel.
fn stoker(strikes: bool) -> Model {
    let arm = |shoulder: Vec3, elbow: Vec3, hand: Vec3| {
        Model::new()
            .with(COPPER, ball(8).moved(shoulder))
            .with(STEEL, rod(shoulder, elbow, 3.6, 3))
            .with(BRASS, ball(4.4).moved(elbow))
            .with(IRON, rod(elbow, hand, 4, 5))
            .with(COPPER, ball(5.6).moved(hand))
    };
    let (elbow, hand, aim) = match strikes {
        true => (v(-37, 70, 6), v(-27, 82, 14), v(1, 0.25, 0.2)),
        false => (v(-35, 46, 2), v(-33, 34, 14), v(-0.1, 1, 0.1)),
    };
    let blade = slab(&[(-8, 0), (8, 0), (9, 14), (0, 20), (-9, 14)], 2).at(0, 26, 0);
    let shovel = Model::new().with(WOOD, pipe(v(0, -24, 0), v(0, 28, 0), 1.8)).with(STEEL, blade);
    let boiler = lathe(&[(0, 22), (17, 22), (24, 34), (24, 58), (18, 70), (0, 74)]);
    let rivet = |y: i32| Model::new().with(BRASS, ball(1.2).at(24, y, 0));
    let leg = Model::new()
        .and(spring(5.0, 16.0, 4).at(0, 7, 0))
        .with(IRON, pipe(v(0, 6, 0), v(0, 26, 0), 3))
        .with(IRON, block(16, 8, 22, 3).at(0, 4, 3));
    Model::new()
        .with(IRON, boiler)
        .with(COPPER, ring(23.5, 1.8).at(0, 33, 0))
        .with(COPPER, ring(23.5, 1.8).at(0, 59, 0))
        .and(rivet(37).and(rivet(55)).around(18))
        .and(firebox(IRON, 25.0, if strikes { 21.0 } else { 15.0 }, 5).at(0, 45, 23))
        .with(COPPER, egg(12, 11, 11).at(0, 73, 5))
        .pair(SOOT, egg(4.2, 3, 2).roll(22).at(5, 75, 14))
        .pair(FLAME, egg(3, 1.7, 2).roll(22).at(5, 75, 15))
        .and(stack(IRON, 4.5, 22.0).at(13, 66, -11))
        .and(cloud(SMOKE, 4.0, 3.0, 5).at(15, 94, -11))
        .and(leg.at(14, 0, 0).both_sides())
        .and(arm(v(27, 61, 0), v(35, 46, 0), v(33, 31, 10)))
        .and(arm(v(-27, 61, 0), elbow, hand))
        .and(shovel.along(aim).moved(hand))
}

/// A flyball governor grown to fill a corridor. It strikes by spinning up.
fn governor(strikes: bool) -> Model {
    let (ball_at, collar) = if strikes { (v(46, 72, 10), 62) } else { (v(37, 40, 4), 44) };
    let top = v(7, 76, 0);
    let spike = |n: i32| {
        Model::new().with(STEEL, cone(2.4, 0.3, 6).at(0, 8.5, 0).roll(45 * n).moved(ball_at))
    };
    let flyball = (0..8)
        .map(spike)
        .collect::<Model>()
        .with(if strikes { EMBER } else { BLUE_STEEL }, ball(9.5).moved(ball_at))
        .with(BRASS, rod(top, ball_at, 2.6, 2))
        .with(STEEL, rod(v(6, collar, 0), top.lerp(ball_at, 0.55), 1.6, 1.6))
        .with(GOLD, ball(3).moved(top.lerp(ball_at, 0.55)));
    let foot = Model::new()
        .with(BRASS, wire(&[v(10, 22, 0), v(25, 20, 0), v(31, 3, 0)], 4, 2.2))
        .with(IRON, egg(6, 3, 5).at(32, 2.5, 0));
    let point = Model::new().with(GOLD, cone(2.4, 0.4, 8).at(9, 90, 0));
    Model::new()
        .and(foot.yaw(45).around(4))
        .with(LACQUER, lathe(&[(0, 10), (20, 10), (21, 16), (15, 30), (11, 44), (0, 44)]))
        .with(GOLD, cog(25, 18, 4).pitch(90).at(0, 14, 0))
        .and(dial(GOLD, 9.5).pitch(-16).at(0, 30, 16))
        .with(STEEL, pipe(v(0, 40, 0), v(0, 76, 0), 4))
        .and(spring(7.0, 26.0, 5).at(0, 46, 0))
        .with(GOLD, drum(10, 5).at(0, collar, 0))
        .and(flyball.both_sides())
        .with(BRASS, egg(13, 13, 12).at(0, 80, 0))
        .and(point.around(7))
        .with(SOOT, block(21, 7, 6, 2.5).at(0, 81, 9))
        .pair(if strikes { FLAME } else { ARC }, egg(3.6, 2, 2).roll(16).at(5.2, 81, 11.6))
        .with(IRON, block(11, 4, 5, 1).at(0, 73, 9))
}
