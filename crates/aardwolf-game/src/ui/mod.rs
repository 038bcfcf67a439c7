//! What pages are drawn with.

mod backdrop;
mod canvas;
mod entry;
mod lettering;
mod list;
mod theme;

pub(crate) use canvas::{Bounds, Canvas, Grid, HEIGHT, WIDTH, shade};
pub(crate) use entry::{Edit, TextEntry};
pub(crate) use lettering::{Align, Pen, block_text};
pub(crate) use list::List;
pub(crate) use theme::{Bevel, Theme, colour, dimmed};
