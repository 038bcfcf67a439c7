//! World to pixels: the ray-cast view, the pane view and 2D drawing.
//!
//! Art is indexed, as on a VGA card. 2D screens are composed in a [`Picture`](aardwolf_data::Picture)
//! with [`Draw`], and everything ends in a 32-bit [`Frame`] by way of a table of [`Colours`].

pub mod automap;
mod colours;
mod draw;
mod frame;
mod lanes;
mod painter;
pub mod pane;
pub mod plan;
mod present;
mod scaler;
mod simd;

pub use colours::{Colours, PixelOrder};
pub use draw::Draw;
pub use frame::{Frame, FrameBuffer, Rect};
pub use present::{overlay, present, stretch};
pub use simd::Simd;
