//! The credits page.

use aardwolf_data::Picture;

use super::{
    TEAL, menu,
    plaque::{CHALK, GILT},
};
use crate::relief::{Canvas, lettering::Typeface, material::*};

pub fn draw() -> Picture {
    let (small, large) = (Typeface::small(), Typeface::large());
    let mut panel = Canvas::new(280, 120, TEAL);
    panel.frame(4);
    let lines = [
        (12, &small, "Made by", CHALK),
        (24, &large, "the Aardwolf contributors", GILT),
        (48, &small, "The engine, pictures, sounds, music", CHALK),
        (59, &small, "and floors are free to play, share", CHALK),
        (70, &small, "and change, under the licence", CHALK),
        (92, &large, "MIT or Apache-2.0", GILT),
    ];
    for (y, face, text, ink) in lines {
        panel.write_centred(face, (141, y + 1), text, VOID);
        panel.write_centred(face, (140, y), text, ink);
    }
    let mut page = menu::backdrop();
    page.place(&panel, (20, 68));
    page.in_square_pixels(|page| page.logo(9, 14));
    page.picture()
}
