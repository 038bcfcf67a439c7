//! The trooper: a heavy in blued steel, with a firebox in front and chimneys behind.

use crate::{
    figures::{
        arms::{fist, rotary},
        body::{Body, Grip, boot, jointed},
        fittings::{firebox, stack},
    },
    sculpt::*,
};

/// The trooper.
pub fn body() -> Body {
    Body {
        hip: v(6, 24, 0),
        shoulder: v(14.5, 23, 0),
        neck: v(0, 28, 2),
        reach: 22.0,
        torso: torso(),
        head: head(),
        arm: |limb| jointed(limb, [IRON, STEEL, BLUE_STEEL], [3.2, 3.0, 3.2], 4.2),
        leg: |limb| jointed(limb, [BLUE_STEEL, STEEL, BLUE_STEEL], [4.6, 3.6, 3.8], 4.8),
        foot: boot(IRON, 9.5, 14.0),
        tools: [rotary(IRON), fist(STEEL, 3.4)],
        carry: [Grip::at(0.0, -0.66, 0.25).pointing(20, 40), Grip::at(0.16, -0.9, 0.15)],
        aim: [Grip::at(-0.35, -0.5, 0.6).pointing(-5, 0), Grip::at(-0.55, -0.5, 0.7)],
    }
}

fn torso() -> Model {
    Model::new()
        .with(BLUE_STEEL, egg(13, 11.5, 9.5).at(0, 18.5, 0))
        .with(IRON, drum(7.5, 10).at(0, 6, 0))
        .with(BLUE_STEEL, block(17, 7, 13, 3).at(0, 0.5, 0))
        .with(STEEL, ring(8, 1.4).at(0, 4.8, 0))
        .pair(BLUE_STEEL, egg(6.2, 5.4, 6.6).at(14.5, 25.5, 0))
        .pair(STEEL, ring(5.8, 0.9).roll(-18).at(14.9, 23.2, 0))
        .with(IRON, block(12.5, 9.5, 4, 1.2).at(0, 18, 7.6))
        .and(firebox(IRON, 9.5, 6.5, 2).at(0, 18, 9))
        .with(COPPER, rod(v(-5, 15, -10), v(5, 15, -10), 5.5, 5.5))
        .and(stack(IRON, 2.1, 21.0).roll(-6).at(6, 16, -9).both_sides())
}

fn head() -> Model {
    Model::new()
        .with(BLUE_STEEL, block(11.5, 11, 11.5, 4.6).at(0, 4.8, 0))
        .with(STEEL, egg(1.1, 5, 6.3).at(0, 7, -0.4))
        .with(SOOT, block(10, 3.8, 5, 1).at(0, 5, 3.7))
        .with(FLAME.flat(0.6), block(8, 1.6, 5, 0.5).at(0, 5.2, 4.1))
        .with(STEEL, block(7, 3.4, 4, 1.3).at(0, 1.2, 5))
}
