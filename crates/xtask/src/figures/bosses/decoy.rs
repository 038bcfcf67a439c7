//! The decoy: an empty robe and a paper crown, which floats on a jet and throws fire.

use super::boss;
use crate::{
    figures::{
        arms::{Tool, claw},
        body::{Body, Grip},
        effects,
        fittings::crown,
        sheet::{Sheet, floating},
    },
    sculpt::*,
};

/// Every sprite of the decoy and its flames.
pub fn sheet() -> Sheet {
    let body = body();
    let flame = |turn: i32| floating(effects::fireball(11.0).and(effects::flash(14)).roll(turn));
    boss("decoy", &body, &[body.fire([11, 11])], 5).series("flame", [0, 110].map(flame))
}

fn body() -> Body {
    let hand = || Tool::new(claw(GOLD, 8.0).with(FLAME, ball(2.6).at(0, 0, 6)), v(0, 0, 8));
    Body {
        hip: v(4, 28, 0),
        shoulder: v(12, 19, 0),
        neck: v(0, 22, 2),
        reach: 21.0,
        torso: torso(),
        head: head(),
        arm: |limb| {
            let cuff = cone(3, 5.4, 10).along(limb.tip - limb.joint).moved(limb.joint);
            Model::new().with(VELVET, rod(limb.root, limb.joint, 3.8, 3)).with(VELVET, cuff)
        },
        leg: |_| Model::new(),
        foot: Model::new(),
        tools: [hand(), hand()],
        carry: [Grip::at(0.55, -0.45, 0.3).pointing(-50, -40); 2],
        aim: [Grip::at(0.05, -0.3, 0.85); 2],
    }
}

fn torso() -> Model {
    let fold = |n: i32| {
        let hem = v(0, -15 + n % 2 * 3, 13).yaw(n * 36 + 18).stretched(1.1, 1, 0.7);
        Model::new().with(VELVET, rod(v(0, 12, 0) + hem.with_y(0.0) * 0.3, hem, 4.5, 2.2))
    };
    (0..10)
        .map(fold)
        .collect::<Model>()
        .with(VELVET, egg(12, 7, 7.5).at(0, 17, 0))
        .with(
            GOLD,
            slab(&[(-2, 19), (2, 19), (3, -9), (0, -13), (-3, -9)], 1).pitch(-6).at(0, 0, 10),
        )
        .pair(GOLD, egg(5.5, 2.2, 5.5).roll(14).at(12.5, 22, 0))
        .with(EMBER, ball(2.4).at(0, 15, 9))
        .with(FLAME, rod(v(0, -12, 0), v(0, -26, 0), 7, 1.2))
}

fn head() -> Model {
    let grin = ring(3.6, 0.8).pitch(90).within(block(12, 4, 4, 0).at(0, -3.2, 0));
    Model::new()
        .with(VELVET, egg(8.5, 9.5, 7).at(0, 7, -2))
        .with(ENAMEL, egg(5.8, 7, 4).at(0, 6.5, 3))
        .pair(SOOT, egg(2, 1.6, 1).roll(25).at(2.6, 8.4, 6.3))
        .pair(EMBER, ball(0.8).at(2.5, 8.2, 7.2))
        .with(SOOT, grin.at(0, 6.3, 6.6))
        .and(crown(5.4).roll(-10).at(1, 14, 1))
}
