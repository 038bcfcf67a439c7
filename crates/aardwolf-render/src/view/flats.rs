//! The rich look's textured floors and ceilings.

use aardwolf_data::Texture;
use aardwolf_sim::TILE;

use super::camera::Camera;
use crate::{
    Scene,
    painter::{FlatRow, SUBPIXELS},
};

/// What a level gets if it names no textures of its own.
const USUAL_FLATS: [&str; 2] = ["plaster-ceiling", "stone-floor"];

impl Camera {
    /// How each row of the frame crosses the ceiling or floor.
    pub fn flat_rows(&self) -> Vec<FlatRow> {
        let (eye, fans) = ([self.eye.x, self.eye.y], [self.fan(0), self.fan(1)]);
        let row = |y: usize| {
            // A wall of this height would have its edge in this row.
            let height = (2 * y + 1).abs_diff(self.height).max(1) as i32 * SUBPIXELS;
            let depth = f64::from(self.unit_height) / f64::from(height);
            let wrapped = |length: f64| (length * f64::from(TILE)) as i64 as u32;
            FlatRow {
                start: [0, 1]
                    .map(|axis| wrapped(f64::from(eye[axis]) + depth * f64::from(fans[axis].0))),
                step: fans.map(|(_, step)| wrapped(depth * f64::from(step))),
                brightness: self.fading.at(height),
            }
        };
        Vec::from_fn(self.height, row)
    }
}

/// The textures of the ceiling and floor, if the game has any.
pub fn textures<'a>(scene: &Scene<'a>) -> Option<[&'a Texture; 2]> {
    let level = scene.game.levels.get(&scene.world.level())?;
    let find = |own: &Option<String>, usual| {
        own.iter().map(String::as_str).chain([usual]).find_map(|name| scene.game.flats.get(name))
    };
    Some([
        find(&level.ceiling_texture, USUAL_FLATS[0])?,
        find(&level.floor_texture, USUAL_FLATS[1])?,
    ])
}
