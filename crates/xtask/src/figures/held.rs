//! The weapons as the player sees them, in the hero's paws.
//!
//! The rules strike or fire as `attack-2` gives way to `attack-3`. The repeater then goes back and
//! forth between those two, and so does the rotary gun, which fires at each change.

use super::{
    arms::Tool,
    effects::{SMOKE, cloud, flash},
    hero::{FUR, PAW, striped},
    kit::*,
    sheet::Sheet,
    weapons,
};

/// Makes each weapon's sprites.
pub const SHEETS: &[fn() -> Sheet] = &[
    || {
        let swings = [
            (5, -33, 10, 0),
            (11, -31, -16, -12),
            (7, -24, 4, 18),
            (-2, -21, 30, 48),
            (0, -31, 26, 20),
        ];
        sheet("knife", swings.map(swing))
    },
    || {
        let held = |(kick, flash)| {
            let Tool { model, muzzle } = weapons::pistol();
            shot(Tool::new(model.and(paw()), muzzle).scaled(1.25), -35.0, kick, flash)
        };
        sheet("pistol", [(0.0, 0.0), (-0.5, 0.0), (-0.8, 0.0), (1.0, 10.0), (1.6, PUFF)].map(held))
    },
    || {
        let held = |(kick, flash)| {
            let Tool { model, muzzle } = weapons::repeater();
            let support = paw().roll(-50).yaw(-25).stretched(-1, 1, 1).at(3, 1, 17);
            shot(Tool::new(model.and(paw()).and(support), muzzle).scaled(1.3), -36.0, kick, flash)
        };
        sheet(
            "machine-gun",
            [(0.0, 0.0), (-0.3, 0.0), (-0.5, 0.0), (0.6, 12.0), (0.4, PUFF)].map(held),
        )
    },
    || {
        let held = |(spin, kick, flash)| {
            let Tool { model, muzzle } = weapons::rotary_gun(spin);
            let paws = paw().yaw(10).at(-13, 5, -2).both_sides();
            shot(Tool::new(model.and(paws), muzzle).scaled(1.3), -36.0, kick, flash)
        };
        let frames =
            [(0, 0.0, 0.0), (20, -0.3, 0.0), (40, 0.2, 12.0), (10, 0.6, 16.0), (30, 0.2, PUFF)];
        sheet("chain-gun", frames.map(held))
    },
];

/// Stands for the smoke that a flash leaves.
const PUFF: f32 = -1.0;
const EYE_DISTANCE: f32 = 60.0;

fn sheet(folder: &'static str, [ready, attack @ ..]: [Canvas; 5]) -> Sheet {
    Sheet::new(folder).one("ready", ready).series("attack", attack)
}

fn view(model: &Model) -> Canvas {
    Camera::new(64, 64).perspective(EYE_DISTANCE).render(model)
}

/// The spanner at `x`, `y`, leaning that many degrees left and away.
fn swing((x, y, left, away): (i32, i32, i32, i32)) -> Canvas {
    let hand =
        weapons::spanner().pitch(-90).at(0, 1, 0).scaled(0.85).and(paw().pitch(-20).scaled(1.15));
    view(&hand.yaw(195).pitch(-10 - away).roll(left).at(x, y, 0))
}

/// A gun at the height `y`, thrown back by `kick` and with a flash of the radius `fire`.
fn shot(gun: Tool, y: f32, kick: f32, fire: f32) -> Canvas {
    let place = glam::Affine3A::IDENTITY.yaw(180).pitch(6.0 + 5.0 * kick).at(0, y, 2.5 * kick);
    let blast =
        if fire == PUFF { cloud(SMOKE, 5.0, 3.0, 5).at(0, 7, -4) } else { flash(fire * 1.6) };
    view(&gun.model.placed(place).and(blast.moved(gun.muzzle.placed(place) + v(0, 2, -3))))
}

/// A right paw closed on an upright grip at the origin, and its forearm.
fn paw() -> Model {
    let finger = |n: i32| {
        let y = 2.6 - 2.7 * n as f32;
        Model::new()
            .with(PAW, wire(&[v(-4, y, 0), v(-2, y, 3.6), v(2.6, y, 3), v(3.8, y, 0.5)], 1.7, 1.5))
    };
    let (wrist, elbow) = (v(-1.5, -2.5, -5), v(-7, -9, -20));
    (0..3)
        .map(finger)
        .collect::<Model>()
        .painted(egg(5.4, 5.2, 4.6).at(-1, 0, -2.4).blend(rod(wrist, elbow, 3.8, 5), 2), |p| {
            striped((p.y - p.z * 0.2 - p.x.abs() * 0.35) * 1.5 + 1.0)
        })
        .with(FUR, wire(&[v(1.5, 1, -4), v(4.2, 3, -1.5), v(3.8, 4, 2)], 2.4, 1.6))
        .with(IVORY, rod(v(3.8, 4.6, 2.6), v(3.2, 5.2, 5), 0.9, 0.4))
}
