//! From relief to palette indices.

use aardwolf_data::{Picture, Texture};
use glam::Vec3;

use super::{
    Canvas,
    canvas::Spot,
    noise::{cloudy, jitter},
    shape::Point,
};

/// Which way a wall looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    /// North or south.
    Light,
    /// East or west: the same relief, lower on its ramps.
    Dark,
}

/// A unit vector toward the light, which is above and to the left.
const SUN: Vec3 = Vec3::new(-0.48, -0.6, 0.64);
/// How far along a ramp the light moves a surface that it turns toward.
const CONTRAST: f32 = 0.42;
/// The share of its tone that a surface loses in a cast shadow.
const SHADOW: f32 = 0.32;
/// The share of its tone that a surface loses beside a higher one.
const CONTACT: f32 = 0.2;
/// The share of its tone that a surface keeps on the dark face.
const DARK_FACE: f32 = 0.82;
/// The slope at which a glossy surface mirrors the light.
const GLINT_SLOPE: f32 = 0.55;
/// An ordered dither over one whole step of a ramp.
const DITHER: [[f32; 2]; 2] = [[-0.375, 0.125], [0.375, -0.125]];
/// Most materials are dithered only near the middle of a step, which keeps broad areas clean.
const RESTRAINT: f32 = 0.45;

impl Canvas {
    /// The lit picture.
    pub fn picture(&self) -> Picture {
        let (width, height) = (self.width() as usize, self.height() as usize);
        Picture::from_fn(width, height, |x, y| self.colour(x, y, Face::Light))
    }

    /// One face of a 64×64 canvas.
    pub fn texture(&self, face: Face) -> Texture {
        Texture::from_fn(|x, y| self.colour(x, y, face))
    }

    fn colour(&self, x: usize, y: usize, face: Face) -> u8 {
        let Some(spot) = self.spot(x as i32, y as i32) else { return 0 };
        let tone = match face {
            _ if spot.material.glows => spot.material.tone,
            Face::Light => self.lit_tone(spot, x as i32, y as i32),
            Face::Dark => self.lit_tone(spot, x as i32, y as i32) * DARK_FACE,
        };
        let last = (spot.material.ramp.len() - 1) as f32;
        let dither = DITHER[y % 2][x % 2] * if spot.material.blends { 1.0 } else { RESTRAINT };
        spot.material.ramp[(tone * last + dither).round().clamp(0.0, last) as usize]
    }

    fn lit_tone(&self, spot: &Spot, x: i32, y: i32) -> f32 {
        let material = spot.material;
        let facing = (-spot.slope).extend(1.0).normalize().dot(SUN) - SUN.z;
        let light = CONTRAST * facing * if facing > 0.0 { 1.2 + material.gloss } else { 0.8 };
        let aimed = (-spot.slope).normalize_or_zero().dot(SUN.truncate()).max(0.0);
        let glint = 0.55
            * material.gloss
            * aimed
            * (1.0 - (spot.slope.length() - GLINT_SLOPE).abs() / 0.32).max(0.0);
        let mottle = material.mottle * (cloudy((x, y).vec(), 16, 7) + 0.45 * jitter(x, y, 7));

        let above =
            |dx, dy| self.spot(x + dx, y + dy).map_or(0.0, |other| other.height - spot.height);
        let shadowed = (1..=5).any(|step| above(-(2 * step + 1) / 3, -step) > 0.4 + step as f32);
        let touched =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&(dx, dy)| above(dx, dy) > 1.4);
        let kept = (1.0 - SHADOW * f32::from(shadowed)) * (1.0 - CONTACT * f32::from(touched));
        (material.tone + light + glint + mottle) * kept
    }
}
