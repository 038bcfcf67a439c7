//! World to pixels: the ray-cast view, the pane view and 2D drawing.
//!
//! Art is indexed, as on a VGA card. 2D screens are composed in a [`Picture`](aardwolf_data::Picture)
//! with [`Draw`], and everything ends in a 32-bit [`Frame`] by way of a table of [`Colours`].

pub mod automap;
mod blend;
mod classic;
mod colours;
mod draw;
mod explain;
mod fizzle;
mod flash;
mod frame;
mod lanes;
mod overlays;
mod painter;
pub mod pane;
pub mod plan;
mod present;
mod scaler;
mod simd;
mod status_bar;
mod view;
mod viewer;
mod wall_art;

pub use classic::ClassicScreen;
pub use colours::{Colours, PixelOrder, mean_colour};
pub use draw::Draw;
pub use explain::explain;
pub use fizzle::Fizzle;
pub use flash::flash_palette;
pub use frame::{Frame, FrameBuffer, Rect};
pub use overlays::Labels;
pub use present::{overlay, present, stretch};
pub use simd::Simd;
pub use status_bar::draw_status_bar;
pub use view::{Look, Renderer, Scene, Snapshot, Tween};
pub use viewer::Viewer;
