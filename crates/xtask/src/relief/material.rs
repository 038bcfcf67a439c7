//! What things are made of: ramps of palette indices, and how each takes the light.

/// A ramp of colours, and a place on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// Palette indices from dark to light.
    pub ramp: &'static [u8],
    /// The place on the ramp, from 0 to 1, of a flat and evenly lit surface.
    pub tone: f32,
    /// How much brighter than on a matt surface the highlights are.
    pub gloss: f32,
    /// How far the tone wanders by itself.
    pub mottle: f32,
    /// Whether it gives its own light, and so takes no shade.
    pub glows: bool,
    /// Whether all its tones are dithered, for broad smooth gradients.
    pub blends: bool,
}

impl Material {
    /// A material that is lit from outside.
    pub const fn new(ramp: &'static [u8], tone: f32, gloss: f32, mottle: f32) -> Self {
        Self { ramp, tone, gloss, mottle, glows: false, blends: false }
    }

    /// A material that shows at its own tone in any light.
    pub const fn glowing(ramp: &'static [u8], tone: f32) -> Self {
        Self { glows: true, ..Self::new(ramp, tone, 0.0, 0.0) }
    }

    /// Lighter by `change`, or darker if that is negative.
    pub const fn toned(self, change: f32) -> Self {
        Self { tone: self.tone + change, ..self }
    }

    /// The same without mottling, for small or clean things.
    pub const fn clean(self) -> Self {
        Self { mottle: 0.0, ..self }
    }

    /// The same at a fixed `tone`, whatever the light.
    pub const fn lit(self, tone: f32) -> Self {
        Self { tone, glows: true, ..self }
    }

    /// The same with all its tones dithered.
    pub const fn blended(self) -> Self {
        Self { blends: true, ..self }
    }
}

const GREYS: &[u8] =
    &[0, 233, 160, 238, 236, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15];
const BROWNS: &[u8] =
    &[0, 223, 229, 222, 221, 219, 218, 217, 216, 215, 213, 211, 209, 207, 204, 201];

/// Grey building stone.
pub const STONE: Material = Material::new(GREYS, 0.46, 0.0, 0.06);
/// Cold stone with blue shadows.
pub const SLATE: Material = Material::new(
    &[227, 228, 232, 159, 238, 236, 28, 27, 26, 25, 24, 23, 22, 21, 137],
    0.52,
    0.0,
    0.06,
);
/// Warm, pale stone.
pub const SANDSTONE: Material = Material::new(
    &[223, 222, 221, 219, 218, 216, 214, 212, 210, 208, 206, 204, 201, 199, 197, 194],
    0.54,
    0.0,
    0.07,
);
/// Polished white stone.
pub const MARBLE: Material = Material::new(GREYS, 0.8, 0.3, 0.03);
/// Polished green stone.
pub const SERPENTINE: Material =
    Material::new(&[0, 227, 127, 126, 226, 125, 124, 123, 243, 241], 0.27, 0.3, 0.08);
/// Fired clay.
pub const BRICK: Material =
    Material::new(&[0, 223, 47, 46, 45, 44, 43, 42, 41, 40, 63, 62, 61, 60, 57], 0.47, 0.3, 0.11);
/// Dark metal.
pub const IRON: Material = Material::new(GREYS, 0.29, 0.4, 0.035);
/// Bright metal.
pub const STEEL: Material = Material::new(GREYS, 0.55, 0.7, 0.02);
/// Dull yellow metal.
pub const BRASS: Material = Material::new(
    &[0, 223, 222, 220, 218, 216, 214, 212, 209, 206, 165, 163, 161, 66, 64],
    0.5,
    1.0,
    0.03,
);
/// Brass for narrow edges, which a stronger glint would turn white.
pub const TRIM: Material = Material { tone: 0.56, gloss: 0.15, mottle: 0.0, ..BRASS };
/// Bright yellow metal.
pub const GOLD: Material =
    Material::new(&[223, 222, 219, 216, 63, 62, 61, 165, 164, 162, 161, 66, 64], 0.6, 0.6, 0.0);
/// Red metal.
pub const COPPER: Material =
    Material::new(&[0, 223, 47, 45, 217, 63, 62, 61, 60, 57, 56, 197, 192], 0.46, 0.9, 0.03);
/// Weathered copper, and glazed tile of that colour.
pub const VERDIGRIS: Material = Material::new(
    &[0, 227, 127, 126, 226, 253, 250, 248, 246, 244, 243, 242, 241, 240],
    0.38,
    0.3,
    0.07,
);
/// What damp does to iron.
pub const RUST: Material = Material::new(BROWNS, 0.36, 0.0, 0.1);
/// Oak.
pub const WOOD: Material = Material::new(BROWNS, 0.48, 0.5, 0.02);
/// Paper, bone and enamel.
pub const PARCHMENT: Material = Material::new(
    &[223, 221, 218, 215, 211, 207, 201, 199, 197, 195, 193, 64, 15],
    0.76,
    0.0,
    0.03,
);
/// Red cloth, leather or paint.
pub const CRIMSON: Material =
    Material::new(&[0, 47, 46, 45, 44, 42, 40, 38, 36, 33, 52, 50], 0.46, 0.0, 0.02);
/// Blue cloth, leather or paint.
pub const COBALT: Material =
    Material::new(&[227, 228, 159, 157, 155, 135, 134, 133, 132, 130, 128, 113], 0.42, 0.0, 0.02);
/// Purple cloth or leather.
pub const VIOLET: Material =
    Material::new(&[0, 227, 175, 174, 173, 172, 171, 170, 168, 166, 179], 0.45, 0.0, 0.02);
/// Leaves and green leather.
pub const LEAF: Material =
    Material::new(&[0, 223, 111, 110, 109, 108, 106, 104, 87, 86, 85, 80], 0.45, 0.0, 0.04);
/// Olive growth on damp stone.
pub const MOSS: Material = Material::new(&[0, 223, 220, 79, 78, 77, 76, 87, 86], 0.45, 0.0, 0.15);
/// A hole.
pub const VOID: Material = Material::glowing(&[0], 0.0);
/// Embers at the bottom of the ramp, white heat at the top.
pub const FIRE: Material =
    Material::glowing(&[0, 47, 45, 42, 39, 35, 61, 60, 59, 165, 163, 161, 67, 65, 15], 0.6);
/// The sky after dark.
pub const NIGHT: Material =
    Material::glowing(&[0, 227, 228, 232, 159, 158, 157, 156, 154, 152, 135, 134, 133], 0.3);
/// Sparks and lit water.
pub const AETHER: Material =
    Material::glowing(&[227, 127, 126, 125, 124, 123, 122, 121, 120, 116, 113, 15], 0.7);
