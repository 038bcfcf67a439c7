//! Typefaces: bitmap ones for text, and stroked capitals for titles.

mod bitmap;
mod capitals;

pub use bitmap::Typeface;
pub use capitals::Capitals;
