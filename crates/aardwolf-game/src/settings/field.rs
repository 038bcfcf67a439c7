//! The kinds of value that a setting can have.

use strum::VariantArray;

use super::Options;
use crate::wording::{label, plain};

/// An enum that the player picks from by name.
pub(crate) trait Choice {
    fn names(&self) -> Vec<&'static str>;
    fn index(&self) -> usize;
    fn choose(&mut self, index: usize);
}

impl<T: VariantArray + Copy + PartialEq + Into<&'static str>> Choice for T {
    fn names(&self) -> Vec<&'static str> {
        T::VARIANTS.iter().map(|&variant| variant.into()).collect()
    }

    fn index(&self) -> usize {
        T::VARIANTS.iter().position(|variant| variant == self).unwrap_or(0)
    }

    fn choose(&mut self, index: usize) {
        *self = T::VARIANTS[index % T::VARIANTS.len()];
    }
}

/// The numbers that a setting takes. The file may hold any of them; the menu goes by steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    pub least: u16,
    pub most: u16,
    pub step: u16,
    pub unit: &'static str,
}

/// Where a setting lives in [`Options`].
#[derive(Clone, Copy)]
pub(crate) enum Field {
    Switch(fn(&mut Options) -> &mut bool),
    Number(fn(&mut Options) -> &mut u16, Scale),
    /// Frames a second, or 0 for the display's own rate.
    Rate(fn(&mut Options) -> &mut u16),
    Choice(fn(&mut Options) -> &mut dyn Choice),
}

/// A setting's value as a menu shows it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Lamp(bool),
    /// How far along its scale it is, from 0 to 1, and its figure.
    Slider(f32, String),
    Text(String),
}

const COMMON_RATES: [u16; 11] = [0, 30, 60, 70, 120, 144, 165, 240, 360, 500, 1000];
const RATES: std::ops::RangeInclusive<u16> = 10..=1000;

impl Field {
    pub fn shown(self, mut options: Options) -> Value {
        match self {
            Self::Switch(field) => Value::Lamp(*field(&mut options)),
            Self::Number(field, Scale { least, most, unit, .. }) => {
                let number = *field(&mut options);
                let along = f32::from(number - least) / f32::from(most - least);
                Value::Slider(along, format!("{number}{unit}"))
            }
            Self::Rate(field) => Value::Text(match *field(&mut options) {
                0 => "Display".to_owned(),
                rate => rate.to_string(),
            }),
            Self::Choice(field) => {
                let choice = field(&mut options);
                Value::Text(match choice.names()[choice.index()] {
                    "dos" => "DOS".to_owned(),
                    "adlib" => "AdLib".to_owned(),
                    name => label(name),
                })
            }
        }
    }

    /// Moves to the next value or the one before. Numbers stop at their ends; the rest go round.
    pub fn step(self, options: &mut Options, onward: bool) {
        match self {
            Self::Switch(field) => field(options).toggle(),
            Self::Number(field, Scale { least, most, step, .. }) => {
                let number = field(options);
                let steps =
                    if onward { *number / step + 1 } else { number.div_ceil(step).max(1) - 1 };
                *number = (steps * step).clamp(least, most);
            }
            Self::Rate(field) => {
                let (rate, mut common) = (field(options), COMMON_RATES.into_iter());
                *rate = if onward {
                    common.find(|common| common > rate).unwrap_or(0)
                } else {
                    common.rfind(|common| common < rate).unwrap_or(*RATES.end())
                };
            }
            Self::Choice(field) => {
                let choice = field(options);
                choice.choose(choice.index() + if onward { 1 } else { choice.names().len() - 1 });
            }
        }
    }

    /// Sets a number to the step nearest to `along`, from 0 to 1.
    pub fn slide(self, options: &mut Options, along: f32) {
        if let Self::Number(field, Scale { least, most, step, .. }) = self {
            let number = f32::from(least) + along.clamp(0.0, 1.0) * f32::from(most - least);
            *field(options) = ((number / f32::from(step)).round() as u16 * step).clamp(least, most);
        }
    }

    pub(super) fn written(self, mut options: Options) -> toml_edit::Value {
        match self {
            Self::Switch(field) => (*field(&mut options)).into(),
            Self::Number(field, _) | Self::Rate(field) => i64::from(*field(&mut options)).into(),
            Self::Choice(field) => {
                let choice = field(&mut options);
                choice.names()[choice.index()].into()
            }
        }
    }

    /// Takes `value` from the file, or gives `None` if it is not [allowed](Self::allowed).
    pub(super) fn read(self, options: &mut Options, value: &toml_edit::Value) -> Option<()> {
        // A number or a switch means the same in quotes.
        let unquoted = value.as_str().and_then(|text| text.trim().to_lowercase().parse().ok());
        let value: &toml_edit::Value = unquoted.as_ref().unwrap_or(value);
        let whole = value.as_float().filter(|float| float.fract() == 0.0).map(|float| float as i64);
        let number = value.as_integer().or(whole).and_then(|number| u16::try_from(number).ok());
        match self {
            Self::Switch(field) => *field(options) = value.as_bool()?,
            Self::Number(field, Scale { least, most, .. }) => {
                *field(options) = number.filter(|number| (least..=most).contains(number))?;
            }
            Self::Rate(field) => {
                *field(options) = number.filter(|rate| *rate == 0 || RATES.contains(rate))?;
            }
            Self::Choice(field) => {
                let (choice, wanted) = (field(options), plain(value.as_str()?));
                choice.choose(choice.names().iter().position(|name| plain(name) == wanted)?);
            }
        }
        Some(())
    }

    /// What may be written in the file.
    pub(super) fn allowed(self) -> String {
        match self {
            Self::Switch(_) => "true or false".to_owned(),
            Self::Number(_, Scale { least, most, .. }) => {
                format!("a whole number from {least} to {most}")
            }
            Self::Rate(_) => {
                format!("0, or a whole number from {} to {}", RATES.start(), RATES.end())
            }
            Self::Choice(field) => {
                format!("one of \"{}\"", field(&mut Options::default()).names().join("\", \""))
            }
        }
    }
}
