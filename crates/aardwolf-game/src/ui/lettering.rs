//! Text in the game's fonts and block letters.

use aardwolf_data::{Font, Game, Pic, Picture};
use aardwolf_render::Draw;

use super::{Canvas, Theme, colour};

/// Which part of a line stands at the `x` given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    fn left(self, x: i32, width: i32) -> i32 {
        match self {
            Self::Left => x,
            Self::Centre => x - width / 2,
            Self::Right => x - width,
        }
    }
}

/// A font, and how to write with it.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a> {
    font: &'a Font,
    colour: u8,
    align: Align,
    shadow: bool,
}

impl<'a> Pen<'a> {
    pub fn new(font: &'a Font, colour: u8) -> Self {
        Self { font, colour, align: Align::Left, shadow: false }
    }

    pub fn coloured(self, colour: u8) -> Self {
        Self { colour, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// For writing over a picture.
    pub fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    pub fn width(self, line: &str) -> i32 {
        self.font.width(line) as i32
    }

    pub fn height(self) -> i32 {
        self.font.height as i32
    }

    /// Writes one line, and returns where it ends.
    pub fn write(self, canvas: &mut impl Draw, x: i32, y: i32, line: &str) -> i32 {
        let x = self.align.left(x, self.width(line));
        if self.shadow {
            canvas.text(x + 1, y + 1, self.font, colour::BLACK, line);
        }
        canvas.text(x, y, self.font, self.colour, line)
    }

    /// Writes lines one below another.
    pub fn write_all(self, canvas: &mut impl Draw, x: i32, y: i32, lines: &[String]) {
        for (row, line) in (0..).zip(lines) {
            self.write(canvas, x, y + row * self.height(), line);
        }
    }

    fn fitting(self, line: &str, width: i32) -> usize {
        self.font.fitting(line, width.max(0) as usize)
    }

    /// `line`, ending in dots if it is wider than `width`.
    pub fn shorten(self, line: &str, width: i32) -> String {
        if self.fitting(line, width) == line.len() {
            return line.to_owned();
        }
        format!("{}..", line[..self.fitting(line, width - self.width(".."))].trim_end())
    }

    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        self.font.wrap(text, width.max(0) as usize)
    }
}

fn block_letter(game: &Game, letter: char) -> Option<&Picture> {
    game.picture(match letter.to_ascii_uppercase() {
        capital @ 'A'..='Z' => Pic::BlockLetter.nth(capital as u8 - b'A'),
        digit @ '0'..='9' => Pic::BlockDigit.nth(digit as u8 - b'0'),
        '%' => Pic::BlockPercent.into(),
        ':' => Pic::BlockColon.into(),
        '!' => Pic::BlockExclamation.into(),
        '\'' => Pic::BlockApostrophe.into(),
        _ => return None,
    })
}

/// Writes a line in the large letters of the tally, or in the menu font where they are missing.
pub(crate) fn block_text(
    canvas: &mut Canvas,
    theme: &Theme,
    (x, y): (i32, i32),
    align: Align,
    line: &str,
) {
    let advance = |letter| if matches!(letter, ':' | '!' | '\'') { 8 } else { 16 };
    let mut x = align.left(x, line.chars().map(advance).sum());
    for letter in line.chars() {
        match block_letter(&theme.game, letter) {
            Some(picture) => canvas.blit(x, y, picture),
            None => {
                let pen = theme.large(colour::WHITE).aligned(Align::Centre);
                pen.write(canvas, x + advance(letter) / 2, y + 2, &letter.to_string());
            }
        }
        x += advance(letter);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_that_is_too_wide_is_shortened() {
        let font = Font { height: 1, glyphs: vec![Picture::filled(1, 1, 1); 128] };
        let pen = Pen::new(&font, 0);
        assert_eq!([pen.shorten("abcde", 5), pen.shorten("abcdef", 5)], ["abcde", "abc.."]);
    }
}
