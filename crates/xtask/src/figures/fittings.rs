//! Clockwork odds and ends that many models wear. Each faces `+z`.

use super::arms::tube;
use crate::sculpt::*;

/// A white dial that shows ten past ten.
pub fn dial(rim: Material, radius: f32) -> Model {
    let hand = |angle: i32, share: f32| {
        block(1.1, radius * share, 0.6, 0).at(0, radius * share / 2.0, 1.2).roll(angle)
    };
    Model::new()
        .with(ENAMEL, tube(radius, -2, 0.9))
        .with(rim, ring(radius, 0.5 + radius * 0.1).pitch(90).at(0, 0, 0.6))
        .with(SOOT, hand(55, 0.55))
        .with(SOOT, hand(-50, 0.8))
}

/// A winding key that sticks out of a back at the origin.
pub fn winder(material: Material, size: f32) -> Model {
    let bow = Model::new().pair(material, ring(3, 1.3).pitch(90).at(4.2, 0, 0));
    // The bow is turned across its stem, or it would be edge on from behind.
    bow.pitch(25).roll(35).at(0, 0, -6.5).with(material, tube(1.3, -6.5, 0)).scaled(size)
}

/// A fire behind upright bars.
pub fn firebox(bars: Material, width: f32, height: f32, count: u8) -> Model {
    let spacing = width / f32::from(count + 1);
    let bar = |n: u8| {
        block(spacing * 0.42, height, 1, 0).at(f32::from(n) * spacing - width / 2.0, 0, 1.6)
    };
    let fire = Model::new().painted(block(width, height, 2, 0.5), move |p| {
        FLAME.flat(0.42 - 0.8 * p.y / height - 0.6 * p.x.abs() / width)
    });
    (1..=count).fold(fire, |model, n| model.with(bars, bar(n)))
}

/// A chimney that stands on the origin.
pub fn stack(material: Material, radius: f32, height: f32) -> Model {
    Model::new()
        .with(material, cone(radius, radius, height))
        .with(BRASS, cone(radius, radius * 1.5, radius * 1.2).at(0, height - radius, 0))
        .with(SOOT, drum(radius, 0.4).at(0, height + radius * 0.2, 0))
}

/// A coil spring that stands on the origin.
pub fn spring(radius: f32, height: f32, turns: u8) -> Model {
    let point = |n: u8| {
        let angle = 60.0 * f32::from(n);
        v(radius * cos(angle), height * f32::from(n) / f32::from(turns * 6), radius * sin(angle))
    };
    (0..turns * 6)
        .fold(Model::new(), |coil, n| coil.with(STEEL, rod(point(n), point(n + 1), 0.6, 0.6)))
}

/// A crown that stands on the origin.
pub fn crown(radius: f32) -> Model {
    let point = Model::new()
        .with(GOLD, cone(2.4, 0.5, 5.5).stretched(1, 1, 0.5).pitch(14).at(0, 2, 5.6))
        .with(GOLD, ball(1).at(0, 7.6, 7));
    let jewel = Model::new().with(EMBER, ball(1.2).at(0, 1.5, 6));
    let crown = point.and(jewel).around(6).with(GOLD, cone(6, 6.3, 3));
    crown.with(CRIMSON, egg(5, 3.5, 5).at(0, 3, 0)).scaled(radius / 6.0)
}

/// An upright key, its bow about the origin and its bit below.
pub fn key(material: Material) -> Model {
    Model::new()
        .with(material, ring(3.4, 1.4).pitch(90))
        .with(material, rod(v(0, -4, 0), v(0, -17, 0), 1.3, 1.3))
        .with(material, egg(2.3, 1.1, 2.3).at(0, -6, 0))
        .with(material, block(5, 2, 1.6, 0.4).at(2.6, -16, 0))
        .with(material, block(5, 2, 1.6, 0.4).at(2.6, -12, 0))
}

/// A chain that hangs from the origin.
pub fn chain(length: f32) -> Model {
    let link = |n: i32| {
        ring(1.2, 0.6).pitch(90).stretched(1, 1.5, 1).yaw(n * 90).at(0, -3.6 * n as f32, 0)
    };
    (0..=(length / 3.6) as i32).fold(Model::new(), |chain, n| chain.with(STEEL, link(n)))
}

/// A cage of upright bars, between circles of the radii `bottom` and `top`.
pub fn bars(material: Material, bottom: f32, top: f32, height: f32, count: u8) -> Model {
    Model::new()
        .with(material, rod(v(0, 0, bottom), v(0, height, top), 0.7, 0.7))
        .around(count)
        .yaw(180.0 / f32::from(count))
        .with(material, ring(bottom, 1.2))
        .with(material, ring(top, 1.2).at(0, height, 0))
}
