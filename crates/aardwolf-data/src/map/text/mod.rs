//! Maps typed as text: a grid of characters, and a legend that says what each stands for.

pub(super) mod areas;
mod infer;
pub(crate) mod words;
mod write;

use std::collections::{BTreeMap, BTreeSet};

use crate::{Cause, Game, LoadError, Map, text};
use words::{Meaning, Vocabulary};

const FORMAT: u32 = 1;

/// What characters stand for unless a map says otherwise.
#[rustfmt::skip]
const DEFAULT_LEGEND: [(char, &str); 43] = [
    ('#', "wall-1"), ('1', "wall-1"), ('2', "wall-2"), ('3', "wall-3"), ('4', "wall-4"),
    ('5', "wall-5"), ('6', "wall-6"), ('7', "wall-7"), ('8', "wall-8"), ('9', "wall-9"),
    ('P', "pushwall"), ('X', "elevator-switch"),
    ('D', "door"), ('G', "gold-door"), ('S', "silver-door"), ('E', "elevator-door"),
    ('.', "floor"), (',', "ambush"), ('?', "secret-exit"), ('!', "exit"),
    ('^', "start north"), ('>', "start east"), ('v', "start south"), ('<', "start west"),
    ('n', "turn north"), ('e', "turn east"), ('s', "turn south"), ('w', "turn west"),
    ('g', "guard"), ('o', "officer"), ('t', "trooper"), ('m', "mutant"), ('d', "dog"),
    ('k', "gold-key"), ('j', "silver-key"), ('a', "clip"), ('f', "meal"), ('+', "first-aid"),
    ('$', "cross"), ('M', "machine-gun"), ('C', "chain-gun"), ('I', "column"),
    ('*', "ceiling-lamp"),
];

impl Map {
    /// Reads a text map that uses Wolfenstein 3D's things and no pack's wall names.
    ///
    /// ```
    /// use aardwolf_data::{Map, Tile};
    ///
    /// let map = Map::from_text(
    ///     "q = guard west hard
    ///      1111111
    ///      1>.D.q1
    ///      1111111",
    /// )?;
    /// assert!(matches!(map.tile(10), Tile::Door { east_west: true, .. }));
    /// # Ok::<(), aardwolf_data::LoadError>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Self::from_text_in(&Game::default(), "map", text)
    }

    /// Reads a text map with the things and wall names of `game`. Faults name `file`.
    pub fn from_text_in(game: &Game, file: &str, text: &str) -> Result<Self, LoadError> {
        read(&Vocabulary::new(game), file, text)
    }
}

/// The lines of a map, sorted by what they say. Each keeps its number.
#[derive(Default)]
struct Lines<'a> {
    legend: BTreeMap<char, Meaning>,
    rows: Vec<(usize, &'a str)>,
    placed: Vec<(usize, (usize, usize), Meaning)>,
}

pub(crate) fn read(vocabulary: &Vocabulary, file: &str, text: &str) -> Result<Map, LoadError> {
    let mut lines = Lines::default();
    let mut defined = BTreeSet::new();
    for (line, number) in text.lines().zip(1..) {
        let line = line.split(';').next().unwrap_or_default().trim();
        let taken = match line.split_once('=') {
            Some((key, words)) => lines.define(vocabulary, number, key.trim(), words, &mut defined),
            None if line.is_empty() => Ok(()),
            None => {
                lines.rows.push((number, line));
                Map::check_size(1, lines.rows.len())
            }
        };
        taken.map_err(|cause| cause.at_line(file, number))?;
    }
    for (symbol, words) in DEFAULT_LEGEND {
        let meaning = vocabulary.meaning(words).map_err(|cause| cause.in_file(file))?;
        lines.legend.entry(symbol).or_insert(meaning);
    }
    let (width, cells) = lines.cells(file)?;
    infer::map(width, &cells, vocabulary.family).map_err(|cause| cause.in_file(file))
}

impl Lines<'_> {
    fn define(
        &mut self,
        vocabulary: &Vocabulary,
        line: usize,
        key: &str,
        words: &str,
        defined: &mut BTreeSet<char>,
    ) -> Result<(), Cause> {
        let position = || {
            let (x, y) = key.split_once(',')?;
            Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
        };
        if key.eq_ignore_ascii_case("format") {
            text::check_format(words.trim(), FORMAT)?;
        } else if let Ok(symbol) = key.parse::<char>() {
            if !defined.insert(symbol) {
                return Err(Cause::invalid(format!("`{symbol}` is already in the legend")));
            }
            self.legend.insert(symbol, vocabulary.meaning(words)?);
        } else if let Some(position) = position() {
            self.placed.push((line, position, vocabulary.meaning(words)?));
        } else {
            return Err(Cause::invalid(
                "before `=` comes one character, a tile such as `12,7`, or `format`",
            ));
        }
        Ok(())
    }

    /// The width of the grid, and what each of its cells was said to be.
    fn cells(&self, file: &str) -> Result<(usize, Vec<Meaning>), LoadError> {
        let symbols = |row| str::chars(row).filter(|symbol: &char| !symbol.is_whitespace());
        let &(first_line, first) =
            self.rows.first().ok_or_else(|| Cause::invalid("there is no grid").in_file(file))?;
        let (width, height) = (symbols(first).count(), self.rows.len());
        Map::check_size(width, height).map_err(|cause| cause.at_line(file, first_line))?;
        let mut cells = Vec::with_capacity(width * height);
        for &(line, row) in &self.rows {
            let fault = |reason: String| Cause::invalid(reason).at_line(file, line);
            let spaced = row.contains(char::is_whitespace);
            for (x, symbol) in symbols(row).enumerate().take(width) {
                cells.push(*self.legend.get(&symbol).ok_or_else(|| {
                    let hint = if spaced { " (a comment starts with `;`)" } else { "" };
                    fault(format!("`{symbol}` at x = {x} is not in the legend{hint}"))
                })?);
            }
            let length = symbols(row).count();
            if length != width {
                let hint = if spaced { " (a space is no tile; floor is `.`)" } else { "" };
                return Err(fault(format!(
                    "this row has {length} tiles, but the first, on line {first_line}, has \
                     {width}{hint}"
                )));
            }
        }
        for &(line, (x, y), meaning) in &self.placed {
            if x >= width || y >= height {
                let reason =
                    format!("{x},{y} is off this {width}×{height} map; tiles count from 0");
                return Err(Cause::invalid(reason).at_line(file, line));
            }
            cells[y * width + x] = meaning.over(cells[y * width + x]);
        }
        Ok((width, cells))
    }
}
