//! The mutant: a hunched stalker patched together from green scrap, with a gun in each claw.

use crate::{
    figures::{
        arms::{Tool, bore, claw, tube},
        body::{Body, Grip, jointed},
    },
    sculpt::*,
};

/// The mutant.
pub fn body() -> Body {
    let talons = claw(STEEL, 9.0).with(COPPER, tube(2.4, -2, 4)).and(bore(COPPER, 2.4).at(0, 0, 4));
    let tool = Tool::new(talons, v(0, 0, 9));
    let toe = |turn: i32| rod(v(0, 2.5, 0), v(0, 0.8, 7), 1.8, 0.8).yaw(turn);
    Body {
        hip: v(5.5, 23, -3),
        shoulder: v(12, 19, 4),
        neck: v(0, 17, 10),
        reach: 27.0,
        torso: torso(),
        head: head().scaled(1.2),
        arm: |limb| jointed(limb, [VERDIGRIS, COPPER, VERDIGRIS], [2.0, 2.5, 1.6], 3.3),
        leg: |limb| {
            let bowed = Limb { joint: limb.joint + v(2.5, 0, 3), ..limb };
            jointed(bowed, [VERDIGRIS, COPPER, VERDIGRIS], [3.0, 2.5, 2.2], 1.4)
        },
        foot: Model::new().pair(STEEL, toe(28)).with(STEEL, toe(180)),
        tools: [tool.clone(), tool],
        carry: [
            Grip::at(0.17, -0.72, 0.2).pointing(65, 10),
            Grip::at(0.17, -0.66, 0.2).pointing(65, 25),
        ],
        aim: [Grip::at(0.12, -0.1, 0.75).pointing(-6, 0); 2],
    }
}

fn torso() -> Model {
    let hump = egg(11.5, 9.5, 10).roll(10).at(0, 21, 0);
    let patched = |p: Vec3| if p.x > 3.0 && p.y > 23.0 - p.z * 0.3 { COPPER } else { VERDIGRIS };
    let rib = |n: i32| ring(4.2 + n as f32 * 1.2, 0.9).pitch(15).at(0, 5.0 + n as f32 * 3.2, n - 2);
    let spike = |(x, z, lean): (i32, i32, i32)| {
        let spike =
            cone(2.2, 0.3, 11).pitch(z * 7).roll(lean).at(x, 27.0 - x.abs() as f32 * 0.3, z);
        Model::new().with(STEEL, spike)
    };
    Model::new()
        .painted(hump, patched)
        .with(IRON, rod(v(0, 0, -3), v(0, 14, -2), 2, 2.4))
        .with(VERDIGRIS, egg(6.5, 3.2, 4.4).at(0, 0.5, -3))
        .with(STEEL, rib(0))
        .with(STEEL, rib(1))
        .with(STEEL, rib(2))
        .pair(VERDIGRIS, ball(4).at(12, 20, 4))
        .and([(-7, 0, 32), (-1, 1, 6), (6, -1, -24), (0, -6, 0)].map(spike).into_iter().collect())
        .with(COPPER, cog(7, 8, 2).pitch(-10).at(-1, 19, -10))
}

fn head() -> Model {
    let fang = |x: f32| cone(0.9, 0.2, 3).roll(180).at(x, -0.8, 6);
    Model::new()
        .with(IVORY, egg(5.4, 4.8, 5).at(0, 3, 2))
        .with(SOOT, block(6.5, 4, 5, 1).at(0, -2, 3))
        .with(VERDIGRIS, block(7.5, 2.2, 6, 1).at(0, -4.6, 4))
        .pair(IVORY, fang(2.2))
        .with(IVORY, fang(0.0))
        .with(SOOT, ball(2.7).at(-2.2, 3, 5))
        .with(SOOT, ball(1.9).at(2.6, 3, 5.2))
        .with(ACID, ball(1.7).at(-2.3, 3, 6.6))
        .with(ACID, ball(1).at(2.7, 3, 6.6))
}
