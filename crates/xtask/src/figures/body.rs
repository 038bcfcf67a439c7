//! The plan that every two-legged figure shares, and its poses.
//!
//! A figure faces `+z`. Pairs list its right side first, which is the viewer's left. Limbs and
//! tools are modelled for the `+x` side and mirrored for the other.

use glam::Affine3A;

use super::{arms::Tool, effects};
use crate::sculpt::*;

const ANKLE: f32 = 3.5;

/// A figure's measures and parts.
#[derive(Clone)]
pub struct Body {
    /// From the floor below the pelvis.
    pub hip: Vec3,
    /// From the pelvis.
    pub shoulder: Vec3,
    /// From the pelvis.
    pub neck: Vec3,
    /// The length of an arm.
    pub reach: f32,
    /// About the pelvis.
    pub torso: Model,
    /// About the neck.
    pub head: Model,
    /// Dresses an arm.
    pub arm: fn(Limb) -> Model,
    /// Dresses a leg.
    pub leg: fn(Limb) -> Model,
    /// Standing on the origin.
    pub foot: Model,
    /// What the arms end in.
    pub tools: [Tool; 2],
    /// The hands at rest.
    pub carry: [Grip; 2],
    /// The hands in an attack.
    pub aim: [Grip; 2],
}

/// Where a hand is and how it points.
#[derive(Clone, Copy)]
pub struct Grip {
    /// From the shoulder in arm's lengths, with `x` outward.
    place: Vec3,
    down: f32,
    inward: f32,
}

impl Grip {
    /// A hand that many arm's lengths out, up and forward of the shoulder, pointing ahead.
    pub fn at(out: impl Number, up: impl Number, forward: impl Number) -> Self {
        Self { place: v(out, up, forward), down: 0.0, inward: 0.0 }
    }

    /// Points that many degrees down and inward.
    pub fn pointing(self, down: impl Number, inward: impl Number) -> Self {
        Self { down: down.get(), inward: inward.get(), ..self }
    }

    fn toward(self, other: Self, share: f32) -> Self {
        Self {
            place: self.place.lerp(other.place, share),
            down: self.down + (other.down - self.down) * share,
            inward: self.inward + (other.inward - self.inward) * share,
        }
    }
}

/// A moment of movement.
#[derive(Clone, Copy)]
pub struct Pose {
    /// Carries the trunk, about the pelvis.
    pub trunk: Affine3A,
    /// Carries the head, about the neck.
    pub head: Affine3A,
    /// From where each foot stands at rest, with `x` outward.
    pub feet: [Vec3; 2],
    /// The hands.
    pub hands: [Grip; 2],
    /// The radius of each tool's muzzle flash, or 0.
    pub flashes: [f32; 2],
}

/// No movement, to start a trunk's or a head's from.
pub const STILL: Affine3A = Affine3A::IDENTITY;

impl Body {
    /// At rest.
    pub fn stand(&self) -> Pose {
        Pose {
            trunk: STILL,
            head: STILL,
            feet: [Vec3::ZERO; 2],
            hands: self.carry,
            flashes: [0.0; 2],
        }
    }

    /// Step 0 to 3 of a walk. Even steps have both feet down; odd ones have a knee up.
    pub fn walk(&self, step: u8) -> Pose {
        let stride = self.hip.y * 0.36;
        let phases = [0.0, 180.0].map(|lag| f32::from(step) * 90.0 + lag);
        let feet = phases.map(|phase| {
            let (ahead, swinging) = (cos(phase), (-sin(phase)).max(0.0));
            v(0, stride * (0.7 * swinging + 0.3 * (-ahead).max(0.0)), stride * ahead)
        });
        let mut hands = self.carry;
        for (hand, phase) in hands.iter_mut().zip(phases) {
            // A hand that hangs swings; one that is raised holds steady.
            hand.place += v(0, -0.05, -0.42) * cos(phase) * (-hand.place.y - 0.4).max(0.0) * 2.0;
        }
        let (ahead, passing) = (cos(phases[0]), sin(phases[0]));
        let trunk = STILL.yaw(-7.0 * ahead).roll(1.8 * passing).pitch(3);
        let trunk = trunk.at(0.6 * passing, -1.2 * ahead.abs(), 0);
        Pose { trunk, head: STILL.yaw(7.0 * ahead), feet, hands, flashes: [0.0; 2] }
    }

    /// Braced, with the hands `share` of the way from rest to their aim.
    pub fn raise(&self, share: f32) -> Pose {
        let hands = [0, 1].map(|side| self.carry[side].toward(self.aim[side], share));
        let feet = [v(2, 0, 2) * share, v(2, 0, -2) * share];
        Pose { trunk: STILL.at(0, -share, 0), feet, hands, ..self.stand() }
    }

    /// Rocked back by muzzle flashes of these radii.
    pub fn fire(&self, flashes: [impl Number; 2]) -> Pose {
        let (aim, flashes) = (self.raise(1.0), flashes.map(Number::get));
        let trunk = aim.trunk.pitch(-4).roll((flashes[1] - flashes[0]) * 0.15);
        Pose { trunk, flashes, ..aim }
    }

    /// Struck, and reeling to the viewer's left if `way` is 1 or right if it is -1.
    pub fn flinch(&self, way: f32) -> Pose {
        let flung = [
            Grip::at(0.35, -0.3, 0.5).pointing(-55, -10),
            Grip::at(0.3, -0.7, 0.3).pointing(45, 0),
        ];
        Pose {
            trunk: STILL.pitch(-14).roll(7.0 * way).at(way, -1.5, 0),
            head: STILL.pitch(-12).roll(16.0 * way),
            feet: [v(1.5, 0, 3.0 * way), v(1.5, 0, -3.0 * way)],
            hands: if way > 0.0 { [flung[1], flung[0]] } else { flung },
            flashes: [0.0; 2],
        }
    }

    /// Giving way at the knees, with the arms kept close: a big figure has no room to fling them.
    pub fn buckle(&self) -> Pose {
        let reeling = self.flinch(0.4);
        Pose { trunk: reeling.trunk.at(0, -2, 0), hands: self.carry, ..reeling }
    }

    /// The middle of the chest's front, where shots are shown to land.
    pub fn chest(&self) -> Vec3 {
        v(0, self.hip.y + self.shoulder.y * 0.6, 18)
    }

    /// The whole figure.
    pub fn posed(&self, pose: Pose) -> Model {
        self.pieces(pose).into_iter().collect()
    }

    /// The torso, the head, both arms and both legs.
    pub fn pieces(&self, pose: Pose) -> [Model; 6] {
        let trunk = pose.trunk.at(0, self.hip.y, 0);
        let mirror = |side: usize| v([-1, 1][side], 1, 1);
        let arm = |side: usize| {
            let (hand, tool) = (pose.hands[side], &self.tools[side]);
            let wrist = self.shoulder + hand.place * self.reach;
            let limb = Limb::reaching(self.shoulder, wrist, self.reach, v(0.6, -0.5, -0.8));
            let held = STILL.pitch(hand.down).yaw(-hand.inward).moved(limb.tip);
            let to_figure = trunk * Affine3A::from_scale(mirror(side));
            let arm = (self.arm)(limb).and(tool.model.clone().placed(held)).placed(to_figure);
            let muzzle = tool.muzzle.placed(to_figure * held);
            arm.and(effects::flash(pose.flashes[side]).moved(muzzle + Vec3::Z * 2.0))
        };
        let leg = |side: usize| {
            let hip = (self.hip.with_y(0.0) * mirror(side)).placed(trunk) * mirror(side);
            let ankle = v(self.hip.x * 1.15, ANKLE, 0) + pose.feet[side];
            let limb = Limb::reaching(hip, ankle, (self.hip.y - ANKLE) * 1.02, v(0.25, 0, 1));
            let foot = self.foot.clone().at(0, -ANKLE, 0).pitch(pose.feet[side].y * 4.0).yaw(12);
            (self.leg)(limb).and(foot.moved(limb.tip)).placed(Affine3A::from_scale(mirror(side)))
        };
        let head = self.head.clone().placed(pose.head).moved(self.neck).placed(trunk);
        [self.torso.clone().placed(trunk), head, arm(0), arm(1), leg(0), leg(1)]
    }
}

/// A machine's limb: the upper bone, the joint and the lower bone, which swells to `cuff`.
pub fn jointed(limb: Limb, materials: [Material; 3], radii: [f32; 3], cuff: f32) -> Model {
    let Limb { root, joint, tip } = limb;
    Model::new()
        .with(materials[0], rod(root, joint, radii[0], radii[0] * 0.8))
        .with(materials[1], ball(radii[1]).moved(joint))
        .with(
            materials[2],
            cone(radii[2], cuff, joint.distance(tip)).along(tip - joint).moved(joint),
        )
}

/// A foot with a domed toecap.
pub fn boot(material: Material, width: f32, length: f32) -> Model {
    let above_floor = block(40, 20, 40, 0).at(0, 10, 0);
    let shoe = egg(width / 2.0, width * 0.62, length / 2.0).at(0, 1, length * 0.2);
    Model::new().with(material, shoe.within(above_floor))
}
