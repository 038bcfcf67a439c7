//! What the player can take. All of it is bright.

use crate::{
    figures::{
        effects::{cloud, grub_heap},
        fittings::{crown, key},
        weapons,
    },
    sculpt::*,
};

/// Whiter and bluer than steel, so that the silver key stands out.
pub const SILVER: Material = Material::polished(&[232, 135, 138, 137, 136, 136, 112, 15, 15, 15]);

/// A four-pointed gleam.
fn gleam() -> Model {
    let ray = |turn: i32| egg(0.7, 3.8, 0.7).roll(turn).at(0, 0, 14).pitch(-15);
    Model::new().with(FLAME.flat(1.0), ray(0)).with(FLAME.flat(1.0), ray(90))
}

/// A bowl of grubs, which an aardwolf does not mind.
pub fn grubs() -> Model {
    grub_heap(1.4, 2.2, |n| 9.0 - 0.35 * n)
        .with(BLUE_STEEL, cone(10.5, 8.5, 5.5))
        .with(BLUE_STEEL, ring(8.3, 1).at(0, 5.5, 0))
}

/// A pie, an apple and some grapes on a plate.
pub fn meal() -> Model {
    const CRUST: Material = Material::matt(&[222, 216, 63, 61, 59, 57, 56, 66]);
    let crimp = Model::new().with(CRUST, ball(1.6).at(8, 5.4, 0));
    let pie = crimp.around(13).with(CRUST, cone(6.5, 8, 5)).with(CRUST, egg(7, 4.4, 7).at(0, 6, 0));
    Model::new()
        .with(ENAMEL, cone(12, 16, 2).stretched(1, 1, 0.75))
        .and(pie.with(LACQUER, ball(1.6).at(0, 10.6, 0)).at(-4, 1, 0))
        .with(LACQUER, ball(3.8).at(10, 5.6, 0))
        .with(LEAF, egg(2, 0.9, 1).roll(35).at(11, 10, 0))
        .and(cloud(ACID, 2.8, 1.5, 6).at(6, 4, 7))
}

/// A white case with a green cross.
pub fn first_aid() -> Model {
    let green = ACID.flat(0.2);
    let case = Model::new()
        .with(ENAMEL, block(23, 16, 8, 2).at(0, 8, 0))
        .with(green, block(11, 4, 1, 0).at(0, 8, 4))
        .with(green, block(4, 11, 1, 0).at(0, 8, 4))
        .pair(BRASS, block(2, 16.6, 8.6, 0.8).at(8.6, 8, 0))
        .with(BRASS, ring(3.6, 0.9).pitch(90).stretched(1.2, 0.9, 1).at(0, 16, 0));
    case.yaw(-12)
}

/// Cartridges in a clip.
pub fn cartridges() -> Model {
    let round = |n: i32| {
        Model::new()
            .with(GOLD, drum(1.9, 10).at(0, 5, 0))
            .with(COPPER, egg(1.7, 4.4, 1.7).at(0, 10, 0))
            .at(n * 4 - 6, 0, 0)
    };
    (0..4).map(round).collect::<Model>().with(BLUE_STEEL, block(17.5, 4, 5.4, 1).at(0, 2, 0))
}

/// The repeater, propped on its stock.
pub fn repeater() -> Model {
    weapons::repeater()
        .stretched(1, 1.3, 1)
        .yaw(90)
        .roll(12)
        .at(-9, 4, 0)
        .and(gleam().at(10, 18, 0))
}

/// The rotary gun.
pub fn rotary_gun() -> Model {
    weapons::rotary_gun().yaw(70).roll(5).at(-14, 4, 0).scaled(1.1).and(gleam().at(4, 17, 4))
}

/// A key as long as an arm.
pub fn door_key(metal: Material) -> Model {
    key(metal).scaled(1.3).roll(72).at(-8, 13, 0).and(gleam().at(-11, 15, 0))
}

/// The least treasure.
pub fn jewelled_cog() -> Model {
    let cog =
        Model::new().with(GOLD, cog(9.5, 8, 3)).with(GOLD, ring(4, 1.2).pitch(90).at(0, 0, 1.4));
    cog.with(ARC, ball(3.2)).pitch(-20).yaw(-18).at(0, 9.5, 0).and(gleam().at(-6, 15, 0))
}

/// The second treasure.
pub fn hourglass() -> Model {
    let sand = |p: Vec3| if p.y < 7.0 || (12.0..16.5).contains(&p.y) { EMBER } else { ARC };
    Model::new()
        .painted(egg(5, 5.4, 5).at(0, 6.5, 0).blend(egg(5, 5.4, 5).at(0, 17.5, 0), 1), sand)
        .with(GOLD, cone(9, 7.5, 2.6))
        .with(GOLD, cone(7.5, 9, 2.6).at(0, 21.5, 0))
        .pair(GOLD, drum(1.1, 20).at(7, 12, 0))
        .and(gleam().at(6, 22, 0))
}

/// The third treasure.
pub fn chest() -> Model {
    let banded = |p: Vec3| if (p.x.abs() - 9.0).abs() < 1.4 { GOLD } else { CRIMSON };
    let lid = Model::new().painted(block(26, 12, 4, 1.8).at(0, 6, 0), banded);
    let chest = Model::new()
        .painted(block(26, 11, 14, 0.8).at(0, 5.5, 0), banded)
        .and(lid.pitch(-18).at(0, 11, -8))
        .and(cloud(GOLD, 6.0, 2.2, 14).stretched(1.6, 0.6, 1).at(0, 13, 1))
        .with(ARC, ball(1.9).at(-4, 15, 5))
        .with(ACID, ball(1.7).at(5, 13.6, 5))
        .with(GOLD, block(4.6, 5, 2, 0.8).at(0, 7.6, 7));
    chest.yaw(-14).and(gleam().at(8, 18, 0))
}

/// The greatest treasure.
pub fn crown_on_cushion() -> Model {
    Model::new()
        .with(VELVET, block(27, 6, 22, 3).at(0, 3, 0))
        .pair(GOLD, ball(1.7).at(13.5, 2, 10))
        .and(crown(10.0).at(0, 6, 0))
        .and(gleam().at(-9, 19, 0))
}

/// A winged heart, which floats.
pub fn clockwork_heart() -> Model {
    let lobe = |x: f32| rod(v(x, 4, 0), v(0, -7, 0), 5.6, 1.4);
    let feather =
        |n: i32| Model::new().with(ENAMEL, egg(7 - n, 1.9, 1).at(6 - n, 0, 0).roll(38 - n * 26));
    let wing = (0..3).map(feather).collect::<Model>().at(9, 3, -2);
    let heart = wing
        .both_sides()
        .with(LACQUER, lobe(-4.4).blend(lobe(4.4), 1))
        .with(GOLD, cog(3.8, 8, 2).at(0, 1.5, 5));
    heart.at(0, 20, 0).with(ARC, ring(7, 0.8)).and(gleam().at(7, 29, 0))
}
