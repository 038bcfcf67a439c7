//! The hero: an aardwolf in a red neckerchief.

mod face;
mod head;
mod pictures;

pub use self::{head::Mood, pictures::pictures};
use super::{
    arms::Tool,
    body::{Body, Grip, Pose, STILL, boot},
    effects::scattered,
    sheet::{EYE_TILT, Sheet, floating, standing},
};
use crate::sculpt::*;

/// Sandy fur.
const FUR: Material = Material::matt(&[223, 219, 215, 211, 208, 205, 203, 56, 200, 198]);
/// The hairs that lie in the shade of others.
const UNDERFUR: Material = Material::matt(&[223, 220, 217, 213, 210, 207, 205, 203, 56, 200]);
/// His breeches.
const DENIM: Material = Material::matt(&[227, 232, 158, 156, 135, 134, 133, 132]);
/// The pale fur of the chest.
const BIB: Material = Material::matt(&[223, 215, 210, 205, 201, 199, 197, 195]);
/// The darker fur of toes and fingers.
pub const PAW: Material = Material::matt(&[223, 222, 220, 218, 215, 211, 207]);
/// The fur of the stripes, mane and muzzle.
const DARK_FUR: Material = Material::matt(&[0, 0, 0, 233, 31, 30, 29, 27]);

/// Plain fur at a point, in streaks that run downward.
pub fn fur(p: Vec3) -> Material {
    if streak(p) > 0.25 { UNDERFUR } else { FUR }
}

/// The striped coat at a point that is a distance `along` a limb or the trunk.
pub fn striped(p: Vec3, along: f32) -> Material {
    if (along + 0.3 * streak(p)).rem_euclid(5.0) < 1.7 { DARK_FUR } else { fur(p) }
}

fn streak(p: Vec3) -> f32 {
    sin((p.x + p.z * 0.4) * 190.0 + 150.0 * sin(p.y * 70.0 + p.x * 50.0))
        * sin(p.y * 55.0 + p.x * 110.0)
}

/// The run out of the fortress, and the leap that ends it.
pub fn sheet() -> Sheet {
    let (running, cheering) = (body(Mood::Grim), body(Mood::Joyful));
    let leap = |(height, spread): (f32, f32)| {
        floating(cheering.posed(cheer(&cheering, spread)).pitch(EYE_TILT).at(0, height - 37.0, 0))
    };
    Sheet::new("hero")
        .series("run", (0..4).map(|step| standing(running.posed(run(&running, step)))))
        .series("leap", [(0.0, 0.0), (3.0, 0.4), (7.0, 0.8), (9.0, 1.0)].map(leap))
}

/// Step 0 to 3 of a run.
pub fn run(body: &Body, step: u8) -> Pose {
    let walk = body.walk(step);
    let pump = |way: f32| Grip::at(0.22, -0.45 + 0.25 * way, 0.3 + 0.3 * way);
    let swing = cos(f32::from(step) * 90.0 - 40.0);
    Pose {
        trunk: walk.trunk.pitch(9),
        head: walk.head.pitch(-10),
        feet: walk.feet.map(|foot| foot * v(1, 1.8, 1.2)),
        hands: [pump(-swing), pump(swing)],
        ..walk
    }
}

/// From a crouch at 0 to the top of a leap at 1.
fn cheer(body: &Body, spread: f32) -> Pose {
    Pose {
        trunk: STILL.roll(-5.0 * spread).at(0, -6.0 * (1.0 - spread), 0),
        head: STILL.pitch(-14.0 * spread),
        feet: [v(7, 10, 3) * spread, v(9, 4, -4) * spread],
        ..body.raise(spread)
    }
}

/// The hero with empty paws.
pub fn body(mood: Mood) -> Body {
    Body {
        hip: v(4, 22, 0),
        shoulder: v(8.5, 16, 0),
        neck: v(0, 19, 1),
        reach: 18.0,
        torso: torso(),
        head: head::head(mood),
        arm: |limb| {
            let cuff =
                ring(2.1, 0.7).along(limb.tip - limb.joint).moved(limb.tip.lerp(limb.joint, 0.25));
            furred(limb, 2.9, 2.1).with(CRIMSON, cuff)
        },
        leg: |limb| furred(limb, 3.2, 2.0).with(DENIM, rod(limb.root, limb.joint, 4, 3.3)),
        foot: boot(PAW, 6.0, 10.0),
        tools: [paw(), paw()],
        carry: [Grip::at(0.25, -0.85, 0.15); 2],
        aim: [Grip::at(0.65, 0.75, 0.1); 2],
    }
}

/// The hero with `thing`, at its own size times `size`, in his right paw.
pub fn holding(mood: Mood, thing: Model, size: f32) -> Body {
    let mut hero = body(mood);
    hero.tools[0].model = paw().model.and(thing.scaled(size));
    hero
}

fn paw() -> Tool {
    let toe = |y: f32| Model::new().with(FUR, rod(v(-1.3, y, 2), v(1.3, y, 2), 1, 1));
    let toes: Model = [-1.7, 0.0, 1.7].map(toe).into_iter().collect();
    Tool::new(toes.painted(egg(2.5, 2.7, 2.4), fur), Vec3::ZERO)
}

fn furred(limb: Limb, thick: f32, thin: f32) -> Model {
    let shape = wire(&[limb.root, limb.joint, limb.tip], thick, thin);
    Model::new().painted(shape, move |p| {
        let (upper, lower) = (p.distance(limb.root), p.distance(limb.tip));
        striped(p, if upper < lower { upper + 1.0 } else { 22.0 - lower })
    })
}

fn torso() -> Model {
    let trunk = egg(8.4, 7.5, 5.8).at(0, 13, 0).blend(egg(6.2, 6, 4.8).at(0, 2.5, 0), 4);
    let coat = |p: Vec3| {
        let bib = p.z > 0.0 && p.x.abs() < 2.0 + p.y * 0.09;
        match p.y {
            ..3.0 => DENIM,
            _ if bib => BIB,
            _ => striped(p, (p.y - p.x.abs() * 0.45) * 1.2),
        }
    };

    Model::new()
        .painted(trunk, coat)
        .and(tail())
        .with(CRIMSON, ring(4.4, 1.8).pitch(14).at(0, 19.2, 0.8))
        .with(
            CRIMSON,
            slab(&[(-4.6, 0.0), (4.6, 0.0), (0.5, -6.0)], 1.6).pitch(-12).at(0, 18.6, 5.6),
        )
        .with(WOOD, drum(6.7, 2.2).stretched(1, 1, 0.82).at(0, 3.4, 0))
        .with(BRASS, block(4.2, 3.2, 1.4, 0.5).cut(block(2.2, 1.3, 4, 0)).at(0, 3.4, 5.6))
}

/// A brush with a black tip.
fn tail() -> Model {
    let bend = v(13, -4, -11);
    let lock = |n: u8| {
        let spread = scattered(n).yaw(90).roll(35);
        let tip = bend + v(8, 6, 0) * (1.0 - 0.05 * f32::from(n)) + spread * 0.4 * f32::from(n);
        Model::new().with(DARK_FUR, rod(bend + spread * 1.4, tip, 2.2, 0.3))
    };
    let root = wire(&[v(0, 1, -4), v(7, -5, -9), bend], 1.8, 3.4);
    (0..11).map(lock).collect::<Model>().painted(root, |p| striped(p, p.x))
}
