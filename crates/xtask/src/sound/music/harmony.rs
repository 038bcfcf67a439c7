//! The names of notes and chords.

use anyhow::{Context, Result, bail};

/// Splits `F#m` into the semitones from C up to its root, and the rest.
fn split_root(name: &str) -> Option<(i32, &str)> {
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = "c d ef g a b".find(&letter.to_ascii_lowercase())? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The key of a note such as `f#4`. Middle C is `c4`, key 60.
pub fn key_of(name: &str) -> Result<i32> {
    let key = split_root(name).and_then(|(root, octave)| {
        let octave = octave.parse::<i32>().ok().filter(|octave| (0..8).contains(octave))?;
        Some(root + 12 * (1 + octave))
    });
    key.with_context(|| format!("`{name}` is not a note from c0 to b7"))
}

#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    /// Semitones from the root to its third, its fifth and its seventh.
    intervals: [i32; 3],
    has_seventh: bool,
}

impl Chord {
    pub fn named(name: &str) -> Result<Self> {
        let (root, kind) = split_root(name).with_context(|| format!("`{name}` is not a chord"))?;
        let intervals = match kind {
            "" | "7" => [4, 7, 10],
            "m" | "m7" => [3, 7, 10],
            "maj7" => [4, 7, 11],
            "dim" | "dim7" => [3, 6, 9],
            "sus" => [5, 7, 10],
            _ => bail!(
                "`{name}` is not a chord: after the root come m, 7, m7, maj7, dim, dim7 or sus"
            ),
        };
        Ok(Self { root, intervals, has_seventh: kind.ends_with('7') })
    }

    pub fn raised(self, semitones: i32) -> Self {
        Self { root: self.root + semitones, ..self }
    }

    /// The key of a degree: 1 is the first root from `lowest` up, 8 the next, and -5 the fifth below.
    pub fn degree(self, degree: i32, lowest: i32) -> Result<i32> {
        let [third, fifth, seventh] = self.intervals;
        let octaves = if degree < 0 { -1 } else { (degree - 1) / 7 };
        let interval = match degree.abs() % 7 {
            1 => 0,
            3 => third,
            5 => fifth,
            0 if degree != 0 => seventh,
            _ => bail!("degree {degree} is not in a chord"),
        };
        Ok(first_from(lowest, self.root) + interval + 12 * octaves)
    }

    /// Three of its notes, all within the octave from `lowest`, so that changes move little.
    pub fn voicing(self, lowest: i32) -> [i32; 3] {
        let [third, fifth, seventh] = self.intervals;
        // The bass has the root.
        let last = if self.has_seventh { seventh } else { 0 };
        [third, fifth, last].map(|interval| first_from(lowest, self.root + interval))
    }
}

fn first_from(lowest: i32, key: i32) -> i32 {
    lowest + (key - lowest).rem_euclid(12)
}
