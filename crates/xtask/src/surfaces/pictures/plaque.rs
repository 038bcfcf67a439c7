//! Enamel plaques with gilt letters. They fill their rectangles, so they suit any background.

use aardwolf_data::Picture;

use crate::relief::{
    Canvas, Material, Shape,
    lettering::{Capitals, Typeface},
    material::*,
    shape::*,
};

/// Small gilt writing.
pub const GILT: Material = GOLD.lit(0.76);
/// Small white writing.
pub const CHALK: Material = MARBLE.lit(0.89);

impl Canvas {
    /// Raised letters of `metal` between the rows `top` and `bottom`, paler above, with a shadow.
    pub fn emboss(&mut self, letters: &[Shape], metal: Material, (top, bottom): (i32, i32)) {
        for letter in letters {
            self.level(&letter.moved((1, 1)), VOID, 6.0);
        }
        for letter in letters {
            self.slab(letter, metal, 6.0, 0.55);
            self.tone_by(letter, |at| 0.24 - 0.36 * (at.y - top as f32) / (bottom - top) as f32);
        }
    }

    /// A brass frame `width` wide around the edge of the canvas.
    pub fn frame(&mut self, width: i32) {
        let inside =
            rounded(width, width, self.width() - 2 * width, self.height() - 2 * width, width / 2);
        self.slab(&(self.all() - inside), TRIM, 5.0, 0.6);
    }
}

/// A large plaque with a title, over a glimpse of gears.
pub fn banner(width: i32, height: i32, title: &str) -> Canvas {
    let mut plaque = Canvas::new(width, height, BRASS.lit(0.07));
    let middle = height / 2;
    for (n, x) in (0..).zip((width / 2 % 20..width + 9).step_by(20)) {
        let metal = [TRIM.toned(-0.06), IRON.clean().toned(0.08)][n % 2];
        for y in [middle - 12, middle + 12] {
            plaque.gear((x, y), 9.5, 0.0, metal, 1.0);
        }
    }
    plaque.band(middle - 14, 28, GOLD.toned(-0.04), 3.0);
    plaque.level(&rect(0, middle - 12, width, 24), CRIMSON.clean().toned(-0.3), 3.0);
    plaque
        .tone_by(&rect(0, middle - 12, width, 24), |at| 0.16 - (at.y - middle as f32).abs() / 60.0);
    let letter_width = ((width - 14) / title.len() as i32 - 2).min(15);
    let capitals =
        Capitals { width: letter_width, height: 17, weight: if letter_width < 14 { 3 } else { 4 } };
    plaque.emboss(&capitals.line(title, (width / 2, middle - 1)), GOLD, (middle - 9, middle + 8));
    plaque.frame(3);
    plaque
}

/// A small dark plaque with one line of text.
pub fn label(width: i32, height: i32, face: &Typeface, text: &str) -> Picture {
    let mut plaque = Canvas::new(width, height, BRASS.lit(0.07));
    plaque.frame(1 + height / 16);
    plaque.write_centred(face, (width / 2, (height - face.height() + 1) / 2), text, GILT);
    plaque.picture()
}
