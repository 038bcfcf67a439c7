//! The rich look: colours that darken with distance, and textured floors and ceilings.

use aardwolf_data::Texture;
use aardwolf_sim::TILE;

use super::camera::Camera;
use crate::{
    Colours, Scene,
    painter::{FlatRow, Flats, SUBPIXELS},
};

/// How many steps of brightness there are. Fewer would show as bands on the floor.
const SHADES: usize = 64;
/// The brightness of what is furthest, out of 256. Enemies must still be seen.
const DIMMEST: usize = 72;
/// Within this many tiles everything is at full brightness.
const FULL_WITHIN: f32 = 1.5;
/// At this many tiles beyond that, half of the light that can fade has.
const HALF_AT: f32 = 7.0;

/// What a level gets if it names no textures of its own.
const USUAL_FLATS: [&str; 2] = ["plaster-ceiling", "stone-floor"];

/// The colours for each distance, brightest first.
pub struct Light<'a>(&'a [Colours]);

impl<'a> Light<'a> {
    /// The colours for something of `height` in subpixels, which tells its depth.
    #[inline]
    pub fn at_height(&self, height: i32, camera: &Camera) -> &'a Colours {
        if let [only] = self.0 {
            return only;
        }
        let beyond =
            (camera.unit_height / TILE as f32 / height.max(1) as f32 - FULL_WITHIN).max(0.0);
        &self.0[((SHADES as f32 * beyond / (beyond + HALF_AT)) as usize).min(SHADES - 1)]
    }
}

/// Kept from frame to frame, as it changes only with the palette.
#[derive(Default)]
pub struct Lighting {
    shades: Vec<Colours>,
    /// Stand-ins of one colour, for a game that has no textures.
    plain: Vec<Texture>,
}

impl Lighting {
    pub fn prepare<'a>(&'a mut self, colours: &'a Colours, is_shaded: bool) -> Light<'a> {
        if !is_shaded {
            return Light(std::slice::from_ref(colours));
        }
        if self.shades.first() != Some(colours) {
            let brightness = |shade| (256 - (256 - DIMMEST) * shade / (SHADES - 1)) as u16;
            self.shades = (0..SHADES).map(|shade| colours.dimmed(brightness(shade))).collect();
        }
        Light(&self.shades)
    }

    /// `plain` is the level's indices of ceiling and floor. Shades must have been prepared.
    pub fn flats<'a>(
        &'a mut self,
        scene: &Scene<'a>,
        camera: &Camera,
        plain: [u8; 2],
    ) -> Flats<'a> {
        let level = scene.game.levels.get(&scene.world.level());
        let names = level.map_or([None; 2], |level| {
            [&level.ceiling_texture, &level.floor_texture].map(Option::as_deref)
        });
        let find = |name: Option<&str>| scene.game.flats.get(name?);
        let found = [0, 1].map(|flat| find(names[flat]).or_else(|| find(Some(USUAL_FLATS[flat]))));
        if found.contains(&None) {
            self.plain = plain.map(|index| Texture::from_fn(|_, _| index)).into();
        }
        let (light, plain) = (Light(&self.shades), &self.plain);
        let (eye, fans) = ([camera.eye.x, camera.eye.y], [camera.fan(0), camera.fan(1)]);
        let row = |y: usize| {
            // A wall of this height would have its edge in this row.
            let height = (2 * y + 1).abs_diff(camera.height).max(1) as i32 * SUBPIXELS;
            let depth = f64::from(camera.unit_height) / f64::from(height);
            let wrapped = |length: f64| (length * f64::from(TILE)) as i64 as u32;
            let flat = usize::from(2 * y + 1 >= camera.height);
            FlatRow {
                texture: found[flat].unwrap_or_else(|| &plain[flat]),
                colours: light.at_height(height, camera),
                start: [0, 1]
                    .map(|axis| wrapped(f64::from(eye[axis]) + depth * f64::from(fans[axis].0))),
                step: fans.map(|(_, step)| wrapped(depth * f64::from(step))),
            }
        };
        Flats((0..camera.height).map(row).collect())
    }
}
