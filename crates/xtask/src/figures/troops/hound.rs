//! The dog: a copper hound with a steel trap for jaws.

use super::walking;
use crate::{
    figures::{
        body::jointed,
        fittings::winder,
        sheet::{EYE_TILT, Sheet},
    },
    sculpt::*,
};

/// The height of the spine.
const BACK: f32 = 20.0;

/// A moment of the hound's movement.
#[derive(Clone, Copy, Default)]
struct Stance {
    /// The phase of its gallop, in degrees.
    phase: f32,
    /// How far it rears, in degrees.
    rear: f32,
    /// How far its jaws are open, in degrees.
    gape: f32,
}

/// Every sprite of the dog.
pub fn sheet() -> Sheet {
    let pounce = |(rear, gape, nearness): (f32, f32, f32)| {
        let pounce =
            whole(Stance { phase: 0.0, rear, gape }).pitch(EYE_TILT).at(0, -36, nearness - 8.0);
        Camera::new(64, 64).perspective(70).render(&pounce)
    };
    let [torso, head, limbs @ ..] = pieces(Stance { phase: 0.0, rear: 20.0, gape: 40.0 });
    let [a, b, c, d] = limbs.map(|limb| limb.yaw(-50));
    walking(Sheet::new("dog"), running)
        .series("attack", [(12.0, 35.0, 6.0), (24.0, 70.0, 14.0), (18.0, 4.0, 16.0)].map(pounce))
        .collapse(&[torso.yaw(-20), head.yaw(-20), a, b, c, d], 3)
}

/// Step 0 to 3 of its gallop.
pub fn running(step: u8) -> Model {
    let phase = f32::from(step) * 90.0;
    whole(Stance { phase, rear: 4.0 * cos(phase), gape: 20.0 + 8.0 * cos(phase) })
}

fn whole(stance: Stance) -> Model {
    pieces(stance).into_iter().collect()
}

fn pieces(Stance { phase, rear, gape }: Stance) -> [Model; 6] {
    let haunch = v(0, BACK, -12);
    let spine = glam::Affine3A::IDENTITY.moved(-haunch).pitch(-rear).moved(haunch);
    let leg = |side: f32, fore: bool| {
        let phase = phase + side * 30.0 + if fore { 0.0 } else { 180.0 };
        let root = v(side * 5.6, BACK - 2.0, if fore { 7 } else { -13 });
        let paw = v(side * 6.6, 2.0 + 5.0 * (-sin(phase)).max(0.0), root.z + 7.0 * cos(phase));
        let paw = if fore && rear > 10.0 { v(side * 8.0, 8, 12).placed(spine) } else { paw };
        let limb = Limb::reaching(root.placed(spine), paw, 19, Vec3::NEG_Z);
        jointed(limb, [COPPER, STEEL, COPPER], [3.4, 2.0, 1.8], 1.5)
            .and(foot().moved(limb.tip))
            .with(BRASS, cog(3.2, 8, 1.4).yaw(90).moved(limb.root + Vec3::X * side * 3.0))
    };
    let head = head(gape)
        .scaled(1.15 + rear * 0.012)
        .pitch(rear * 0.9 - gape * 0.05)
        .at(0, BACK + 7.0, 14)
        .placed(spine);
    let torso = torso().at(0, BACK, 0).placed(spine);
    let pieces = [torso, head, leg(-1.0, true), leg(1.0, true), leg(-1.0, false), leg(1.0, false)];
    // Broader than a real dog, to be seen when it comes head on.
    pieces.map(|piece| piece.stretched(1.25, 1.08, 1.05))
}

fn foot() -> Model {
    let talon = |turn: i32| rod(v(0, 0.4, 1), v(0, -1.4, 4.4), 1.1, 0.5).yaw(turn);
    Model::new().with(IRON, ball(2.1)).with(STEEL, talon(0)).pair(STEEL, talon(42))
}

fn torso() -> Model {
    let stud = Model::new().with(STEEL, cone(1.3, 0.2, 3.5).roll(-90).at(5.4, 0, 0));
    let ribbed = |p: Vec3| if p.z < 5.0 && sin(p.z * 110.0) > 0.4 { SOOT } else { COPPER };
    let collar = stud.around(8).with(IRON, ring(5, 1.5));
    Model::new()
        .painted(egg(7.2, 8, 9).at(0, 0, 5).blend(rod(v(0, 2, 7), v(0, 6, 12), 4.5, 4), 2), ribbed)
        .with(EMBER, ball(2).at(0, -3, 12.4))
        .with(IRON, rod(v(0, 1, 0), v(0, 1.5, -10), 3.6, 3))
        .with(STEEL, ring(4.2, 0.9).pitch(90).at(0, 1, -5.5))
        .with(COPPER, egg(5.6, 5, 5.6).at(0, 1.2, -12.5))
        .with(STEEL, wire(&[v(0, 3, -17), v(0, 7, -21), v(0, 13, -22)], 1.2, 0.7))
        .and(collar.pitch(55).at(0, 4.5, 10.5))
        .and(winder(BRASS, 0.7).pitch(90).at(0, 6, 0))
}

fn head(gape: f32) -> Model {
    let teeth = |length: f32| -> Model {
        let tooth = |(x, z): (f32, f32)| cone(1, 0.2, length).at(x, 0, z);
        Model::new().pair(ENAMEL, tooth((2.0, 8.3))).pair(ENAMEL, tooth((2.7, 5.0)))
    };
    let jaw = teeth(2.4)
        .with(IRON, block(6, 2.2, 10, 1).at(0, -0.6, 4.5))
        .with(CRIMSON, egg(2.2, 0.8, 4.4).at(0, 0.4, 4));
    Model::new()
        .with(COPPER, egg(5.6, 4.8, 5.4).at(0, 2, 0).blend(block(6, 3.6, 11, 1.5).at(0, 0.6, 6), 2))
        .with(SOOT, egg(1.3, 1, 1.2).at(0, 1.5, 11.3))
        .pair(
            COPPER,
            cone(2.4, 0.3, 7.5).stretched(1, 1, 0.6).roll(-16).pitch(-12).at(3.4, 5, -1.5),
        )
        .pair(SOOT, egg(2.5, 2, 1.7).roll(20).at(2.9, 4, 3.4))
        .pair(FLAME.flat(0.7), egg(1.4, 0.9, 1.3).roll(20).at(3, 4, 4.3))
        .with(CRIMSON, egg(3, 3, 3).at(0, -2, 2.5))
        .and(teeth(2.6).roll(180).at(0, -0.8, 1.6))
        .and(jaw.pitch(gape).at(0, -2.4, 1))
}
