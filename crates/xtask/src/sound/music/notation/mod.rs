//! Reads the text of a tune. `docs/sound.md` describes the notation.

mod part;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use self::part::{Bar, Part};
use super::{
    harmony::key_of,
    instruments::{self, Instrument},
    score::{CHANNELS, Note, Score},
};

/// A player in the band.
struct Voice {
    /// `None` for drums.
    instrument: Option<&'static Instrument>,
    softness: u32,
    /// The lowest key that a chord or its root is put on.
    lowest: i32,
    channels: std::ops::Range<usize>,
}

/// A channel that repeats another later and softer.
struct Echo {
    from: usize,
    to: usize,
    steps: u32,
    softness: u32,
}

#[derive(Default)]
struct Sheet<'a> {
    steps_per_minute: u32,
    steps_per_bar: u32,
    channels_taken: usize,
    voices: BTreeMap<&'a str, Voice>,
    echoes: Vec<Echo>,
    parts: Vec<(&'a str, Part<'a>)>,
    /// The lines of the latest part that are its own, and so are added to rather than replaced.
    own_lines: Vec<&'a str>,
    steps: u32,
    notes: Vec<Note>,
}

pub fn read(text: &str) -> Result<Score> {
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let lines =
        lines.map(|(line, number)| (line.split(';').next().unwrap_or_default().trim(), number));
    let mut lines = lines.filter(|(line, _)| !line.is_empty());
    ensure!(
        lines.next().is_some_and(|(line, _)| line == "format 1"),
        "a tune begins with `format 1`"
    );

    let mut sheet = Sheet::default();
    for (line, number) in lines {
        sheet.read_line(line, number).with_context(|| format!("line {number}"))?;
    }
    ensure!(sheet.steps > 0, "nothing is played: a tune ends with a `play` line");
    Ok(sheet.into_score())
}

/// A whole number from 1 to 255.
fn amount(word: &str) -> Result<u32> {
    let amount = word.parse::<std::num::NonZeroU8>().ok().map(|amount| amount.get().into());
    amount.with_context(|| format!("`{word}` is not a number from 1 to 255"))
}

fn softness(word: &str) -> Result<u32> {
    let decibels = word.parse().ok().filter(|decibels: &i32| (-47..=0).contains(decibels));
    Ok(decibels.with_context(|| format!("`{word}` is not a level from -47 to 0"))?.unsigned_abs())
}

fn instrument(name: &str) -> Result<&'static Instrument> {
    instruments::named(name).with_context(|| format!("there is no instrument `{name}`"))
}

impl<'a> Sheet<'a> {
    fn read_line(&mut self, line: &'a str, number: usize) -> Result<()> {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            ["tempo", tempo, "beats", beats, "steps", steps] => {
                self.steps_per_minute = amount(tempo)? * amount(steps)?;
                self.steps_per_bar = amount(beats)? * amount(steps)?;
                ensure!(self.steps_per_minute <= 3000, "more than 50 steps a second");
            }
            [kind @ ("voice" | "trio"), name, played_on, level, ref lowest @ ..]
                if lowest.len() < 2 =>
            {
                let voice = Voice {
                    instrument: (played_on != "drums")
                        .then(|| instrument(played_on))
                        .transpose()?,
                    softness: softness(level)?,
                    lowest: key_of(lowest.first().unwrap_or(&"c4"))?,
                    channels: self.take_channels(if kind == "trio" { 3 } else { 1 })?,
                };
                self.voices.insert(name, voice);
            }
            ["echo", name, steps, level] => {
                let from =
                    self.voices.get(name).with_context(|| format!("there is no voice `{name}`"))?;
                let (from, to) = (from.channels.start, self.take_channels(1)?.start);
                self.echoes.push(Echo {
                    from,
                    to,
                    steps: amount(steps)?,
                    softness: softness(level)?,
                });
            }
            ["part", name] => self.begin_part(name, Part::default()),
            ["part", name, "like", other] => self.begin_part(name, self.part(other)?.clone()),
            ["play", ref names @ ..] => names.iter().try_for_each(|name| self.play(name))?,
            [name, ..] if name == "chords" || self.voices.contains_key(name) => {
                let (_, part) = self.parts.last_mut().context("music comes after a `part` line")?;
                let bars = part.entry(name).or_default();
                if !self.own_lines.contains(&name) {
                    self.own_lines.push(name);
                    bars.clear();
                }
                bars.extend(
                    line[name.len()..]
                        .split('|')
                        .map(|text| Bar { text: text.trim(), line: number }),
                );
            }
            _ => bail!("`{line}` is not a setting, and does not begin with a voice's name"),
        }
        Ok(())
    }

    fn take_channels(&mut self, count: usize) -> Result<std::ops::Range<usize>> {
        self.channels_taken += count;
        ensure!(self.channels_taken <= CHANNELS, "the voices need more than {CHANNELS} channels");
        Ok(self.channels_taken - count..self.channels_taken)
    }

    fn begin_part(&mut self, name: &'a str, part: Part<'a>) {
        self.parts.push((name, part));
        self.own_lines.clear();
    }

    fn part(&self, name: &str) -> Result<&Part<'a>> {
        let found = self.parts.iter().find(|(other, _)| *other == name);
        Ok(&found.with_context(|| format!("there is no part `{name}`"))?.1)
    }

    /// Adds a part to the score. `verse+2` is `verse` two semitones up.
    fn play(&mut self, word: &str) -> Result<()> {
        ensure!(self.steps_per_bar > 0, "there is no `tempo` line");
        let (name, raise) = word
            .split_once('+')
            .map_or(Ok((word, 0)), |(name, by)| amount(by).map(|by| (name, by)))?;
        let (steps, notes) =
            part::play(self.part(name)?, &self.voices, self.steps_per_bar, raise as i32)?;
        self.notes
            .extend(notes.into_iter().map(|note| Note { start: note.start + self.steps, ..note }));
        self.steps += steps;
        Ok(())
    }

    fn into_score(mut self) -> Score {
        for echo in &self.echoes {
            let repeat = |note: &Note| {
                // The echo of the last notes is heard at the start of the next pass.
                let start = (note.start + echo.steps) % self.steps;
                let length = note.length.min(self.steps - start);
                Note {
                    start,
                    length,
                    channel: echo.to,
                    softness: note.softness + echo.softness,
                    ..*note
                }
            };
            let repeats: Vec<_> =
                self.notes.iter().filter(|note| note.channel == echo.from).map(repeat).collect();
            self.notes.extend(repeats);
        }
        Score { steps_per_minute: self.steps_per_minute, steps: self.steps, notes: self.notes }
    }
}
