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
    /// The glyph for `letter`, or a question mark for one that the font lacks.
    pub fn glyph(&self, letter: char) -> Option<&Picture> {
        let drawn = |letter: char| self.glyphs.get(letter as usize).filter(|g| g.width() > 0);
        drawn(letter).or_else(|| drawn('?'))
    }

    /// The width in pixels of one line of text.
    pub fn width(&self, line: &str) -> usize {
        line.chars().filter_map(|letter| self.glyph(letter)).map(Picture::width).sum()
    }

    /// How many bytes of `line` fit in `width` pixels.
    pub fn fitting(&self, line: &str, width: usize) -> usize {
        let mut used = 0;
        let past = line.char_indices().find(|&(_, letter)| {
            used += self.glyph(letter).map_or(0, Picture::width);
            used > width
        });
        past.map_or(line.len(), |(at, _)| at)
    }

    /// Breaks `text` into lines no wider than `width`: at spaces or after slashes, if it can.
    pub fn wrap(&self, text: &str, width: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let mut end = self.fitting(rest, width).max(rest.ceil_char_boundary(1));
                if end < rest.len() && !rest[end..].starts_with(' ') {
                    end = rest[..end].rfind([' ', '/', '\\']).map_or(end, |at| at + 1);
                }
                lines.push(rest[..end].trim_end().to_owned());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_or_slashes_and_else_anywhere() {
        let font = Font { height: 1, glyphs: vec![Picture::filled(2, 1, 1); 128] };
        let lines = font.wrap("one two abc/long\n\nunbroken", 10);
        assert_eq!(lines, ["one", "two", "abc/", "long", "", "unbro", "ken"]);
    }
}
