//! The warden: a gaoler in purple, with a lantern for a head and a cage for a skirt.

use crate::{
    figures::{
        arms::rotary,
        body::{Body, Grip, boot, jointed},
        fittings::{bars, key},
    },
    sculpt::*,
};

const AMETHYST: Material = Material::polished(&[227, 175, 174, 172, 171, 169, 168, 166, 178, 176]);

/// The warden.
pub fn body() -> Body {
    Body {
        hip: v(6, 30, 0),
        shoulder: v(15, 19, 0),
        neck: v(0, 23, 1),
        reach: 24.0,
        torso: torso(),
        head: head(),
        arm: |limb| jointed(limb, [STEEL, GOLD, AMETHYST], [2.4, 2.8, 2.4], 4.0),
        leg: |limb| jointed(limb, [IRON, ARC, IRON], [3.0, 2.4, 2.6], 2.2),
        foot: boot(AMETHYST, 8.0, 14.0),
        tools: [rotary(STEEL).scaled(1.15), rotary(STEEL).scaled(1.15)],
        carry: [Grip::at(0.33, -0.5, 0.35).pointing(25, 5); 2],
        aim: [Grip::at(0.1, -0.3, 0.7).pointing(-5, 0); 2],
    }
}

fn torso() -> Model {
    let bodice = egg(12, 8, 8).at(0, 16, 0).blend(cone(4.5, 8, 10).at(0, 3, 0), 3);
    let ray = |n: i32| Model::new().with(STEEL, cone(2, 0.4, 21).roll(n * 27).at(0, 23, -6));
    Model::new()
        .with(AMETHYST, bodice)
        .with(AMETHYST, egg(15, 8, 12).within(block(32, 9, 26, 0).at(0, 4.5, 0)).at(0, -3, 0))
        .and(bars(STEEL, 20.0, 14.5, 18.0, 16).stretched(1, 1, 0.8).at(0, -21, 0))
        .with(GOLD, ring(5.4, 1.4).at(0, 5, 0))
        .and(key(GOLD).scaled(0.62).pitch(6).at(0, 18, 9))
        .pair(AMETHYST, egg(6, 5, 6).at(15.5, 21, 0))
        .pair(STEEL, cone(2.2, 0.3, 9).roll(-42).at(18, 23.5, 0))
        .and([-2, -1, 1, 2].map(ray).into_iter().collect())
}

fn head() -> Model {
    Model::new()
        .with(ARC, cone(4.6, 6.4, 11).at(0, 1.5, 0))
        .pair(SOOT, block(3.6, 1.9, 1, 0.3).roll(22).yaw(22).at(2.6, 8, 5.6))
        .with(SOOT, block(4, 1.2, 1, 0.3).at(0, 4, 5.2))
        .pair(IRON, rod(v(4.6, 1, 2), v(6.4, 12, 2.6), 0.8, 0.8))
        .with(GOLD, drum(5.6, 2).at(0, 1, 0))
        .with(AMETHYST, cone(8, 1.5, 5).pitch(-8).at(0, 12, 0))
        .with(GOLD, ring(1.7, 0.8).pitch(90).at(0, 18, 0))
}
