//! The tyrant: a crowned clock in a red robe, and the walking boiler that it rides into battle.

use super::{barrage, fighting};
use crate::{
    figures::{
        arms::{Tool, barrels, rotary, tube},
        body::{Body, Grip, Pose, STILL, boot, jointed},
        fittings::{crown, dial, firebox, stack},
        sheet::Sheet,
        wreck,
    },
    sculpt::*,
};

/// The tyrant on foot.
pub fn body() -> Body {
    Body {
        hip: v(5.5, 25, 0),
        shoulder: v(14, 19, 0),
        neck: v(0, 22, 2),
        reach: 22.0,
        torso: torso(),
        head: head(),
        arm: |limb| jointed(limb, [GOLD, IRON, GOLD], [3.0, 2.8, 2.6], 3.8),
        leg: |limb| jointed(limb, [IRON, GOLD, GOLD], [3.8, 3.6, 3.6], 3.0),
        foot: boot(GOLD, 8.0, 14.0),
        tools: [rotary(IRON).scaled(1.1), rotary(IRON).scaled(1.1)],
        carry: [Grip::at(0.3, -0.6, 0.35).pointing(28, 0); 2],
        aim: [Grip::at(0.1, -0.35, 0.7).pointing(-5, 0); 2],
    }
}

fn torso() -> Model {
    let robe = cone(25, 13, 42).stretched(1, 1, 0.5).cut(egg(20, 60, 10).at(0, 0, 5));
    let spotted = |p: Vec3| if sin(p.x * 75.0) * sin(p.y * 95.0) > 0.62 { SOOT } else { ENAMEL };
    Model::new()
        .with(CRIMSON, robe.within(block(60, 90, 16, 0).at(0, 0, -8)).at(0, -20, -2))
        .with(GOLD, egg(11.5, 11, 8).at(0, 13, 0).blend(block(16, 7, 11, 3), 3))
        .with(SOOT, block(9, 15, 4, 2).at(0, 10.5, 6.6))
        .with(STEEL, rod(v(0, 17, 9), v(1, 8, 9), 0.6, 0.6))
        .with(EMBER, ball(2.8).at(1, 7.5, 8.6))
        .painted(
            rod(v(-15, 20.5, 0), v(15, 20.5, 0), 4.6, 4.6).blend(ball(7).at(0, 20, 2), 3),
            spotted,
        )
}

fn head() -> Model {
    let face = Model::new()
        .with(ENAMEL, egg(8, 8, 3))
        .with(GOLD, ring(8.4, 1.4).pitch(90))
        .with(GOLD, tube(8.4, -6, 0))
        .pair(SOOT, block(5.6, 1.5, 1, 0).roll(24).at(3, 3.3, 3))
        .pair(EMBER.flat(0.5), egg(1.8, 1.4, 1).at(3.3, 1.4, 2.7))
        .pair(SOOT, rod(v(0, -1.4, 3), v(5, -4.4, 2.2), 1, 0.6))
        .with(SOOT, block(3.6, 1.3, 1, 0).at(0, -4.9, 2.4));
    face.at(0, 9, 5).and(crown(6.6).pitch(-6).at(0, 16.5, 2))
}

fn armour() -> Body {
    let guns = || {
        let gun = |y: f32| barrels(COPPER, 4.2, 14.0).at(0, y, 5);
        let model = Model::new().with(LACQUER, block(11, 19, 13, 3)).and(gun(4.4)).and(gun(-4.4));
        Tool::new(model, v(0, 0, 19))
    };
    Body {
        hip: v(11, 20, 0),
        shoulder: v(20, 21, 0),
        neck: v(0, 25, -1),
        reach: 14.0,
        torso: hull(),
        arm: |limb| jointed(limb, [STEEL, GOLD, STEEL], [4.0, 3.6, 3.0], 3.0),
        leg: |limb| jointed(limb, [STEEL, GOLD, IRON], [4.6, 5.2, 4.6], 6.6),
        foot: boot(LACQUER, 15.0, 19.0),
        tools: [guns(), guns()],
        carry: [Grip::at(0.25, -0.5, 0.5).pointing(22, 3); 2],
        aim: [Grip::at(-0.05, -0.2, 0.9).pointing(-5, 0); 2],
        ..body()
    }
}

fn hull() -> Model {
    let rivet = Model::new().with(GOLD, ball(1.2).at(0, 21, 17));
    let boiler = Model::new()
        .with(IRON, egg(18.5, 16, 18.5).at(0, 14, 0))
        .with(LACQUER, ring(12.5, 2.6).at(0, 27, 0))
        .and(rivet.around(16))
        .with(GOLD, block(19, 12, 5, 2).at(0, 10.5, 16))
        .and(firebox(IRON, 15.0, 8.0, 4).at(0, 10.5, 18));
    let fittings = stack(COPPER, 2.8, 24.0).roll(-14).at(12, 22, -9);
    boiler.and(fittings.and(dial(GOLD, 2.6).yaw(35).at(13, 13, 14)).both_sides())
}

/// The armour bursts open as the tyrant climbs out of it, and is left empty.
pub fn armoured_sheet() -> Sheet {
    let (armour, tyrant) = (armour(), body());
    let mut shell = armour.pieces(armour.buckle());
    shell[1] = Model::new();
    fighting("armoured-tyrant", &armour, &barrage(&armour)).dying(3, |progress| {
        let pose = Pose { trunk: STILL.roll(10.0 * (1.0 - progress)), ..tyrant.stand() };
        let [torso, head, right, left, ..] = tyrant.pieces(pose);
        let rider = match progress {
            ..0.3 => head,
            ..0.6 => torso.and(head).and(right).and(left),
            ..1.0 => return wreck::collapsing(&shell, 1.0).and(tyrant.posed(pose).at(0, 5, 16)),
            _ => Model::new(),
        };
        wreck::collapsing(&shell, progress).and(rider.at(0, 0, -3))
    })
}
