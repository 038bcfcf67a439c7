//! Typing a name, with a keyboard or with a pad.

use aardwolf_render::Draw;

use super::Pen;
use crate::input::Command;

/// The letters that Up and Down go through.
const WHEEL: &str = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!";
const MOST_LETTERS: usize = 40;

/// What a command did to a [`TextEntry`].
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Going,
    Accepted,
    Cancelled,
}

/// A line being edited.
#[derive(Debug)]
pub(crate) struct TextEntry {
    letters: Vec<char>,
    caret: usize,
    /// Whether the text is still only a suggestion, which typing replaces.
    suggested: bool,
}

impl TextEntry {
    pub fn new(suggestion: &str) -> Self {
        let letters: Vec<_> = suggestion.chars().take(MOST_LETTERS).collect();
        Self { caret: letters.len(), letters, suggested: true }
    }

    pub fn text(&self) -> String {
        self.letters.iter().collect::<String>().trim().to_owned()
    }

    /// The text with its caret, for front ends that print it.
    pub fn printed(&self) -> String {
        let (before, after) = self.letters.split_at(self.caret);
        before.iter().chain(&['_']).chain(after).collect()
    }

    pub fn command(&mut self, command: Command) -> Edit {
        match command {
            Command::Accept | Command::Click(..) => return Edit::Accepted,
            Command::Back => return Edit::Cancelled,
            // The space bar may be what opened the entry.
            Command::Typed(' ') if self.suggested => return Edit::Going,
            Command::Typed(letter) if !letter.is_control() => {
                self.drop_suggestion();
                self.insert(letter);
            }
            Command::Backspace | Command::Delete if self.suggested => self.drop_suggestion(),
            Command::Delete if self.caret < self.letters.len() => {
                self.letters.remove(self.caret);
            }
            Command::Backspace | Command::Delete if self.caret > 0 => {
                self.caret -= 1;
                self.letters.remove(self.caret);
            }
            Command::Left => self.caret = self.caret.saturating_sub(1),
            Command::Right if self.caret == self.letters.len() => self.insert(' '),
            Command::Right => self.caret += 1,
            Command::Home => self.caret = 0,
            Command::End => self.caret = self.letters.len(),
            Command::Up | Command::Scroll(-1) => self.turn_wheel(1),
            Command::Down | Command::Scroll(1) => self.turn_wheel(WHEEL.len() - 1),
            _ => return Edit::Going,
        }
        self.suggested = false;
        Edit::Going
    }

    fn drop_suggestion(&mut self) {
        if self.suggested {
            *self = Self::new("");
        }
    }

    fn insert(&mut self, letter: char) {
        if self.letters.len() < MOST_LETTERS {
            self.letters.insert(self.caret, letter);
            self.caret += 1;
        }
    }

    /// Changes the letter before the caret.
    fn turn_wheel(&mut self, by: usize) {
        self.drop_suggestion();
        if self.caret == 0 {
            self.insert(' ');
        }
        if let Some(letter) = self.letters[..self.caret].last_mut() {
            let at = WHEEL.find(letter.to_ascii_uppercase()).unwrap_or(0);
            *letter = WHEEL.as_bytes()[(at + by) % WHEEL.len()].into();
        }
    }

    /// Draws as much as fits in `width`, keeping the caret in sight.
    pub fn draw(&self, canvas: &mut impl Draw, pen: Pen, (x, y): (i32, i32), width: i32, ink: u8) {
        let line = |letters: &[char]| letters.iter().collect::<String>();
        let before_caret = |first: usize| pen.width(&line(&self.letters[first..self.caret]));
        let first = (0..self.caret).find(|&first| before_caret(first) < width - 8).unwrap_or(0);
        pen.write(canvas, x, y, &pen.shorten(&line(&self.letters[first..]), width));
        canvas.fill(x + before_caret(first), y, 1, pen.height() - 1, ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(commands: &[Command]) -> String {
        let mut entry = TextEntry::new("Floor 1");
        commands.iter().for_each(|&command| assert_eq!(entry.command(command), Edit::Going));
        entry.text()
    }

    #[test]
    fn typing_replaces_the_suggestion_and_moving_keeps_it() {
        use Command::*;
        assert_eq!(after(&[Typed(' '), Typed('é'), Typed('b'), Left, Typed('a')]), "éab");
        assert_eq!(after(&[End, Backspace, Typed('2'), Home, Delete]), "loor 2");
    }

    #[test]
    fn a_suggestion_is_no_longer_than_what_can_be_typed() {
        assert_eq!(TextEntry::new(&"x".repeat(1000)).text().len(), MOST_LETTERS);
    }

    #[test]
    fn a_pad_can_spell() {
        use Command::*;
        assert_eq!(after(&[Up, Up, Right, Up, Right, Down]), "BA!");
    }
}
