//! The doctor: a beaked surgeon in a white coat, who throws syringes filled from the tanks on its
//! back.

use super::boss;
use crate::{
    figures::{
        arms::{Tool, claw, fist, tube},
        body::{Body, Grip, Pose, STILL, boot, jointed},
        sheet::{Sheet, floating},
    },
    sculpt::*,
};

/// Every sprite of the doctor and its syringes.
pub fn sheet() -> Sheet {
    let body = body();
    let wind_up = Pose { trunk: STILL.yaw(-14).roll(-4), ..body.raise(1.0) };
    let hands = [Grip::at(-0.2, -0.15, 0.9), body.carry[1]];
    let throw = Pose { trunk: STILL.yaw(18).pitch(9), hands, ..wind_up };
    let tumbling = (0..4).map(|n| floating(syringe().yaw(58).roll(n * 90 + 30).scaled(1.1)));
    boss("doctor", &body, &[wind_up, throw], 3).series("syringe", tumbling)
}

fn body() -> Body {
    let held = fist(SOOT, 3.2).model.and(syringe().at(0, 0, 4));
    let saw = claw(STEEL, 9.0).with(STEEL, cog(7, 10, 1).at(0, 0, 9).pitch(-20));
    Body {
        hip: v(6, 26, 0),
        shoulder: v(14, 23, 0),
        neck: v(0, 27, 3),
        reach: 24.0,
        torso: torso(),
        head: head(),
        arm: |limb| jointed(limb, [ENAMEL, ENAMEL, VERDIGRIS], [4.0, 3.4, 3.6], 2.8),
        leg: |limb| jointed(limb, [IRON, STEEL, IRON], [3.6, 3.0, 3.0], 3.0),
        foot: boot(IRON, 9.0, 15.0),
        tools: [Tool::new(held, Vec3::ZERO), Tool::new(saw, Vec3::ZERO)],
        carry: [
            Grip::at(0.36, -0.45, 0.4).pointing(-70, -15),
            Grip::at(0.3, -0.7, 0.3).pointing(30, 0),
        ],
        aim: [Grip::at(0.4, 0.1, 0.4).pointing(-72, 30), Grip::at(0.25, -0.4, 0.6)],
    }
}

fn syringe() -> Model {
    Model::new()
        .with(ACID, tube(2.8, -5, 5))
        .with(BRASS, tube(3.3, 4, 6))
        .with(BRASS, tube(3.8, -6.5, -4.5))
        .with(STEEL, tube(1, -10, -6))
        .with(STEEL, tube(2.8, -11, -9.6))
        .with(ENAMEL, rod(v(0, 0, 6), v(0, 0, 15), 0.9, 0.5))
}

fn torso() -> Model {
    let coat = egg(14, 12, 10)
        .at(0, 16, 0)
        .blend(cone(15.5, 11, 22).stretched(1, 1, 0.7).at(0, -13, 0), 3);
    let stained = |p: Vec3| match p {
        _ if p.x.abs() < 0.6 => IRON,
        _ if p.y < -7.0 + 4.0 * sin(p.x * 55.0) * sin(p.x * 17.0) => LEAF,
        _ => ENAMEL,
    };
    let tank = Model::new()
        .with(ACID, drum(4, 16))
        .with(BRASS, egg(4.6, 3, 4.6).at(0, 8, 0))
        .with(COPPER, wire(&[v(0, 10, 0), v(-2, 14, 0), v(-6, 13, 0), v(-9, 6, 0)], 1, 1));
    let phial = |x: i32| Model::new().with(ACID, rod(v(x, 2, 9), v(x, 7, 9), 1.3, 1.3));
    Model::new()
        .painted(coat, stained)
        .with(WOOD, drum(13, 3).stretched(1, 1, 0.73).at(0, 4.5, 0))
        .and(phial(4).and(phial(8).at(0, 0, -1)).both_sides())
        .and(tank.roll(-8).at(13, 27, -8).both_sides())
}

fn head() -> Model {
    let goggle =
        Model::new().with(BRASS, tube(3.2, 0, 2)).with(ACID, egg(2.2, 2.2, 1.2).at(0, 0, 2));
    let hat = Model::new()
        .with(IRON, drum(11, 1.2))
        .with(IRON, cone(6, 6.8, 7))
        .with(LEAF, drum(6.5, 2).at(0, 1.8, 0));
    Model::new()
        .with(IRON, egg(7, 7.5, 6.5).at(0, 5, 0))
        .with(GOLD, wire(&[v(0, 3, 5), v(0.5, 1, 12), v(1.5, -6, 16)], 3.4, 0.6))
        .and(goggle.yaw(14).at(3.4, 7.2, 4.8).both_sides())
        .and(hat.pitch(-14).at(0, 11.4, 0))
}
