//! The gatekeeper: a walking gatehouse, with turrets for shoulders, a furnace behind a portcullis
//! and the gold key on its apron.

use crate::{
    figures::{
        arms::{rotary, tube},
        body::{Body, Grip, boot, jointed},
        fittings::{firebox, key},
    },
    sculpt::*,
};

/// The gatekeeper.
pub fn body() -> Body {
    let gun = rotary(COPPER).scaled(1.35);
    Body {
        hip: v(9, 25, 0),
        shoulder: v(20, 25, 0),
        neck: v(0, 30.5, 6),
        reach: 22.0,
        torso: torso(),
        head: head().scaled(1.12),
        arm: |limb| jointed(limb, [IRON, GOLD, COPPER], [4.2, 4.0, 3.8], 5.0),
        leg: |limb| jointed(limb, [IRON, BRASS, LACQUER], [5.4, 4.8, 4.8], 6.4),
        foot: boot(BRASS, 13.0, 17.0).with(STEEL, cone(2, 0.3, 4).pitch(70).at(0, 3.5, 10)),
        tools: [gun.clone(), gun],
        carry: [Grip::at(0.08, -0.58, 0.35).pointing(26, 8); 2],
        aim: [Grip::at(-0.05, -0.48, 0.55).pointing(-5, 0); 2],
    }
}

fn torso() -> Model {
    let keep = block(31, 25, 19, 6).at(0, 21, 0).blend(drum(10, 12).at(0, 6, 0), 3);
    let arch = |radius: f32, depth: f32| {
        tube(radius, 0, depth).blend(block(radius * 2.0, 10, depth, 0).at(0, -5, depth / 2.0), 0)
    };
    let coursed = |p: Vec3| if p.y.rem_euclid(6.0) < 1.0 { SOOT } else { IRON };
    let rail = |y: i32| block(17, 1.1, 1, 0).at(0, y, 12);
    let apron = slab(&[(-6.5, 0.0), (6.5, 0.0), (5.5, -17.0), (0.0, -21.0), (-5.5, -17.0)], 1.5);
    Model::new()
        .painted(keep, coursed)
        .with(BRASS, arch(10.6, 5.0).cut(arch(8.0, 9.0).at(0, 0, 1.5)).at(0, 18.5, 8.5))
        .and(firebox(SOOT, 16.0, 17.0, 3).at(0, 18, 10))
        .with(SOOT, rail(21))
        .with(SOOT, rail(15))
        .with(IRON, block(27, 8, 17, 3).at(0, 2.5, 0))
        .with(GOLD, block(26, 2.4, 19, 1).at(0, 6.5, 0))
        .with(CRIMSON, apron.pitch(-8).at(0, 5.5, 10))
        .and(key(GOLD).scaled(0.68).pitch(-8).at(0, 0.5, 12.5))
        .and(turret().scaled(0.94).roll(-4).at(20.5, 23, 0).both_sides())
}

fn turret() -> Model {
    let merlon = Model::new().with(STEEL, block(4.2, 5, 2.6, 0.4).at(0, 13, 6.6));
    Model::new()
        .with(LACQUER, cone(6.6, 7, 9))
        .with(GOLD, ring(6.6, 1.2))
        .with(STEEL, drum(8, 3).at(0, 10, 0))
        .with(SOOT, drum(5.5, 3.2).at(0, 10, 0))
        .and(merlon.around(7))
}

fn head() -> Model {
    let horn = wire(&[v(5, 8, 0), v(9.5, 9.5, 1), v(11.5, 12.5, 1), v(11, 15.5, 0)], 2.2, 0.6);
    Model::new()
        .with(STEEL, block(14, 14, 13, 4.5).at(0, 6, 0))
        .with(SOOT, block(12, 9, 5, 1.5).at(0, 4.4, 4.4))
        .pair(EMBER.flat(0.5), block(4.4, 2.5, 1, 0.3).roll(16).at(3, 6.4, 7))
        .pair(FLAME.flat(0.8), block(2, 1.3, 1, 0.3).roll(16).at(2.8, 6.3, 7.4))
        .pair(GOLD, block(7.6, 2, 3, 0.6).roll(16).at(3.4, 9.2, 6.2))
        .with(GOLD, block(11, 2.4, 5, 1).at(0, -0.4, 5.4))
        .pair(ENAMEL, cone(1.2, 0.4, 3).at(3.6, 0.5, 7.2))
        .with(ENAMEL, cone(1.2, 0.4, 2.4).at(0, 0.5, 7.2))
        .pair(GOLD, horn)
        .with(LACQUER, egg(1.6, 3.6, 6).at(0, 12, 0))
}
