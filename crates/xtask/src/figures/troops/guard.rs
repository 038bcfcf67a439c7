//! The guard: a pot-bellied brass sentry in a kettle hat, with a dial in front and a key behind.

use crate::{
    figures::{
        arms::{fist, pistol},
        body::{Body, Grip, boot, jointed},
        fittings::{dial, winder},
    },
    sculpt::*,
};

/// The guard.
pub fn body() -> Body {
    Body {
        hip: v(4.8, 26, 0),
        shoulder: v(11.5, 17.5, 0),
        neck: v(0, 22, 0),
        reach: 19.0,
        torso: torso().stretched(1.1, 1, 1.05),
        head: head().stretched(1.12, 1.04, 1.1),
        arm: |limb| jointed(limb, [BRASS, IRON, BRASS], [2.3, 2.5, 2.2], 3.2),
        leg: |limb| jointed(limb, [BRASS, IRON, BRASS], [3.3, 3.0, 3.5], 2.7),
        foot: boot(IRON, 7.0, 11.0),
        tools: [pistol(IRON, 11.0), fist(IRON, 2.5)],
        carry: [Grip::at(0.15, -0.75, 0.4).pointing(25, 0), Grip::at(0.2, -0.92, 0.1)],
        aim: [Grip::at(0.0, 0.02, 0.9).pointing(-6, 0), Grip::at(0.25, -0.7, 0.2)],
    }
}

fn torso() -> Model {
    Model::new()
        .with(BRASS, egg(9.3, 9.5, 7.5).at(0, 13, 0).blend(drum(5.5, 8).at(0, 6, 0), 3))
        .with(BRASS, cone(8, 6, 5.5).stretched(1, 1, 0.85).at(0, -2.5, 0))
        .with(CRIMSON, drum(6.9, 3).stretched(1, 1, 0.92).at(0, 4, 0))
        .with(STEEL, block(3.4, 3.4, 2, 0.6).at(0, 4, 6))
        .pair(BRASS, egg(4, 3.4, 4).at(10.3, 18.5, 0))
        .with(IRON, drum(2.6, 6).at(0, 22, 0))
        .and(dial(IRON, 4.2).pitch(-8).at(0, 13.5, 7))
        .with(SOOT, egg(6, 6.5, 2.4).at(0, 14, -6.3))
        .and(winder(STEEL, 1.0).at(0, 14, -7))
}

fn head() -> Model {
    let dome = egg(6, 6, 6).within(block(14, 8, 14, 0).at(0, 4, 0));
    let hat = Model::new()
        .with(BRASS, dome.blend(cone(9.2, 5.5, 1.8).at(0, -0.6, 0), 1))
        .with(CRIMSON, ball(1.7).at(0, 6.6, 0));
    Model::new()
        .with(IRON, block(10, 9.5, 9.5, 3.6).at(0, 5, 0))
        .with(BRASS, block(8, 3.2, 5, 1.2).at(0, 1.4, 3.2))
        .pair(ARC, egg(1.5, 1.3, 1.2).at(2.4, 5.4, 4.5))
        .and(hat.pitch(-12).at(0, 8.2, 0))
}
