//! Models made of signed-distance shapes, rendered as pixel art in the standard palette.
//!
//! `x` runs right, `y` up and `z` toward the viewer. Angles are in degrees, and any length may be
//! written as an integer or a float.
//!
//! ```text
//! let lamp = Model::new()
//!     .with(BRASS, cone(6, 1, 20).blend(ball(3).at(0, 10, 0), 2))
//!     .with(FLAME, ball(4).at(0, 24, 0));
//! let cutout = Camera::new(32, 32).looking_at(v(0, 14, 0)).render(&lamp.pitch(10));
//! ```

mod camera;
mod cutout;
mod light;
mod material;
mod model;
mod place;
mod shape;
mod skeleton;
mod solids;

pub use camera::Camera;
pub use cutout::Cutout;
pub use glam::Vec3;
pub use material::*;
pub use model::Model;
pub use place::{Number, Place, cos, sin, v};
pub use shape::Shape;
pub use skeleton::Limb;
pub use solids::{ball, block, cog, cone, drum, egg, lathe, pipe, ring, rod, slab, wire};
