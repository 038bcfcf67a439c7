//! The ghosts: four wisps of steam that have got out of the pipes.

use super::{
    effects::cloud,
    sheet::{Sheet, floating},
};
use crate::sculpt::*;

const WISPS: [(&str, Material); 4] = [
    ("first", STEAM),
    ("second", Material::glowing(&[247, 244, 243, 242, 241, 240, 239])),
    ("third", Material::glowing(&[105, 87, 85, 80, 90, 89, 88])),
    ("fourth", Material::glowing(&[171, 168, 166, 138, 137, 136])),
];

/// Both frames of each ghost.
pub fn sheet() -> Sheet {
    WISPS.into_iter().fold(Sheet::new("ghost"), |sheet, (name, vapour)| {
        sheet.series(name, [1.0, -1.0].map(|sway| floating(wisp(vapour, sway))))
    })
}

fn wisp(vapour: Material, sway: f32) -> Model {
    let puff = |n: i32| {
        let place = v(sway * sin(n * 48) * (2 + n) as f32, 4.0 - 4.6 * n as f32, -2 * n);
        Model::new().with(vapour, ball(10.0 - 1.1 * n as f32).moved(place))
    };
    let wrist = v(21, 9.0 + 3.0 * sway, 6);
    let finger = |turn: i32| rod(Vec3::ZERO, v(0, 7, 0), 1.6, 0.6).roll(turn).moved(wrist);
    let arm = Model::new().with(vapour, wire(&[v(7, 5, 0), v(16, 1, 3), wrist], 4, 2));
    let arm = [-55, -15, 25].into_iter().fold(arm, |arm, turn| arm.with(vapour, finger(turn)));
    let face = Model::new()
        .pair(SOOT, egg(3.4, 2.5, 2).roll(28).at(4.4, 2, 9))
        .pair(EMBER, ball(1.3).at(4, 1.6, 11))
        .with(SOOT, egg(3, 3.4 + sway, 2).at(0, -5, 9));
    let head = cloud(vapour, 8.0, 4.6, 7).at(-2.0 * sway, 8, -8).with(vapour, egg(10.5, 11.5, 10));
    (0..8)
        .map(puff)
        .collect::<Model>()
        .and(arm.both_sides())
        .and(head.and(face).roll(5.0 * sway).at(0, 15, 4))
}
