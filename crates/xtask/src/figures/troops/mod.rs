//! The five ordinary enemies.

pub mod guard;
pub mod hound;
mod mutant;
mod officer;
pub mod trooper;

use super::{
    body::{Body, Pose},
    effects,
    sheet::{Sheet, standing},
};
use crate::sculpt::*;

/// Makes each troop's sprites. A flash is in the frame that follows the rules' shot.
pub const SHEETS: &[fn() -> Sheet] = &[
    || troop("guard", &guard::body(), 3, |body| single_shot(body, 10)),
    || troop("officer", &officer::body(), 4, |body| single_shot(body, 10)),
    || troop("trooper", &trooper::body(), 3, |body| single_shot(body, 12)),
    || {
        troop("mutant", &mutant::body(), 4, |body| {
            vec![body.raise(0.7), body.fire([9, 0]), body.raise(1.0), body.fire([0, 9])]
        })
    },
    hound::sheet,
];

fn single_shot(body: &Body, flash: u8) -> Vec<Pose> {
    vec![body.raise(0.5), body.raise(1.0), body.fire([flash, 0])]
}

fn troop(folder: &'static str, body: &Body, dying: u8, attack: fn(&Body) -> Vec<Pose>) -> Sheet {
    let pain = |way: f32| {
        let hit = effects::flash(5).and(effects::sparks(ARC, 13.0, 9));
        standing(body.posed(body.flinch(way)).and(hit.moved(body.chest())))
    };
    walking(Sheet::new(folder), |step| body.posed(body.walk(step)))
        .turning("stand", &body.posed(body.stand()), standing)
        .series("attack", attack(body).into_iter().map(|pose| standing(body.posed(pose))))
        .series("pain", [1.0, -1.0].map(pain))
        .collapse(&body.pieces(body.flinch(1.0)), dying)
}

fn walking(sheet: Sheet, step: impl Fn(u8) -> Model) -> Sheet {
    (0..4).fold(sheet, |sheet, n| sheet.turning(&format!("walk{}", n + 1), &step(n), standing))
}
