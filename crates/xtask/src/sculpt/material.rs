//! What things are made of. Chosen ramps keep shading crisp where nearest colours would be muddy.

/// A run of palette indices and how light moves along it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// From the outline's colour to the highlight's.
    pub ramp: &'static [u8],
    /// How it takes light.
    pub finish: Finish,
}

/// How a surface takes light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    /// Scatters it.
    Matt,
    /// Has a highlight, and mirrors a bright sky and a dark horizon.
    Polished,
    /// Makes its own: brightest where it faces the viewer, with no outline and no shadow.
    Glowing,
}

impl Material {
    /// Cloth, fur, wood or stone.
    pub const fn matt(ramp: &'static [u8]) -> Self {
        Self { ramp, finish: Finish::Matt }
    }

    /// Metal, enamel or glass.
    pub const fn polished(ramp: &'static [u8]) -> Self {
        Self { ramp, finish: Finish::Polished }
    }

    /// Fire, lamps and vapour.
    pub const fn glowing(ramp: &'static [u8]) -> Self {
        Self { ramp, finish: Finish::Glowing }
    }

    /// The one colour that it has at a brightness from 0 to 1, whatever the light.
    pub fn flat(self, brightness: f32) -> Self {
        let step = ((brightness * self.ramp.len() as f32) as usize).min(self.ramp.len() - 1);
        Self::glowing(&self.ramp[step..=step])
    }

    pub(super) fn colour(self, brightness: f32) -> u8 {
        self.flat(brightness).ramp[0]
    }
}

/// Warm yellow metal.
pub const BRASS: Material = Material::polished(&[223, 220, 217, 214, 211, 58, 165, 162, 66, 64]);
/// Brighter and yellower than brass.
pub const GOLD: Material = Material::polished(&[222, 216, 62, 60, 58, 165, 163, 161, 68, 65]);
/// Red-brown metal.
pub const COPPER: Material = Material::polished(&[223, 47, 45, 43, 63, 62, 61, 59, 56, 196]);
/// Dark grey metal.
pub const IRON: Material = Material::polished(&[0, 31, 30, 29, 28, 27, 26, 24, 22, 19]);
/// Light grey metal.
pub const STEEL: Material = Material::polished(&[233, 30, 28, 26, 24, 22, 20, 18, 16, 15]);
/// Blued metal.
pub const BLUE_STEEL: Material =
    Material::polished(&[227, 232, 158, 155, 135, 134, 133, 131, 128, 112]);
/// Weathered bronze.
pub const VERDIGRIS: Material =
    Material::polished(&[233, 127, 126, 125, 124, 247, 245, 243, 242, 240]);
/// White enamel.
pub const ENAMEL: Material = Material::polished(&[31, 27, 24, 21, 19, 17, 16, 15, 15, 15]);
/// Red enamel.
pub const LACQUER: Material = Material::polished(&[223, 47, 45, 43, 41, 38, 35, 32, 52, 49]);
/// Red cloth.
pub const CRIMSON: Material = Material::matt(&[223, 47, 45, 43, 41, 39, 37, 35]);
/// Purple cloth.
pub const VELVET: Material = Material::matt(&[227, 175, 174, 173, 172, 171, 169, 168]);
/// Brown wood or leather.
pub const WOOD: Material = Material::matt(&[223, 222, 220, 218, 216, 214, 211, 208]);
/// Grey stone.
pub const STONE: Material = Material::matt(&[31, 29, 27, 26, 25, 23, 21, 19]);
/// Bone, paper or linen.
pub const IVORY: Material = Material::matt(&[222, 218, 25, 22, 19, 194, 192, 192]);
/// Foliage.
pub const LEAF: Material = Material::matt(&[233, 111, 110, 108, 106, 104, 87, 86, 85]);
/// Black cloth, rubber or a dark hole.
pub const SOOT: Material = Material::matt(&[0, 0, 233, 31, 30, 29, 28]);
/// Fire with a white heart.
pub const FLAME: Material = Material::glowing(&[34, 59, 58, 165, 161, 67, 64, 15]);
/// Red-hot.
pub const EMBER: Material = Material::glowing(&[40, 36, 32, 32, 59, 57]);
/// A cold blue light.
pub const ARC: Material = Material::glowing(&[133, 131, 128, 116, 114, 112, 15]);
/// A green light.
pub const ACID: Material = Material::glowing(&[106, 102, 85, 83, 80, 88]);
/// White vapour.
pub const STEAM: Material = Material::glowing(&[22, 20, 18, 17, 16, 15]);
