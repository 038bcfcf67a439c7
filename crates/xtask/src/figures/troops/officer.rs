//! The officer: a slim duellist in white enamel, with a red plume and a short red cape.

use crate::{
    figures::{
        arms::{Tool, fist, pistol},
        body::{Body, Grip, boot, jointed},
    },
    sculpt::*,
};

/// The officer.
pub fn body() -> Body {
    Body {
        hip: v(3.2, 30, 0),
        shoulder: v(8.3, 16.5, 0),
        neck: v(0, 20, 0),
        reach: 21.0,
        torso: torso(),
        head: head(),
        arm: |limb| jointed(limb, [ENAMEL, GOLD, ENAMEL], [1.9, 1.8, 1.5], 2.4),
        leg: |limb| jointed(limb, [ENAMEL, GOLD, IRON], [2.8, 2.2, 2.7], 1.6),
        foot: boot(IRON, 4.6, 11.0),
        tools: [pistol(ENAMEL, 14.0), rapier()],
        carry: [
            Grip::at(0.22, -0.35, 0.4).pointing(-70, -25),
            Grip::at(0.2, -0.85, 0.15).pointing(55, -5),
        ],
        aim: [
            Grip::at(0.05, 0.1, 0.95).pointing(-6, 0),
            Grip::at(0.5, -0.25, -0.1).pointing(-76, -45),
        ],
    }
}

fn torso() -> Model {
    let chest = egg(7.2, 6.5, 5).at(0, 13.5, 0).blend(cone(2.6, 4.5, 9).at(0, 3, 0), 3);
    let cape = cone(9.5, 6, 20).stretched(1, 1, 0.6).within(block(22, 42, 10, 0).at(0, 0, -5.5));
    Model::new()
        .with(ENAMEL, chest)
        .with(ENAMEL, cone(6.5, 3, 7).stretched(1, 1, 0.8).at(0, -3, 0))
        .with(GOLD, ring(3.2, 1.1).at(0, 4.2, 0))
        .with(LACQUER, rod(v(-5, 16.5, 3.4), v(0, 11.5, 4.2), 1.3, 1.3))
        .with(LACQUER, rod(v(0, 11.5, 4.2), v(3, 6, 2.2), 1.3, 1.3))
        .pair(GOLD, egg(3.8, 1.9, 3).roll(-10).at(8.2, 18.2, 0))
        .with(IRON, drum(1.7, 5).at(0, 21, 0))
        .with(CRIMSON, cape.pitch(12).at(0, -1, -5.5))
}

fn head() -> Model {
    let plume = wire(&[v(0, 10, 1.5), v(0, 14, 0), v(0, 13.5, -5), v(0, 8, -8.5)], 2.3, 1.2);
    Model::new()
        .with(ENAMEL, egg(4.4, 5.2, 4.6).at(0, 6.5, 0).blend(ball(1.5).at(0, 1.8, 2.4), 3))
        .with(SOOT, block(8.8, 3, 6, 1.2).at(0, 6, 2))
        .pair(EMBER.flat(0.5), block(2.2, 1.3, 1, 0.3).roll(12).at(2, 6, 4.8))
        .with(GOLD, egg(1.4, 2.4, 4).at(0, 10.4, 0.8))
        .with(LACQUER, plume)
}

fn rapier() -> Tool {
    let sword = Model::new().with(GOLD, egg(2.8, 2.8, 1.4).at(0, 0, 3));
    let sword = sword.with(ENAMEL, rod(v(0, 0, 3), v(0, 0, 21), 0.8, 0.5));
    Tool::new(fist(ENAMEL, 1.9).model.and(sword), Vec3::ZERO)
}
