//! The weapons as the player sees them, in the hero's paws.
//!
//! The rules strike or fire as `attack-2` gives way to `attack-3`. The repeater then goes back and
//! forth between those two, and so does the rotary gun, which fires at each change.

use glam::Affine3A;

use super::{
    arms::Tool,
    body::STILL,
    effects::{SMOKE, cloud, flash},
    hero::{PAW, fur, striped},
    kit::*,
    sheet::Sheet,
    weapons,
};

/// Makes each weapon's sprites.
pub const SHEETS: &[fn() -> Sheet] = &[spanner, pistol, repeater, rotary_gun];

/// What comes out of the muzzle.
#[derive(Clone, Copy)]
enum Blast {
    Nothing,
    /// By its radius.
    Fire(u8),
    Smoke,
}
use Blast::*;

fn spanner() -> Sheet {
    // Where the paw is, and how many degrees the spanner leans left and away.
    let swings = [
        (v(4, -29, 0), 10, 0),
        (v(3, -26, 4), -22, -8),
        (v(4, -18, 0), 4, 6),
        (v(3, -19, -8), 48, 14),
        (v(2, -28, -3), 34, 6),
    ];
    let swing = |(at, left, away): (Vec3, i32, i32)| {
        let place = STILL.pitch(-10 - away).roll(left).moved(at);
        let spanner = weapons::spanner().pitch(-90).scaled(0.85).at(0, 1, 0);
        spanner.placed(place).and(arm(STILL.yaw(62).scaled(1.1).placed(place), v(22, -46, 4)))
    };
    sheet("knife", swings.map(swing))
}

fn pistol() -> Sheet {
    let held = |(kick, blast)| {
        let place = STILL.yaw(14).pitch(13).at(9, -30, 0).placed(recoil(kick));
        gun(weapons::pistol().scaled(1.25), place, blast)
            .and(arm(STILL.yaw(24).at(0, -1, 0).placed(place), v(20, -42, 10)))
    };
    let frames = [(0.0, Nothing), (-0.3, Nothing), (-0.6, Nothing), (1.0, Fire(15)), (1.7, Smoke)];
    sheet("pistol", frames.map(held))
}

fn repeater() -> Sheet {
    let held = |(kick, blast)| {
        let place = STILL.yaw(7).pitch(23).at(6, -43, 6).placed(recoil(kick));
        let support = STILL.pitch(-70).stretched(-1, 1, 1).at(-3.5, 5, -25).placed(place);
        gun(weapons::repeater().scaled(1.35), place, blast).and(arm(support, v(-24, -44, 0)))
    };
    let frames = [(0.0, Nothing), (-0.3, Nothing), (-0.5, Nothing), (0.8, Fire(18)), (0.5, Smoke)];
    sheet("machine-gun", frames.map(held))
}

fn rotary_gun() -> Sheet {
    let held = |(spin, kick, blast)| {
        let place = STILL.pitch(27).at(0, -46, 0).placed(recoil(kick));
        let paws = arm(STILL.yaw(100).pitch(-45).at(17.5, 10, -8).placed(place), v(24, -50, 4))
            .both_sides();
        gun(weapons::rotary_gun(spin).scaled(1.45), place, blast).and(paws)
    };
    let frames = [
        (0, 0.0, Nothing),
        (20, -0.3, Nothing),
        (30, 0.2, Fire(18)),
        (0, 0.7, Fire(23)),
        (40, 0.2, Smoke),
    ];
    sheet("chain-gun", frames.map(held))
}

fn sheet(folder: &'static str, frames: [Model; 5]) -> Sheet {
    let [ready, attack @ ..] =
        frames.map(|model| Camera::new(64, 64).perspective(80).render(&model));
    Sheet::new(folder).one("ready", ready).series("attack", attack)
}

/// Throws a gun back and its muzzle up, about the bottom of the view.
fn recoil(kick: f32) -> Affine3A {
    STILL.at(0, 36, 0).pitch(4.0 * kick).at(0, -36.0 - 0.6 * kick, 2.5 * kick)
}

/// A gun that points away from the player.
fn gun(gun: Tool, place: Affine3A, blast: Blast) -> Model {
    let blast = match blast {
        Nothing => Model::new(),
        Fire(radius) => flash(radius),
        Smoke => cloud(SMOKE, 4.0, 3.6, 4).at(0, 6, 0),
    };
    let place = STILL.yaw(180).placed(place);
    gun.model.placed(place).and(blast.moved(gun.muzzle.placed(place) + v(0, 4, -3)))
}

/// A right paw, closed on an upright grip at the origin of `place`, and its forearm.
fn arm(place: Affine3A, elbow: Vec3) -> Model {
    let toe = |n: i32| {
        let y = 3.6 - 3.8 * n as f32;
        let curl = wire(&[v(4, y, -1), v(1, y, -4), v(-3.6, y, -2.6), v(-4.2, y, 1)], 2, 1.9);
        let creased = move |p: Vec3| if p.y < y - 1.0 { PAW.flat(0.1) } else { fur(p) };
        Model::new()
            .painted(curl, creased)
            .with(IVORY, rod(v(-5, y, 2.4), v(-3.4, y, 4.8), 0.9, 0.5))
    };
    let back = egg(4.6, 5.8, 4.8).at(3.2, 0, 2);
    let paw =
        (0..3).map(toe).collect::<Model>().painted(back, |p| striped(p, p.x - p.y * 0.6 + 2.0));
    let wrist = v(4.4, -2, 3).placed(place);
    let forearm = Model::new()
        .painted(rod(Vec3::ZERO, v(0, wrist.distance(elbow), 0), 3.8, 6.4), |p| {
            striped(p, (p.y + 1.0) * 0.85)
        })
        .with(CRIMSON, ring(3.9, 1.3).at(0, 3.4, 0));
    paw.placed(place).and(forearm.along(elbow - wrist).moved(wrist))
}
