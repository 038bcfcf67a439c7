//! How a machine falls to pieces.

use super::{
    effects::{self, OIL, SMOKE, scattered, wobble},
    fittings::spring,
    sheet::{EYE_TILT, FLOOR_TILT, Sheet, fitted},
};
use crate::sculpt::*;

/// Where a piece comes to rest, and how it gets there.
struct Fall {
    x: f32,
    z: f32,
    pitch: f32,
    roll: f32,
    /// How high it is tossed on the way.
    toss: f32,
}

/// For the torso, the head and four limbs.
const FALLS: [Fall; 6] = [
    Fall { x: 3.0, z: -6.0, pitch: -58.0, roll: 62.0, toss: 0.0 },
    Fall { x: -16.0, z: 13.0, pitch: -20.0, roll: -24.0, toss: 8.0 },
    Fall { x: -18.0, z: -5.0, pitch: 10.0, roll: -85.0, toss: 5.0 },
    Fall { x: 16.0, z: -10.0, pitch: 10.0, roll: 85.0, toss: 7.0 },
    Fall { x: 6.0, z: 14.0, pitch: 0.0, roll: -88.0, toss: 0.0 },
    Fall { x: 18.0, z: 5.0, pitch: -30.0, roll: 95.0, toss: 0.0 },
];

impl Sheet {
    /// Adds `frames` of dying and the remains, from a torso, a head and four limbs.
    pub fn collapse(self, pieces: &[Model; 6], frames: u8) -> Self {
        self.dying(frames, |progress| collapsing(pieces, progress))
    }

    /// Adds `frames` of dying and the remains, from the `scene` at a progress that ends at 1.
    pub fn dying(self, frames: u8, scene: impl Fn(f32) -> Model) -> Self {
        let frame = |n: u8| {
            let progress = (f32::from(n) + 0.6) / (f32::from(frames) + 0.6);
            let tilt = EYE_TILT + (FLOOR_TILT - EYE_TILT) * progress * 0.7;
            fitted(&[scene(progress)], tilt).remove(0)
        };
        self.series("die", (0..frames).map(frame)).one("dead", frame(frames))
    }
}

/// The pieces at a `progress` from 0, still joined, to 1, at rest.
pub fn collapsing(pieces: &[Model; 6], progress: f32) -> Model {
    let torso = pieces[0].bounds();
    let fallen = pieces.iter().zip(&FALLS).filter(|(piece, _)| !piece.is_empty());
    let fallen: Model =
        fallen.map(|(piece, fall)| falling(piece.clone(), fall, progress)).collect();
    let fallen = if progress > 0.8 { unlit(fallen) } else { fallen };
    let heart =
        v(0, torso.centre().y * (1.0 - progress * progress) + 4.0 * progress, torso.max.z + 4.0);
    let girth = (torso.max.x - torso.min.x).clamp(24.0, 40.0);
    let burst = match progress {
        ..0.3 => {
            effects::flash(girth * (0.25 + progress)).and(effects::sparks(ARC, girth * 0.7, 9))
        }
        ..0.6 => effects::fireball(girth * (0.2 + 0.4 * progress)).and(effects::sparks(
            FLAME,
            14.0 + 26.0 * progress,
            12,
        )),
        ..1.0 => effects::cloud(SMOKE, girth * 0.3, girth * 0.12, 7).at(0, 16.0 * progress, -12),
        _ => Model::new(),
    };
    let oil = (progress > 0.6).then(|| effects::spill(OIL, 26.0 * progress).at(0, 0, 5));
    fallen.and(burst.moved(heart)).and(works(heart, progress)).and(oil.unwrap_or_default())
}

fn falling(piece: Model, fall: &Fall, progress: f32) -> Model {
    let start = piece.bounds().centre();
    let turned =
        |share: f32| piece.clone().moved(-start).roll(fall.roll * share).pitch(fall.pitch * share);
    let settled = turned(1.0).bounds();
    // Boxes overstate a turned piece, and a long one must stay within the sprite.
    let room = (31.0 - (settled.max.x - settled.min.x) * 0.48).max(0.0);
    let end = v(fall.x.clamp(-room, room), -settled.min.y * 0.35, fall.z);
    let toss = fall.toss * 4.0 * progress * (1.0 - progress);
    let height = start.y + (end.y - start.y) * progress * progress.sqrt() + toss;
    // Each piece is crushed as it lands, which keeps the heap low enough to see over.
    let crushed = turned(progress * progress).stretched(1, 1.0 - 0.25 * progress * progress, 1);
    crushed.moved(start.lerp(end, progress).with_y(height))
}

/// The cogs and springs that burst from `heart`.
fn works(heart: Vec3, progress: f32) -> Model {
    let part = |n: u8| {
        let part = match n % 3 {
            0 => Model::new().with(STEEL, cog(4, 8, 1.4)),
            1 => Model::new().with(COPPER, cog(3.6, 8, 1.4)),
            _ => spring(1.8, 7.0, 2).roll(70),
        };
        let flying = heart + scattered(n) * 24.0 * progress.sqrt();
        let landed = v(scattered(n).x * 23.0, 1.5, 17.0 + 4.0 * wobble(n));
        let part = part.roll(progress * 40.0 * wobble(n)).pitch(-40.0 * progress);
        part.moved(flying.lerp(landed, progress * progress))
    };
    (0..4).map(part).collect()
}

/// With its lamps and fires out.
pub fn unlit(model: Model) -> Model {
    model.repainted(|material| if material.finish == Finish::Glowing { SOOT } else { material })
}
