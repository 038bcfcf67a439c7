//! The hero's head in the round: tall ears, a black muzzle and a bristling mane.

use super::{DARK_FUR, FUR, fur};
use crate::{figures::effects::wobble, sculpt::*};

const EAR_LINING: Material = Material::matt(&[223, 223, 47, 46, 45, 215, 211]);
const TONGUE: Material = Material::matt(&[47, 44, 41, 38, 52, 51, 50]);

/// What the face shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    /// Brows down and jaws shut.
    Grim,
    /// Out of breath.
    Panting,
    /// Brows up and jaws wide.
    Joyful,
}

/// The head, about the neck.
pub fn head(mood: Mood) -> Model {
    let (gape, frown) = match mood {
        Mood::Grim => (3, 26),
        Mood::Panting => (17, 24),
        Mood::Joyful => (28, 4),
    };
    let snout = rod(v(0, 5.2, 3), v(0, 4.3, 11), 3.0, 1.7);
    let skull = egg(6.3, 5.7, 5.6).at(0, 6.4, 0).blend(snout, 2);
    let masked = |p: Vec3| {
        let cheek_stripe =
            p.x.abs() > 4.2 && p.y < 7.0 && sin((p.y + p.x.abs() * 0.3) * 170.0) > 0.5;
        if p.z - 0.5 * p.y > 4.0 || cheek_stripe { DARK_FUR } else { fur(p) }
    };
    let ruff = |turn: i32| cone(2.4, 0.2, 5).stretched(1, 1, 0.7).roll(turn).at(4.2, 4.6, 0);
    let side = ear().and(eye(frown)).with(FUR, ruff(-95)).with(FUR, ruff(-130));
    Model::new()
        .painted(skull, masked)
        .with(IRON, egg(1.5, 1.1, 1.2).at(0, 5.2, 12.2))
        .and(teeth().roll(180).at(0, 2.8, 3))
        .and(jaw().pitch(gape).at(0, 2.6, 2))
        .and(side.both_sides())
        .and(mane())
}

fn ear() -> Model {
    let leaf = |size: f32| {
        egg(3.3, 5, 1.7).blend(cone(2.4, 0.1, 6.5).stretched(1, 1, 0.5).at(0, 2, 0), 1).scaled(size)
    };
    let tipped = |p: Vec3| if p.y > 6.0 { DARK_FUR } else { fur(p) };
    let ear = Model::new().painted(leaf(1.0), tipped).with(EAR_LINING, leaf(0.66).at(0, 0, 0.85));
    ear.yaw(10).roll(-24).at(5.6, 13.4, -0.8)
}

fn eye(frown: i32) -> Model {
    let eye = Model::new()
        .with(DARK_FUR, egg(2.1, 1.9, 0.9))
        .with(ENAMEL.flat(1.0), egg(1.55, 1.4, 0.9).at(0, 0, 0.3))
        .with(BRASS.flat(0.65), egg(0.85, 1, 0.5).at(-0.4, 0, 0.85))
        .with(SOOT.flat(0.0), egg(0.55, 0.75, 0.5).at(-0.5, 0, 1.05))
        .with(ENAMEL.flat(1.0), ball(0.2).at(-0.7, 0.2, 1.55))
        .with(DARK_FUR, rod(v(-1.8, 0, 0.3), v(2.1, 0, -0.4), 0.7, 0.45).roll(frown).at(0, 1.5, 1));
    eye.yaw(22).pitch(-8).at(2.9, 8, 4.5)
}

/// A fang and the cheek teeth on each side, pointing up.
fn teeth() -> Model {
    let tooth = |(x, z, length): (f32, f32, f32)| {
        Model::new().pair(ENAMEL.flat(0.6), cone(0.55, 0.15, length).at(x, 0, z))
    };
    [(1.3, 7.0, 1.7), (1.8, 5.4, 0.8), (2.2, 4.0, 0.7)].map(tooth).into_iter().collect()
}

fn jaw() -> Model {
    Model::new()
        .with(DARK_FUR, rod(v(0, -0.2, 1), v(0, -0.2, 7.8), 2.3, 1.2).stretched(1.1, 0.7, 1))
        .with(TONGUE, egg(1.6, 0.8, 3.6).at(0, 0.7, 4))
        .pair(ENAMEL, cone(0.5, 0.15, 1.3).at(1.1, 0.4, 7))
}

fn mane() -> Model {
    let tuft = |n: u8| {
        let (row, fan) = (f32::from(n / 3), f32::from(n % 3) - 1.0);
        let length = 9.0 - (row - 2.5).abs() * 0.7 - fan.abs() * 1.5 + wobble(n);
        let bristle = cone(1.4, 0.1, length).roll(-15.0 * fan).pitch(-22).at(0.9 * fan, 4.6, 0);
        Model::new().with(DARK_FUR, bristle.pitch(38.0 - row * 21.0).at(0, 6.4, 0))
    };
    (0..27).map(tuft).collect()
}
