//! The hero's head in the round: tall ears, a black muzzle and a bristling mane.

use super::{DARK_FUR, FUR};
use crate::figures::kit::*;

const EAR_LINING: Material = Material::matt(&[223, 223, 222, 220, 218, 215, 212]);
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
        Mood::Grim => (3, 20),
        Mood::Panting => (20, 10),
        Mood::Joyful => (32, -8),
    };
    let snout = rod(v(0, 5.2, 3), v(0, 4.2, 10), 3.1, 1.9);
    let skull = egg(6.3, 5.7, 5.6).at(0, 6.4, 0).blend(snout, 2);
    let masked = |p: Vec3| if p.z > 6.3 { DARK_FUR } else { FUR };
    let ruff = |turn: i32| cone(2.4, 0.2, 5).stretched(1, 1, 0.7).roll(turn).at(4.2, 4.6, 0);
    let side = ear().and(eye(frown)).with(FUR, ruff(-95)).with(FUR, ruff(-130));
    Model::new()
        .painted(skull, masked)
        .with(IRON, egg(1.7, 1.2, 1.2).at(0, 5.1, 11.2))
        .pair(ENAMEL, cone(0.55, 0.15, 1.5).roll(180).at(1.5, 2.7, 9))
        .and(jaw().pitch(gape).at(0, 2.6, 2))
        .and(side.both_sides())
        .and(mane())
}

fn ear() -> Model {
    let leaf = |size: f32| {
        egg(3.3, 5, 1.7).blend(cone(2.4, 0.1, 6.5).stretched(1, 1, 0.5).at(0, 2, 0), 1).scaled(size)
    };
    let tipped = |p: Vec3| if p.y > 6.0 { DARK_FUR } else { FUR };
    let ear = Model::new().painted(leaf(1.0), tipped).with(EAR_LINING, leaf(0.66).at(0, 0, 0.85));
    ear.yaw(10).roll(-24).at(5.6, 13.4, -0.8)
}

fn eye(frown: i32) -> Model {
    let eye = Model::new()
        .with(DARK_FUR, egg(2.1, 1.9, 0.9))
        .with(ENAMEL.flat(1.0), egg(1.55, 1.4, 0.9).at(0, 0, 0.3))
        .with(BRASS.flat(0.55), egg(1, 1.1, 0.5).at(-0.35, 0, 0.9))
        .with(SOOT, egg(0.65, 0.8, 0.5).at(-0.4, 0, 1.15))
        .with(DARK_FUR, rod(v(-1.8, 0, 0), v(2.1, 0, -0.4), 0.7, 0.5).roll(frown).at(0, 1.6, 1));
    eye.yaw(22).pitch(-8).at(2.9, 8, 4.5)
}

fn jaw() -> Model {
    Model::new()
        .with(DARK_FUR, rod(v(0, -0.2, 1), v(0, -0.2, 7), 2.3, 1.3).stretched(1.1, 0.7, 1))
        .with(TONGUE, egg(1.6, 0.8, 3.6).at(0, 0.7, 4))
        .pair(ENAMEL, cone(0.5, 0.15, 1.3).at(1.3, 0.5, 6.4))
}

fn mane() -> Model {
    let tuft = |n: i32| {
        let bristle = cone(2.1, 0.2, 8.5 - (n - 2).abs() as f32 * 0.6).at(0, 4, 0);
        Model::new().with(DARK_FUR, bristle.roll(n % 2 * 16 - 8).pitch(32 - n * 24).at(0, 6.4, 0))
    };
    (0..7).map(tuft).collect()
}
