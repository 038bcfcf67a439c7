//! Flashes, sparks, smoke, spills and other things that are scattered.

use crate::sculpt::*;

/// The golden angle: its multiples scatter evenly and never repeat.
const SCATTER: f32 = 137.5;

/// A direction across the picture, the `n`th of an even scatter.
pub fn scattered(n: u8) -> Vec3 {
    Vec3::X.roll(f32::from(n) * SCATTER)
}

/// A number from -1 to 1 that looks unrelated to its neighbours'.
pub fn wobble(n: u8) -> f32 {
    sin(f32::from(n) * f32::from(n) * SCATTER + 40.0)
}

/// A flat, ragged star of fire. Nothing if `radius` is 0.
pub fn flash(radius: impl Number) -> Model {
    const POINTS: u8 = 8;
    let radius = radius.get();
    let corner = |n: u8| {
        let reach = [1.0, 0.48, 0.74, 0.48][usize::from(n % 4)] + 0.1 * wobble(n + radius as u8);
        let angle = f32::from(n) * 180.0 / f32::from(POINTS) + radius * 23.0;
        (cos(angle) * reach * radius, sin(angle) * reach * radius)
    };
    let corners: Vec<_> = (0..POINTS * 2).map(corner).collect();
    let layers = [(1.0, 0.15), (0.8, 0.55), (0.5, 1.0)].into_iter().filter(|_| radius > 0.0);
    layers.fold(Model::new(), |fire, (size, heat)| {
        fire.with(FLAME.flat(heat), slab(&corners, 0.5).scaled(size).at(0, 0, heat))
    })
}

/// Streaks that fly outward and have got as far as `radius`.
pub fn sparks(light: Material, radius: f32, count: u8) -> Model {
    (0..count).fold(Model::new(), |sparks, n| {
        let head = scattered(n + count) * radius * (0.8 + 0.2 * wobble(n));
        sparks.with(light.flat(0.6 + 0.3 * wobble(n + 3)), rod(head * 0.72, head, 0.45, 0.7))
    })
}

/// A cloud of `count` puffs of about the radius `puff`, within `radius` of the origin.
pub fn cloud(material: Material, radius: f32, puff: f32, count: u8) -> Model {
    (0..count).fold(Model::new(), |cloud, n| {
        let out = (f32::from(n) + 0.5) / f32::from(count);
        let place = scattered(n) * radius * out.sqrt() + Vec3::Z * puff * (1.0 - out);
        cloud.with(material, ball(puff * (1.1 - 0.4 * out + 0.15 * wobble(n))).moved(place))
    })
}

/// A ball of fire with a white heart.
pub fn fireball(radius: f32) -> Model {
    cloud(EMBER, radius * 0.78, radius * 0.34, 13)
        .and(cloud(FLAME, radius * 0.45, radius * 0.36, 7).at(0, 0, radius * 0.3))
}

/// A pool on the floor.
pub fn spill(material: Material, radius: f32) -> Model {
    let lobe = |n: u8| {
        let size = radius * (0.4 + 0.1 * wobble(n));
        egg(size, 1, size).moved(scattered(n).pitch(90) * radius * 0.55)
    };
    Model::new().with(
        material,
        (1..6).map(lobe).fold(lobe(0), |pool, next| pool.blend(next, 0.6)).stretched(1, 1, 0.7),
    )
}

/// Nine grubs of the radius `girth`, `spacing` apart. `height` places each by its number.
pub fn grub_heap(girth: f32, spacing: f32, height: fn(f32) -> f32) -> Model {
    (0..9).fold(Model::new(), |heap, n| {
        let number = f32::from(n);
        let place = scattered(n).pitch(90) * number.sqrt() * spacing;
        let grub = egg(2.6, girth, girth).roll(number * 50.0).moved(place);
        heap.with(IVORY, grub.at(0, height(number), 0))
    })
}

/// Black with a blue sheen.
pub const OIL: Material = Material::polished(&[0, 0, 0, 0, 227, 227, 228, 232, 174, 135]);
/// Grey and unoutlined.
pub const SMOKE: Material = Material::glowing(&[27, 25, 24, 23, 23, 22]);
