//! What figures hold. Each points along `+z` from a wrist at the origin.

use crate::sculpt::*;

/// A hand or a weapon.
#[derive(Clone, Default)]
pub struct Tool {
    /// Its shape.
    pub model: Model,
    /// Where its flash appears.
    pub muzzle: Vec3,
}

impl Tool {
    /// A tool that fires from `muzzle`.
    pub fn new(model: Model, muzzle: Vec3) -> Self {
        Self { model, muzzle }
    }

    /// Larger or smaller.
    pub fn scaled(self, factor: f32) -> Self {
        Self::new(self.model.scaled(factor), self.muzzle * factor)
    }
}

/// A cylinder along `z`, from `back` to `front`.
pub fn tube(radius: impl Number, back: impl Number, front: impl Number) -> Shape {
    pipe(v(0, 0, back), v(0, 0, front), radius)
}

/// A ring about the `z` axis with a black hole in it.
pub fn bore(material: Material, radius: f32) -> Model {
    Model::new()
        .with(material, ring(radius * 0.8, radius * 0.3).pitch(90))
        .with(SOOT.flat(0.0), tube(radius * 0.7, -0.5, radius * 0.15))
}

/// A closed hand.
pub fn fist(material: Material, radius: impl Number) -> Tool {
    let size = radius.get() * 2.0;
    let model = Model::new().with(material, block(size * 0.9, size, size, size * 0.36).at(0, 0, 1));
    Tool::new(model, v(0, 0, size))
}

/// Three hooked fingers.
pub fn claw(material: Material, length: f32) -> Model {
    let finger = wire(&[v(1, 0, 0), v(3.4, length * 0.5, 0), v(1.6, length, 0)], 1.4, 0.6);
    Model::new().with(material, finger).around(3).pitch(90)
}

/// A bell-mouthed pistol in a fist.
pub fn pistol(hand: Material, length: f32) -> Tool {
    let gun = Model::new()
        .with(IRON, tube(1.7, 0, length - 0.5))
        .with(IRON, tube(2.3, -1, 4.5))
        .and(bore(STEEL, 3.0).at(0, 0, length));
    Tool::new(fist(hand, 2.4).model.and(gun.at(0, 3, 0)), v(0, 3, length))
}

/// Six barrels about the `z` axis, from 0 to `length`.
pub fn barrels(bands: Material, radius: f32, length: f32) -> Model {
    let barrel = Model::new()
        .with(STEEL, drum(radius * 0.3, length).at(radius * 0.66, length / 2.0, 0))
        .with(SOOT.flat(0.0), drum(radius * 0.2, 0.4).at(radius * 0.66, length, 0));
    let band = |share: f32| ring(radius * 0.92, radius * 0.16).at(0, length * share, 0);
    let cluster = barrel.around(6).with(bands, band(0.45)).with(bands, band(0.9));
    cluster.with(SOOT, cone(radius * 0.7, radius * 0.7, length * 0.9)).pitch(90)
}

/// A gun with turning barrels.
pub fn rotary(casing: Material) -> Tool {
    let model = Model::new()
        .with(casing, block(8.5, 8.5, 10, 3))
        .and(barrels(BRASS, 4.2, 15.0).at(0, 0, 4));
    Tool::new(model, v(0, 0, 19))
}

/// A stubby gun with a wide mouth.
pub fn cannon(casing: Material) -> Tool {
    let model = Model::new()
        .with(casing, rod(v(0, 0, -2), v(0, 0, 9), 5.6, 4.6))
        .with(casing, tube(4.6, 9, 15))
        .with(BRASS, tube(5.9, 2, 4))
        .and(bore(BRASS, 5.6).at(0, 0, 15));
    Tool::new(model, v(0, 0, 16))
}
