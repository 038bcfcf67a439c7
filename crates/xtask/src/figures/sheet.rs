//! Frames models as 64×64 sprites and names them.
//!
//! A unit is a pixel's width, so a sprite is 64 units wide and 76.8 high.

use aardwolf_data::SIDE;

use crate::sculpt::*;

const SIZE: i32 = SIDE as i32;
/// How far the player looks down on an upright thing a few tiles away, in degrees.
pub const EYE_TILT: f32 = 9.0;
/// Enough to show the top of a table or the inside of a well.
pub const FURNITURE_TILT: f32 = 15.0;
/// For what lies on the floor. It is overstated, to leave something to see.
pub const FLOOR_TILT: f32 = 24.0;

/// The sprites of one folder.
pub struct Sheet {
    folder: &'static str,
    sprites: Vec<(String, Cutout)>,
}

impl Sheet {
    /// No sprites yet.
    pub fn new(folder: &'static str) -> Self {
        Self { folder, sprites: Vec::new() }
    }

    /// Adds one sprite.
    pub fn one(mut self, name: &str, cutout: Cutout) -> Self {
        self.sprites.push((format!("{}/{name}", self.folder), cutout));
        self
    }

    /// Adds `stem-1`, `stem-2` and so on.
    pub fn series(self, stem: &str, frames: impl IntoIterator<Item = Cutout>) -> Self {
        (1..).zip(frames).fold(self, |sheet, (n, frame)| sheet.one(&format!("{stem}-{n}"), frame))
    }

    /// Adds the eight views of a model, each made a sprite by `frame`.
    pub fn turning(self, stem: &str, model: &Model, frame: fn(Model) -> Cutout) -> Self {
        self.series(stem, (0..8).map(|view| frame(model.clone().yaw(-45 * view))))
    }

    /// Every sprite with its full name.
    pub fn into_sprites(self) -> Vec<(String, Cutout)> {
        self.sprites
    }
}

/// An upright model, with its foot on the last row.
pub fn standing(model: Model) -> Cutout {
    grounded(model, EYE_TILT)
}

/// A low model, seen from higher up.
pub fn lying(model: Model) -> Cutout {
    grounded(model, FLOOR_TILT)
}

/// A model seen from `tilt` degrees above, with its lowest pixel on the last row.
pub fn grounded(model: Model, tilt: f32) -> Cutout {
    let tall = Camera::new(SIZE, SIZE + 24).looking_at(v(0, 36, 0)).render(&model.pitch(tilt));
    let top = tall.lowest_row().unwrap_or(0) + 1 - SIZE;
    Cutout::from_fn(SIZE, SIZE, |x, y| tall.get(x, y + top))
}

/// Like [`grounded`], but with all `frames` shrunk alike until each fits.
pub fn fitted(frames: &[Model], tilt: f32) -> Vec<Cutout> {
    let mut size = 1.0;
    loop {
        let whole = |model: &Model| {
            Some(grounded(model.clone().scaled(size), tilt)).filter(|art| !is_cropped(art))
        };
        if let Some(sprites) = frames.iter().map(whole).collect() {
            return sprites;
        }
        size *= 0.97;
    }
}

/// Whether a sprite touches its top or a side.
pub fn is_cropped(sprite: &Cutout) -> bool {
    let edges = |n| [(n, 0), (0, n), (SIZE - 1, n)];
    (0..SIZE).flat_map(edges).any(|(x, y)| sprite.get(x, y).is_some())
}

/// A model that hangs from its origin, which is put on the top edge.
pub fn hanging(model: Model) -> Cutout {
    floating(model.pitch(-EYE_TILT).at(0, 38.4, 0))
}

/// A model with its origin at eye level.
pub fn floating(model: Model) -> Cutout {
    Camera::new(SIZE, SIZE).render(&model)
}
