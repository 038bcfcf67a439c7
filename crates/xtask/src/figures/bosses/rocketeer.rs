//! The rocketeer: a green artillery shell on legs, with racks of rockets on its shoulders.

use crate::{
    figures::{
        arms::{cannon, fist, tube},
        body::{Body, Grip, boot, jointed},
        missiles::rocket,
    },
    sculpt::*,
};

const OLIVE: Material = Material::polished(&[233, 111, 110, 108, 106, 87, 86, 85, 80, 88]);

/// The rocketeer.
pub fn body() -> Body {
    Body {
        hip: v(8, 25, 0),
        shoulder: v(18, 21, 0),
        neck: v(0, 27, 1),
        reach: 23.0,
        torso: torso(),
        head: head(),
        arm: |limb| jointed(limb, [IRON, BRASS, OLIVE], [3.4, 3.4, 3.4], 4.6),
        leg: |limb| jointed(limb, [IRON, BRASS, OLIVE], [4.6, 4.2, 3.8], 6.0),
        foot: boot(IRON, 11.0, 16.0),
        tools: [cannon(OLIVE).scaled(1.25), fist(STEEL, 4.6)],
        carry: [Grip::at(0.15, -0.6, 0.35).pointing(35, 8), Grip::at(0.25, -0.85, 0.2)],
        aim: [Grip::at(-0.15, -0.3, 0.7).pointing(-6, 0), Grip::at(0.25, -0.55, 0.4)],
    }
}

fn torso() -> Model {
    let warning = |p: Vec3| if sin((p.x + p.y) * 55.0) > 0.0 { GOLD } else { SOOT };
    let rack = rocket().pitch(-90).scaled(0.85);
    let racks = rack.clone().roll(-6).at(14.5, 34, -4).and(rack.roll(-14).at(23, 30, -3));
    Model::new()
        .with(OLIVE, block(30, 23, 20, 8).at(0, 17, 0))
        .painted(drum(12.5, 5).stretched(1, 1, 0.8).at(0, 5, 0), warning)
        .with(OLIVE, block(21, 8, 14, 3.5))
        .pair(OLIVE, block(13, 9, 14, 3.5).roll(-10).at(19, 23.5, 0))
        .with(ENAMEL, tube(6.4, 5, 10.4).at(0, 17.5, 0))
        .with(LACQUER, ring(4.2, 0.9).pitch(90).at(0, 17.5, 10.2))
        .with(LACQUER, ball(1.8).at(0, 17.5, 10))
        .and(racks.both_sides())
}

fn head() -> Model {
    Model::new()
        .with(BRASS, drum(7.6, 10).at(0, 4, 0))
        .with(LACQUER, egg(7.6, 12, 7.6).within(block(18, 13, 18, 0).at(0, 6.5, 0)).at(0, 9, 0))
        .with(SOOT, block(13, 5, 6, 2).at(0, 5.8, 5))
        .pair(FLAME, egg(2.1, 1.6, 1.2).roll(15).at(3.1, 5.8, 7.8))
        .with(STEEL, block(9, 3, 4, 1).at(0, 0.8, 6.4))
}
