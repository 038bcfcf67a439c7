//! A swing of the spanner.

use glam::Affine3A;

use crate::{
    figures::{
        body::STILL,
        hero::{PAW, fur, striped},
        weapons,
    },
    sculpt::*,
};

/// At rest, drawn back, raised, striking and returning.
pub fn frames() -> [Cutout; 5] {
    // Where the paw is, and how many degrees the spanner leans left and away.
    let swings = [
        (v(4, -32, 0), 10, 0),
        (v(3, -26, 4), -22, -8),
        (v(4, -18, 0), 4, 6),
        (v(3, -19, -8), 48, 14),
        (v(2, -28, -3), 34, 6),
    ];
    let swing = |(at, left, away): (Vec3, i32, i32)| {
        let place = STILL.pitch(-10 - away).roll(left).moved(at);
        let spanner = weapons::spanner().pitch(-90).scaled(0.85).at(0, 1, 0);
        spanner.placed(place).and(arm(STILL.yaw(62).scaled(1.1).placed(place), v(22, -46, 4)))
    };
    swings.map(swing).map(|model| Camera::new(64, 64).perspective(80).render(&model))
}

/// A right paw, closed on an upright grip at the origin of `place`, and its forearm.
fn arm(place: Affine3A, elbow: Vec3) -> Model {
    let toe = |n: i32| {
        let y = 3.6 - 3.8 * n as f32;
        let curl = wire(&[v(4, y, -1), v(1, y, -4), v(-3.6, y, -2.6), v(-4.2, y, 1)], 2, 1.9);
        let creased = move |p: Vec3| if p.y < y - 1.0 { PAW.flat(0.1) } else { fur(p) };
        Model::new()
            .painted(curl, creased)
            .with(IVORY, rod(v(-5, y, 2.4), v(-3.4, y, 4.8), 0.9, 0.5))
    };
    let back = egg(4.6, 5.8, 4.8).at(3.2, 0, 2);
    let paw =
        (0..3).map(toe).collect::<Model>().painted(back, |p| striped(p, p.x - p.y * 0.6 + 2.0));
    let wrist = v(4.4, -2, 3).placed(place);
    let forearm = Model::new()
        .painted(rod(Vec3::ZERO, v(0, wrist.distance(elbow), 0), 3.8, 6.4), |p| {
            striped(p, (p.y + 1.0) * 0.85)
        })
        .with(CRIMSON, ring(3.9, 1.3).at(0, 3.4, 0));
    paw.placed(place).and(forearm.along(elbow - wrist).moved(wrist))
}
