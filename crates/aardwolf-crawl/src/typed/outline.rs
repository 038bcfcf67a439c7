//! Sorts the lines of a file into levels, each with its settings, map and legend.

use aardwolf_data::{Cause, Map};

use super::words::{At, Label, Parsed, QUOTES, Word};
use crate::Dungeon;

/// In bytes. A row of the widest map fits, whatever its characters.
const LONGEST_LINE: usize = 2000;

/// The lines of one level, or those before the first.
#[derive(Default)]
pub(super) struct Section<'a> {
    pub at: At,
    pub name: &'a str,
    pub settings: Vec<(Word<'a>, Word<'a>)>,
    pub rows: Vec<Word<'a>>,
    pub legend: Vec<(Label, Word<'a>)>,
    /// Whether something has come after the map.
    map_is_closed: bool,
}

/// A file's sections.
pub(super) struct Outline<'a> {
    /// What holds for every level.
    pub shared: Section<'a>,
    pub levels: Vec<Section<'a>>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Parsed<Self> {
        let mut done = Vec::new();
        let mut section = Section { at: At { line: 1, column: 1 }, ..Section::default() };
        for (text, line) in text.lines().zip(1..) {
            let line = Word { text: without_comment(text), at: At { line, column: 1 } }.trimmed();
            if line.text.len() > LONGEST_LINE {
                let limit = format!("a line may have at most {LONGEST_LINE} bytes");
                return Err(line.at.blame(Cause::TooLarge(limit)));
            }
            // A remark after `#` is refused as a row, which tells how to write a comment.
            let is_remark = |colon| line.text.starts_with("# ") && line.text[..colon].trim() != "#";
            let Some(colon) = line.text.find(':').filter(|&colon| !is_remark(colon)) else {
                section.add_row(line)?;
                continue;
            };
            let (key, rest) = line.split_at(colon);
            let (key, value) = (key.trimmed(), rest.split_at(1).1.trimmed());
            section.map_is_closed = !section.rows.is_empty();
            if key.text.eq_ignore_ascii_case("level") {
                let next = Section { at: key.at, name: value.text, ..Section::default() };
                done.push(std::mem::replace(&mut section, next));
                let levels = done.len() + usize::from(!done[0].rows.is_empty());
                Dungeon::check_level_count(levels).map_err(|cause| key.at.blame(cause))?;
            } else if let Some(label) = key.label() {
                section.legend.push((label, value));
            } else {
                section.settings.push((key, value));
            }
        }
        done.push(section);
        let has_preamble = done.len() > 1 && done[0].rows.is_empty();
        let shared = if has_preamble { done.remove(0) } else { Section::default() };
        match done.iter().find(|level| level.rows.is_empty()) {
            Some(empty) => Err(empty.at.fault("there is no map; draw one with `#` and `.`")),
            None => Ok(Self { shared, levels: done }),
        }
    }
}

impl<'a> Section<'a> {
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.text.chars().count())
    }

    fn add_row(&mut self, row: Word<'a>) -> Parsed<()> {
        if row.text.is_empty() {
            return Ok(());
        }
        if let Some(blank) = row.text.find(char::is_whitespace) {
            let hint = "a map has no spaces; a setting needs `:`, and a comment starts with `//`";
            return Err(row.split_at(blank).1.at.fault(hint));
        }
        if self.map_is_closed {
            return Err(row.at.fault("this level has its map; start another with `level: NAME`"));
        }
        self.rows.push(row);
        let (cells, width) = (row.text.chars().count(), self.width());
        if cells != width {
            let at = At { column: row.at.column + cells.min(width), ..row.at };
            return Err(at.fault(format!("this row has {cells} cells, but the first has {width}")));
        }
        Map::check_size(width, self.rows.len()).map_err(|cause| row.at.blame(cause))
    }
}

fn without_comment(line: &str) -> &str {
    let mut quoted = false;
    let comment = line.char_indices().find(|&(at, letter)| {
        quoted ^= QUOTES.contains(&letter);
        !quoted
            && line[at..].starts_with("//")
            && !line[..at].ends_with(|c: char| !c.is_whitespace())
    });
    comment.map_or(line, |(at, _)| &line[..at])
}
