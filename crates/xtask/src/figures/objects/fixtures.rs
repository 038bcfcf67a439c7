//! The fortress's fixed fittings.

use super::WATER;
use crate::{
    figures::{
        arms::{fist, tube},
        body::Grip,
        fittings::{bars, dial, firebox, stack},
        troops::trooper,
        wreck::unlit,
    },
    sculpt::*,
};

/// A street lamp.
pub fn standing_lamp() -> Model {
    let post =
        [(0, 0), (8, 0), (8, 2), (4, 4), (2, 10), (3, 12), (2, 14), (1, 44), (4, 48), (0, 48)];
    Model::new()
        .with(BRASS, lathe(&post))
        .with(BRASS, ball(2.6).at(0, 30, 0))
        .with(FLAME, egg(6.4, 8, 6.4).at(0, 55, 0))
        .and(bars(IRON, 4.5, 7.5, 13.0, 4).at(0, 48, 0))
        .with(VERDIGRIS, cone(9, 1.5, 5).at(0, 61, 0))
        .with(BRASS, ball(1.7).at(0, 67, 0))
}

/// A fluted iron pillar that hangs from the origin to the floor.
pub fn column() -> Model {
    let flute = Model::new().with(STEEL, drum(2.3, 66).at(0, 0, 7.4));
    let stud = Model::new().with(GOLD, ball(1.1).at(0, 0, 10));
    let end = Model::new()
        .with(STONE, block(27, 5, 27, 0.8).at(0, 36.2, 0))
        .with(BRASS, cone(9.6, 12.5, 4).at(0, 30, 0))
        .with(BRASS, ring(9.6, 1.2).at(0, 28, 0));
    let pillar =
        flute.around(12).with(IRON, drum(7.6, 66)).with(COPPER, drum(10, 5)).and(stud.around(12));
    pillar.and(end.clone()).and(end.stretched(1, -1, 1)).at(0, -38.4, 0)
}

/// An empty suit with a halberd, on a plinth.
pub fn armour() -> Model {
    let mut suit = trooper::body();
    suit.tools[0] = fist(STEEL, 3.4);
    suit.carry[0] = Grip::at(0.25, -0.5, 0.4);
    let tarnished =
        unlit(suit.posed(suit.stand())).repainted(|m| if m == SOOT { m } else { STONE });
    let blade = slab(&[(0, 2), (-7, 6), (-9, 0), (-7, -6), (0, -2), (5, 0)], 1.2);
    Model::new()
        .with(STONE, block(34, 8, 20, 1).at(0, 4, 0))
        .with(BRASS, block(10, 3, 1, 0).at(0, 4, 10))
        .and(tarnished.scaled(0.86).at(0, 8, 0))
        .with(WOOD, drum(1.1, 60).at(-17, 38, 8))
        .with(STEEL, blade.at(-17, 61, 8))
        .with(STEEL, cone(1.6, 0.2, 6).at(-17, 67, 8))
}

/// The tyrant's banner: a gold cog on teal.
pub fn flag() -> Model {
    const BUNTING: Material = Material::matt(&[233, 127, 126, 125, 124, 123, 122]);
    let outline = slab(&[(-12, 0), (12, 0), (12, -44), (0, -36), (-12, -44)], 8);
    let folds =
        Shape::new(v(-13, -45, -2), v(13, 1, 2), |p| ((p.z - sin(p.x * 42.0)).abs() - 0.6) * 0.7);
    let hemmed = |p: Vec3| if p.x.abs() > 10.3 { GOLD } else { BUNTING };
    Model::new()
        .with(IRON, lathe(&[(0, 0), (9, 0), (8, 2), (2, 5), (1, 8), (1, 66), (0, 66)]))
        .with(GOLD, cone(2, 0.2, 6).at(0, 66, 0))
        .with(BRASS, rod(v(-14, 63, 2), v(14, 63, 2), 1.2, 1.2))
        .painted(outline.within(folds).at(0, 62, 3), hemmed)
        .with(GOLD, cog(7.5, 8, 1).at(0, 46, 5))
}

/// A pot-bellied furnace.
pub fn stove() -> Model {
    Model::new()
        .with(IRON, rod(v(10, 8, 0), v(14, 1, 0), 2.4, 1.8).yaw(45))
        .around(4)
        .with(IRON, egg(16, 16, 14).at(0, 21, 0))
        .with(BRASS, ring(12, 1.4).at(0, 9.5, 0))
        .with(STEEL, drum(14, 3).at(0, 35, 0))
        .with(BRASS, block(18, 15, 6, 2).at(0, 20, 11))
        .and(firebox(IRON, 14.0, 11.0, 3).at(0, 20, 13.6))
        .and(stack(COPPER, 4.2, 36.0).at(0, 36, -3))
        .with(BRASS, ring(4.4, 1).at(0, 56, -3))
        .and(dial(BRASS, 3.6).at(0, 44, 3))
}

/// Pikes in a stand.
pub fn rack() -> Model {
    let pike = |n: i32| {
        let pike = Model::new()
            .with(WOOD, drum(1, 52).at(0, 26, 0))
            .with(CRIMSON, egg(2, 2.4, 2).at(0, 50, 0))
            .with(STEEL, lathe(&[(0, 52), (1, 52), (3, 56), (0, 66)]).stretched(1, 1, 0.5));
        pike.roll(-n).at(n * 7, 2 - n % 2 * 3, 0)
    };
    (-2..=2)
        .map(pike)
        .collect::<Model>()
        .with(WOOD, block(44, 6, 10, 1).at(0, 3, 0))
        .with(WOOD, block(44, 3.6, 3, 0.6).at(0, 34, 2))
        .pair(WOOD, block(3.6, 40, 4, 0.6).at(20, 20, 0))
        .pair(BRASS, ball(2.4).at(20, 41, 0))
}

/// A blank board on two posts.
pub fn signboard() -> Model {
    Model::new()
        .pair(WOOD, block(4, 60, 3, 1).at(18, 30, -3))
        .pair(IRON, block(9, 4, 8, 1).at(18, 2, -3))
        .with(BRASS, block(61, 32, 3, 1.4).at(0, 43, 0))
        .with(VERDIGRIS.flat(0.1), block(57, 27.5, 1, 0).at(0, 43, 1.4))
        .with(GOLD, cog(7, 8, 2).at(0, 60, -1))
}

/// A washstand with a running tap.
pub fn basin() -> Model {
    let stand =
        [(0, 0), (8, 0), (7, 2), (4, 5), (4, 17), (12, 22), (15, 28), (13, 28), (11, 25), (0, 25)];
    Model::new()
        .with(ENAMEL, lathe(&stand))
        .with(WATER, drum(12.4, 1).at(0, 26.6, 0))
        .with(BRASS, wire(&[v(5, 26, -12), v(5, 39, -12), v(3, 42, -8), v(0, 39, -3)], 1.6, 1.6))
        .with(LACQUER, cog(3.4, 8, 1.6).at(8, 34, -10))
        .with(ARC, rod(v(0, 38, -3), v(0, 27, -3), 0.7, 0.9))
}

/// A round well with a windlass, filled with `contents`.
pub fn well(contents: Material) -> Model {
    let stone = Model::new().with(STONE, block(10.4, 6.4, 5, 1.3).at(0, 3.2, 16));
    let course = |n: i32| stone.clone().around(11).yaw(n * 16).at(0, n * 6, 0);
    (0..3)
        .map(course)
        .collect::<Model>()
        .with(contents, drum(15, 17).at(0, 8.5, 0))
        .pair(WOOD, block(3.4, 32, 3.4, 0.6).at(17, 32, 0))
        .with(WOOD, tube(2.4, -17, 20).yaw(90).at(0, 43, 0))
        .with(IVORY, tube(3.2, -5, 5).yaw(90).at(0, 43, 0))
        .with(IVORY, drum(0.6, 24).at(0, 30, 2.6))
        .with(BRASS, cog(6.5, 8, 2).yaw(50).at(21, 43, 2))
}
