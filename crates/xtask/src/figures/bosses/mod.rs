//! The bosses, which always face the player.

mod decoy;
mod doctor;
pub mod gatekeeper;
mod general;
mod rocketeer;
mod tyrant;
mod warden;

use super::{
    body::{Body, Pose},
    sheet::{EYE_TILT, Sheet, fitted},
};

/// Makes each boss's sprites.
pub const SHEETS: &[fn() -> Sheet] = &[
    || gunner("gatekeeper", &gatekeeper::body(), 3),
    || gunner("warden", &warden::body(), 3),
    || gunner("tyrant", &tyrant::body(), 7),
    tyrant::armoured_sheet,
    decoy::sheet,
    doctor::sheet,
    || {
        let body = rocketeer::body();
        boss("rocketeer", &body, &[body.raise(1.0), body.fire([14, 0])], 3)
    },
    || {
        let body = general::body();
        let attack = [body.raise(1.0), body.fire([14, 0]), body.fire([0, 12]), body.fire([0, 8])];
        boss("general", &body, &attack, 3)
    },
];

/// A boss with a gun on each arm.
fn gunner(folder: &'static str, body: &Body, dying: u8) -> Sheet {
    boss(folder, body, &barrage(body), dying)
}

fn barrage(body: &Body) -> [Pose; 3] {
    [body.raise(1.0), body.fire([12, 7]), body.fire([7, 12])]
}

fn boss(folder: &'static str, body: &Body, attack: &[Pose], dying: u8) -> Sheet {
    fighting(folder, body, attack).collapse(&body.pieces(body.buckle()), dying)
}

fn fighting(folder: &'static str, body: &Body, attack: &[Pose]) -> Sheet {
    let poses = (0..4).map(|step| body.walk(step)).chain(attack.iter().copied());
    let mut walk = fitted(&poses.map(|pose| body.posed(pose)).collect::<Vec<_>>(), EYE_TILT);
    let attack = walk.split_off(4);
    let sheet = Sheet::new(folder).series("walk", walk);
    match &attack[..] {
        [only] => sheet.one("attack", only.clone()),
        _ => sheet.series("attack", attack),
    }
}
