//! Furniture, vessels and plants.

use crate::{
    figures::{
        effects::{cloud, wobble},
        fittings::dial,
    },
    sculpt::*,
};

const TERRACOTTA: Material = Material::matt(&[223, 219, 216, 63, 62, 61, 60, 203]);

/// A red drum with a drop of oil for its label.
pub fn oil_drum() -> Model {
    let hoop = |y: f32| ring(12, 1).at(0, y, 0);
    let drop = ball(2.4).blend(cone(2, 0.1, 5), 1).stretched(1, 1, 0.3);
    Model::new()
        .with(LACQUER, drum(12, 33).at(0, 16.5, 0))
        .with(GOLD, drum(12.1, 10).at(0, 16.5, 0))
        .with(SOOT, drop.at(0, 15.4, 12.1))
        .with(IRON, drum(11, 0.4).at(0, 33, 0))
        .with(STEEL, drum(2, 3).at(5, 33, 3))
        .with(STEEL, hoop(1.0))
        .with(LACQUER, hoop(11.0))
        .with(LACQUER, hoop(22.0))
        .with(STEEL, hoop(33.0))
}

/// A cask.
pub fn barrel() -> Model {
    let staves = |p: Vec3| match (p.y - 17.0).abs() {
        4.5..7.0 | 13.0..15.5 => STEEL,
        _ if (libm::atan2f(p.x, p.z) * 2.6).rem_euclid(1.0) < 0.17 => WOOD.flat(0.2),
        _ => WOOD,
    };
    let cask = egg(14, 26, 14).within(drum(15, 34)).cut(drum(9, 3).at(0, 17, 0));
    Model::new()
        .painted(cask.at(0, 17, 0), staves)
        .with(BRASS, rod(v(0, 7, 12), v(0, 6, 16), 1.4, 1.4))
}

fn table(width: f32) -> Model {
    let leg = lathe(&[(0, 0), (2, 0), (1, 3), (2, 14), (1, 16), (2, 18), (2, 24), (0, 24)]);
    Model::new()
        .with(WOOD, block(width, 3, 24, 1).at(0, 25, 0))
        .with(WOOD, block(width - 6.0, 4, 19, 0).at(0, 22, 0))
        .pair(WOOD, leg.clone().at(width / 2.0 - 4.0, 0, 9))
        .pair(WOOD, leg.at(width / 2.0 - 7.0, 0, -9))
}

/// A clockmaker's bench.
pub fn workbench() -> Model {
    table(46.0)
        .with(BRASS, ball(1.2).at(0, 21.6, 10))
        .with(WOOD, block(13, 15, 7, 3).at(-9, 33, -3))
        .and(dial(GOLD, 4.4).at(-9, 34.5, 0.6))
        .with(GOLD, cog(5, 7, 1.4).pitch(-65).at(6, 28, 5))
        .with(COPPER, lathe(&[(0, 0), (4, 0), (3, 5), (1, 7), (0, 15)]).at(15, 26, -4))
}

/// A table laid for two.
pub fn table_and_chairs() -> Model {
    let chair = Model::new()
        .with(CRIMSON, block(12, 3.4, 12, 1.4).at(0, 15, 0))
        .with(CRIMSON, block(9, 14, 2.4, 1).at(0, 28, -5))
        .pair(WOOD, rod(v(5, 0, -5), v(5, 36, -5.5), 1.2, 1.2))
        .pair(WOOD, rod(v(5, 0, 5), v(5, 14, 5), 1.1, 1.3));
    table(34.0)
        .and(chair.yaw(-58).at(22, 0, -2).both_sides())
        .with(BRASS, cone(3, 1, 4).at(0, 26, 0))
        .with(IVORY, drum(1.2, 7).at(0, 33, 0))
        .with(FLAME, egg(1.4, 2.6, 1.4).at(0, 39, 0))
        .pair(ENAMEL, drum(4.4, 1).at(10, 27, 3))
}

/// A brass bedstead, seen from its side.
pub fn bed() -> Model {
    const BLANKET: Material = Material::matt(&[227, 232, 158, 156, 135, 134, 133, 132]);
    let end = |height: f32| {
        Model::new()
            .pair(BRASS, rod(v(11, 0, 0), v(11, height, 0), 1.3, 1.3))
            .pair(BRASS, ball(2.1).at(11, height + 1.0, 0))
            .pair(BRASS, rod(v(4, 10, 0), v(4, height - 3.0, 0), 0.8, 0.8))
            .with(BRASS, rod(v(-11, height - 3.0, 0), v(11, height - 3.0, 0), 1, 1))
            .yaw(90)
    };
    let bed = Model::new()
        .with(IVORY, block(48, 7, 22, 2.5).at(0, 12, 0))
        .with(BLANKET, block(34, 10, 24, 3).at(6, 12, 0))
        .with(ENAMEL, egg(6, 3, 9).roll(-15).at(-17, 17.5, 0))
        .and(end(30.0).at(-24, 0, 0))
        .and(end(22.0).at(24, 0, 0));
    bed.yaw(-22)
}

/// A tall urn in blue and white.
pub fn vase() -> Model {
    let belly = egg(11, 13, 11)
        .at(0, 18, 0)
        .blend(cone(7, 3, 7), 3)
        .blend(cone(3, 6.5, 10).at(0, 29, 0), 3);
    let glaze = |p: Vec3| {
        let zigzag = (p.y - 19.0 - 2.5 * sin(p.x * 50.0)).abs() < 2.6;
        if zigzag || (p.y - 9.0).abs() < 1.0 || (p.y - 28.0).abs() < 1.0 {
            BLUE_STEEL
        } else {
            ENAMEL
        }
    };
    Model::new()
        .painted(belly, glaze)
        .with(SOOT, drum(5.5, 0.4).at(0, 39.2, 0))
        .with(GOLD, ring(6.3, 1).at(0, 39, 0))
        .pair(GOLD, ring(4, 1).pitch(90).at(8, 30, 0))
}

fn flowerpot(material: Material) -> Model {
    Model::new()
        .with(material, cone(6.5, 9.5, 13))
        .with(material, drum(10.4, 3).at(0, 13, 0))
        .with(SOOT, drum(8.6, 3.2).at(0, 13, 0))
}

/// An orange tree in a tub.
pub fn tree() -> Model {
    let crown =
        cloud(LEAF, 14.0, 5.0, 30).and(cloud(TERRACOTTA.flat(0.8), 13.0, 1.5, 7).at(0, 0, 11));
    flowerpot(BRASS)
        .with(WOOD, wire(&[v(0, 12, 0), v(-1.5, 22, 0), v(1, 32, 0), v(0, 42, 0)], 2.4, 1.6))
        .and(crown.at(0, 49, 0))
}

/// A fern.
pub fn potted_plant() -> Model {
    let frond = |n: u8| {
        let lean = 10.0 + 5.5 * f32::from(n);
        let blade = |length: f32| egg(2.8, length / 2.0, 0.9).at(0, length / 2.0, 0);
        let tip = blade(15.0).pitch(38).at(0, 17.0 + 2.0 * wobble(n), 0);
        let frond = Model::new().with(LEAF, blade(23.0)).with(LEAF, tip);
        frond.pitch(lean * 0.55).yaw(f32::from(n) * 137.5).scaled(1.0 - f32::from(n) * 0.02)
    };
    flowerpot(TERRACOTTA).and((0..13).map(frond).collect::<Model>().at(0, 13, 0))
}
