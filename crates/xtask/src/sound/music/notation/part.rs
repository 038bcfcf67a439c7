//! Turns the bars of one part into notes.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::{Voice, amount, instrument};
use crate::sound::music::{
    harmony::{Chord, key_of},
    instruments::{Instrument, drum},
    score::Note,
};

/// How many decibels a small letter's drum is below a capital's.
const SOFT_STROKE: u32 = 7;

#[derive(Clone, Copy)]
pub struct Bar<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl Bar<'_> {
    fn place(self) -> String {
        format!("the bar `{}` on line {}", self.text, self.line)
    }
}

/// The bars of each voice, and of the `chords`.
pub type Part<'a> = BTreeMap<&'a str, Vec<Bar<'a>>>;

/// A part's length in steps, and its notes, `raise` semitones up.
pub fn play(
    part: &Part,
    voices: &BTreeMap<&str, Voice>,
    steps_per_bar: u32,
    raise: i32,
) -> Result<(u32, Vec<Note>)> {
    let chord_bars =
        part.get("chords").context("a part needs a `chords` line, which gives its length")?;
    let mut chords = Vec::new();
    for bar in chord_bars {
        let in_bar: Result<Vec<_>> = bar.text.split_whitespace().map(Chord::named).collect();
        let in_bar = in_bar.with_context(|| bar.place())?;
        ensure!(!in_bar.is_empty(), "{} has no chord", bar.place());
        let steps = steps_per_bar as usize;
        chords.extend((0..steps).map(|step| in_bar[step * in_bar.len() / steps].raised(raise)));
    }

    let mut notes = Vec::new();
    for (name, voice) in voices {
        let Some(bars) = part.get(name) else { continue };
        let (own, all) = (bars.len(), chord_bars.len());
        ensure!(
            all % own == 0,
            "line {}: {own} bars of `{name}` do not repeat to fill {all}",
            bars[0].line
        );
        let mut player = Player::new(voice, &chords, raise);
        for bar in bars.iter().cycle().take(all) {
            player.play_bar(bar.text, steps_per_bar).with_context(|| bar.place())?;
        }
        notes.extend(player.notes);
    }
    Ok((chords.len() as u32, notes))
}

/// One voice, reading its way through a part.
struct Player<'a> {
    voice: &'a Voice,
    /// One for each step.
    chords: &'a [Chord],
    raise: i32,
    instrument: Option<&'static Instrument>,
    step: u32,
    length: u32,
    notes: Vec<Note>,
    /// Where in `notes` the latest note or chord begins.
    latest: usize,
}

impl<'a> Player<'a> {
    fn new(voice: &'a Voice, chords: &'a [Chord], raise: i32) -> Self {
        Self {
            voice,
            chords,
            raise,
            instrument: voice.instrument,
            step: 0,
            length: 1,
            notes: Vec::new(),
            latest: 0,
        }
    }

    fn play_bar(&mut self, text: &str, steps: u32) -> Result<()> {
        let start = self.step;
        for word in text.split_whitespace() {
            match (self.instrument, word.strip_prefix('@')) {
                (None, _) => word.chars().try_for_each(|letter| self.strike(letter))?,
                (Some(_), Some(name)) => self.instrument = Some(instrument(name)?),
                (Some(instrument), None) => self.play_word(word, instrument)?,
            }
        }
        ensure!(self.step - start == steps, "it lasts {} steps, not {steps}", self.step - start);
        Ok(())
    }

    fn strike(&mut self, letter: char) -> Result<()> {
        if letter != '.' {
            let (drum, key) = drum(letter.to_ascii_uppercase())
                .with_context(|| format!("`{letter}` is not a drum"))?;
            self.sound(drum, key, if letter.is_lowercase() { SOFT_STROKE } else { 0 });
        }
        self.step += 1;
        Ok(())
    }

    fn play_word(&mut self, word: &str, instrument: &'static Instrument) -> Result<()> {
        let (what, length) =
            word.split_once(':').map_or((word, None), |(what, length)| (what, Some(length)));
        self.length = length.map_or(Ok(self.length), amount)?;
        if what == "-" {
            self.notes[self.latest..].iter_mut().for_each(|note| note.length += self.length);
        } else {
            self.latest = self.notes.len();
            self.keys(what)?.into_iter().for_each(|key| self.sound(instrument, key, 0));
        }
        self.step += self.length;
        Ok(())
    }

    fn keys(&self, what: &str) -> Result<Vec<i32>> {
        // A bar that overruns the part is refused when it ends.
        let chord = self.chords[self.step as usize % self.chords.len()];
        Ok(match (what, what.parse::<i8>()) {
            ("r", _) => Vec::new(),
            ("*", _) => {
                ensure!(self.voice.channels.len() == 3, "only a `trio` can play a whole chord");
                chord.voicing(self.voice.lowest).into()
            }
            (_, Ok(degree)) => vec![chord.degree(degree.into(), self.voice.lowest)?],
            (name, _) => vec![key_of(name)? + self.raise],
        })
    }

    /// A trio takes its channels in turn, so that the notes of a broken chord ring together.
    fn sound(&mut self, instrument: &'static Instrument, key: i32, softness: u32) {
        let channels = &self.voice.channels;
        let channel = channels.start + self.notes.len() % channels.len();
        let softness = self.voice.softness + softness;
        self.notes.push(Note {
            start: self.step,
            length: self.length,
            channel,
            key,
            instrument,
            softness,
        });
    }
}
