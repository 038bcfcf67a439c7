//! A toolkit for relief pictures in the game's palette.
//!
//! [`Shape`]s are laid on a [`Canvas`] in a [`Material`], at a height. Baking lights the relief
//! from the upper left and picks each pixel from its material's ramp, so colours never mix to mud.
//! Positions are in pixels, and whole ones are the corners between pixels.

mod canvas;
pub mod lettering;
mod light;
mod machinery;
pub mod masonry;
pub mod material;
pub mod noise;
pub mod ornament;
pub mod shape;
mod wear;

pub use canvas::Canvas;
pub use light::Face;
pub use material::Material;
pub use shape::Shape;
