//! Bitmap fonts.

use crate::Picture;

/// Which of a game's two fonts is meant.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum FontSize {
    /// 10 pixels high, for articles and scores.
    Small,
    /// 13 pixels high, for menus.
    Large,
}

/// A proportional font of one colour.
///
/// Codes 32 to 127 are ASCII and 128 is a caret. A small font also has digits of equal width at
/// 129 to 138.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    /// The distance from one line to the next.
    pub height: usize,
    /// Glyphs by code. Any pixel but 0 is ink, and a glyph's width is also its advance.
    pub glyphs: Vec<Picture>,
}

impl Font {
    /// The caret of text entry.
    pub const CARET: char = '\u{80}';

    /// The glyph for `letter`, or a question mark for one that the font lacks.
    pub fn glyph(&self, letter: char) -> Option<&Picture> {
        let drawn = |letter: char| self.glyphs.get(letter as usize).filter(|g| g.width() > 0);
        drawn(letter).or_else(|| drawn('?'))
    }

    /// The width in pixels of one line of text.
    pub fn width(&self, line: &str) -> usize {
        line.chars().filter_map(|letter| self.glyph(letter)).map(Picture::width).sum()
    }
}
