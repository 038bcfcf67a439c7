//! The general: a vast tin soldier in a cocked hat, with a cannon and a rotary gun.

use crate::{
    figures::{
        arms::{cannon, rotary},
        body::{Body, Grip, boot, jointed},
    },
    sculpt::*,
};

/// The general.
pub fn body() -> Body {
    Body {
        hip: v(8.5, 19, 0),
        shoulder: v(18, 26, 0),
        neck: v(0, 30, 4),
        reach: 22.0,
        torso: torso(),
        head: head(),
        arm: |limb| jointed(limb, [LACQUER, LACQUER, GOLD], [4.4, 3.8, 3.4], 4.6),
        leg: |limb| jointed(limb, [ENAMEL, GOLD, IRON], [5.6, 4.4, 4.8], 4.0),
        foot: boot(IRON, 11.0, 16.0),
        tools: [cannon(IRON).scaled(1.15), rotary(IRON).scaled(1.2)],
        carry: [Grip::at(0.22, -0.62, 0.35).pointing(32, 4); 2],
        aim: [Grip::at(0.08, -0.4, 0.7).pointing(-5, 0); 2],
    }
}

fn torso() -> Model {
    let uniform = |p: Vec3| match p {
        _ if (p.y - 6.0).abs() < 1.9 => SOOT,
        _ if p.y < 6.0 => ENAMEL,
        _ if (p.y - 17.0 + p.x * 0.8).abs() < 2.6 => BLUE_STEEL,
        _ => LACQUER,
    };
    let medal =
        |(x, y, z): (f32, f32, f32)| Model::new().with(GOLD, cog(2.7, 8, 2).yaw(25).at(x, y, z));
    let tassel = Model::new().with(GOLD, rod(v(5.5, 0, 0), v(6, -4, 0), 1, 1));
    let epaulette = tassel.around(10).with(GOLD, egg(6.5, 2.6, 6.5));
    Model::new()
        .painted(egg(18.5, 16, 14).at(0, 12, 1).blend(egg(15, 8, 9).at(0, 24, 0), 3), uniform)
        .with(GOLD, block(7, 5.6, 3, 1).at(0, 6, 13.6))
        .and(
            [(6.0, 21.5, 12.4), (11.5, 20.0, 10.6), (9.0, 15.5, 13.4)]
                .map(medal)
                .into_iter()
                .collect(),
        )
        .and(epaulette.roll(-12).at(18.5, 30, 0).both_sides())
}

fn head() -> Model {
    let hat = egg(17, 11, 4.5).within(block(40, 12, 12, 0).at(0, 6, 0));
    let braided = |p: Vec3| {
        if v(p.x / 17.0, (p.y - 10.5) / 11.0, 0).length_squared() > 0.74 { GOLD } else { IRON }
    };
    Model::new()
        .with(COPPER, egg(7.6, 7, 6.5).at(0, 5.5, 0))
        .pair(ENAMEL, wire(&[v(1, 3.4, 7), v(5, 2, 6.6), v(8.6, 3, 5), v(10, 6, 4)], 2, 0.8))
        .with(LACQUER, ball(1.7).at(0, 5.2, 7))
        .pair(SOOT, egg(2.3, 1.8, 1.2).roll(15).at(3.1, 7.8, 5.3))
        .pair(ARC, ball(1.1).at(3.1, 7.6, 6.1))
        .painted(hat.at(0, 10.5, 1), braided)
        .with(LACQUER, ball(2.3).at(0, 15, 4.6))
}
