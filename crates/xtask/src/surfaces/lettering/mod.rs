//! Typefaces: bitmap ones for text, and stroked capitals for titles.

mod bitmap;

pub use bitmap::Typeface;
