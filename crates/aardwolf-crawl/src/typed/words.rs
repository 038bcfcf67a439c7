//! Words, and where in the file they stand.

use std::{iter::Peekable, vec};

use aardwolf_data::{Cause, names::Lookup};

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct At {
    pub line: usize,
    pub column: usize,
}

/// A mistake, and where it is.
#[derive(Debug)]
pub(super) struct Fault(pub At, pub Cause);

pub(super) type Parsed<T> = Result<T, Fault>;

impl At {
    pub fn fault(self, reason: impl ToString) -> Fault {
        self.blame(Cause::invalid(reason))
    }

    pub fn blame(self, cause: Cause) -> Fault {
        Fault(self, cause)
    }

    /// The spot just after `text`, if that starts here.
    pub fn after(self, text: &str) -> Self {
        Self { column: self.column + text.chars().count(), ..self }
    }
}

/// Word processors curl quotation marks as they are typed.
pub(super) const QUOTES: [char; 3] = ['"', '“', '”'];

/// A stretch of a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub at: At,
}

/// A character that stands for a cell, in lower case.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub glyph: char,
    pub at: At,
}

pub(super) fn fold(glyph: char) -> char {
    glyph.to_lowercase().next().unwrap_or(glyph)
}

impl<'a> Word<'a> {
    /// The word without the blanks round it.
    pub fn trimmed(self) -> Self {
        let (_, rest) = self.split_at(self.text.len() - self.text.trim_start().len());
        Self { text: rest.text.trim_end(), ..rest }
    }

    pub fn split_at(self, byte: usize) -> (Self, Self) {
        let (first, rest) = self.text.split_at(byte);
        (Self { text: first, ..self }, Self { text: rest, at: self.at.after(first) })
    }

    /// The word as a label, if it is one character long.
    pub fn label(self) -> Option<Label> {
        let mut letters = self.text.chars();
        let glyph = letters.next().filter(|&glyph| glyph != ',' && letters.next().is_none())?;
        Some(Label { glyph: fold(glyph), at: self.at })
    }

    /// What the word means among `names`.
    pub fn meaning<T: Clone>(self, names: &Lookup<T>) -> Parsed<T> {
        names.find(self.text).map_err(|cause| self.at.blame(cause))
    }

    pub fn number(self, most: u8) -> Parsed<u8> {
        let number = self.text.parse().ok().filter(|&number| number <= most);
        number.ok_or_else(|| self.at.fault(format!("expected a number from 0 to {most}")))
    }
}

/// The words of a legend entry. A comma is a word, and so is all that stands in quotation marks.
pub(super) struct Words<'a> {
    words: Peekable<vec::IntoIter<Word<'a>>>,
    end: At,
}

impl<'a> Words<'a> {
    pub fn new(line: Word<'a>) -> Parsed<Self> {
        let mut words = Vec::new();
        let mut rest = line.trimmed();
        while let Some(first) = rest.text.chars().next() {
            let length = if QUOTES.contains(&first) {
                let mut marks = rest.text.match_indices(QUOTES).skip(1);
                let unclosed = || rest.at.fault("this quotation mark is never closed");
                marks.next().map(|(at, mark)| at + mark.len()).ok_or_else(unclosed)?
            } else {
                let ends = |letter: char| letter.is_whitespace() || letter == ',';
                rest.text.find(ends).unwrap_or(rest.text.len()).max(first.len_utf8())
            };
            let (word, after) = rest.split_at(length);
            words.push(word);
            rest = after.trimmed();
        }
        Ok(Self { words: words.into_iter().peekable(), end: rest.at })
    }

    /// The next word, unless the clause has ended.
    pub fn next(&mut self) -> Option<Word<'a>> {
        self.words.next_if(|word| word.text != ",")
    }

    /// The next word, which must be there.
    pub fn expect(&mut self, what: &str) -> Parsed<Word<'a>> {
        self.next().ok_or_else(|| self.missing(what))
    }

    pub fn missing(&mut self, what: &str) -> Fault {
        self.words.peek().map_or(self.end, |word| word.at).fault(format!("expected {what}"))
    }

    /// Passes over `keyword` if it is next.
    pub fn accept(&mut self, keyword: &str) -> bool {
        self.words.next_if(|word| word.text.eq_ignore_ascii_case(keyword)).is_some()
    }

    /// The next word, if it is among `names`.
    pub fn accept_among<T: Clone>(&mut self, names: &Lookup<T>) -> Option<T> {
        let meaning = names.get(self.words.peek()?.text)?;
        self.words.next();
        Some(meaning)
    }

    pub fn accept_label(&mut self) -> Option<Label> {
        self.words.next_if(|word| word.label().is_some())?.label()
    }

    pub fn label(&mut self) -> Parsed<Label> {
        self.accept_label().ok_or_else(|| self.missing("the character of a cell on the map"))
    }

    pub fn quoted(&mut self) -> Parsed<String> {
        let word = self.words.next_if(|word| word.text.starts_with(QUOTES));
        let word = word.ok_or_else(|| self.missing("words in quotation marks"))?;
        Ok(word.text.trim_matches(QUOTES).to_owned())
    }

    /// Passes over the comma that ends a clause, and tells whether there was one.
    pub fn next_clause(&mut self) -> Parsed<bool> {
        match self.next() {
            Some(Word { text, at }) => Err(at.fault(format!("expected a comma before `{text}`"))),
            None => Ok(self.accept(",") && self.words.peek().is_some()),
        }
    }
}
