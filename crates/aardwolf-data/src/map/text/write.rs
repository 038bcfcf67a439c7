//! Writes any map as text, losing nothing.

use std::{cmp::Reverse, collections::BTreeMap, fmt::Write};

use super::{DEFAULT_LEGEND, FORMAT, infer, read, words::Vocabulary};
use crate::{Game, Map, Thing, Tile};

/// Symbols for what the default legend lacks. Dense ones suit walls. What is too rare to get one is
/// placed by its position.
const WALL_SYMBOLS: &str = "#%@&WHNBRKZAQOUVYFTLJ0123456789";
const OTHER_SYMBOLS: &str = "bchilpqruxyz:-_~'`\"/\\|()[]{}";

impl Map {
    /// The map as text with the wall names of `game`. Reading that gives exactly this map.
    pub fn to_text(&self, game: &Game) -> String {
        let vocabulary = Vocabulary::new(game);
        let cells: Vec<String> = Vec::from_fn(self.tiles.len(), |at| self.words(&vocabulary, at));
        let legend = self.legend(&cells);

        let mut text = format!("format = {FORMAT}\n\n");
        let mut entries: Vec<_> = legend.iter().map(|(&words, &symbol)| (symbol, words)).collect();
        entries.sort_by_key(|&(_, words)| words);
        for (symbol, words) in entries.into_iter().filter(|entry| !DEFAULT_LEGEND.contains(entry)) {
            _ = writeln!(text, "{symbol} = {words}");
        }
        let mut placed = String::new();
        let place = |text: &mut String, at, words: &str| {
            let (x, y) = self.position(at);
            _ = writeln!(text, "{x},{y} = {words}");
        };
        for (at, words) in cells.iter().enumerate() {
            if at % self.width == 0 {
                text.push('\n');
            }
            text.push(legend.get(words.as_str()).copied().unwrap_or_else(|| {
                place(&mut placed, at, words);
                '.'
            }));
        }
        text += "\n\n";
        text += &placed;

        for room in self.rooms() {
            let mut named = Vec::new();
            for at in room.into_iter().filter(|&at| matches!(self.tile(at), Tile::Floor(1..))) {
                if !named.contains(&self.tiles[at]) {
                    named.push(self.tiles[at]);
                    place(&mut text, at, &vocabulary.tile_words(self.tiles[at], true));
                }
            }
        }
        // Where areas meet with no door between them, the nearest named one may be the wrong one.
        if let Ok(guess) = read(&vocabulary, "", &text) {
            for at in (0..cells.len()).filter(|&at| guess.tiles[at] != self.tiles[at]) {
                place(&mut text, at, &format!("tile-{}", self.tiles[at]));
            }
        }
        text
    }

    /// What to say of a cell, leaving its area aside.
    fn words(&self, vocabulary: &Vocabulary, at: usize) -> String {
        let thing = self.things[at];
        let pushwall = thing == Thing::PUSHWALL_CODE;
        let ground = match self.tile(at) {
            Tile::Floor(1..) => (thing == 0 || pushwall).then(|| "floor".to_owned()),
            Tile::Door { east_west, .. } => {
                let plain = east_west == infer::passes_east_west(self, at);
                Some(vocabulary.tile_words(self.tiles[at], !plain))
            }
            _ => Some(vocabulary.tile_words(self.tiles[at], false)),
        };
        let thing = (thing != 0).then(|| vocabulary.thing_words(thing));
        ground.into_iter().chain(thing).collect::<Vec<_>>().join(" ")
    }

    /// A symbol for each of the commonest descriptions.
    fn legend<'a>(&self, cells: &'a [String]) -> BTreeMap<&'a str, char> {
        let mut counts = BTreeMap::<&str, (usize, bool)>::new();
        for (at, words) in cells.iter().enumerate() {
            counts.entry(words).or_insert((0, matches!(self.tile(at), Tile::Wall(_)))).0 += 1;
        }
        let defaults = DEFAULT_LEGEND.iter().filter(|(symbol, _)| !WALL_SYMBOLS.contains(*symbol));
        let defaults =
            defaults.filter_map(|&(symbol, it)| Some((counts.remove_entry(it)?.0, symbol)));
        let mut legend: BTreeMap<_, _> = defaults.collect();
        let mut rest: Vec<_> = counts.into_iter().collect();
        rest.sort_by_key(|&(_, (count, _))| Reverse(count));
        let (mut walls, mut others) = (WALL_SYMBOLS.chars(), OTHER_SYMBOLS.chars());
        rest.retain(|&(words, (_, wall))| {
            let symbol = if wall { walls.next() } else { others.next() };
            symbol.map(|symbol| legend.insert(words, symbol)).is_none()
        });
        legend.extend(rest.into_iter().map(|(words, _)| words).zip(walls));
        legend
    }
}
