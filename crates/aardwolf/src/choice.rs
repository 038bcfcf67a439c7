//! Parsers for options that several commands have.

use aardwolf_data::Difficulty;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

/// One of an enum's names, which the help lists and shells complete.
pub fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + Send + Sync,
{
    let names = PossibleValuesParser::new(T::VARIANTS.iter().map(|&it| it.into()));
    names.try_map(|name| {
        let is_named = |it: &T| name.eq_ignore_ascii_case((*it).into());
        T::VARIANTS.iter().copied().find(is_named).ok_or("there is no such choice")
    })
}

/// A difficulty by its number.
pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    clap::value_parser!(u8).range(0..=3).map(|number| Difficulty::VARIANTS[usize::from(number)])
}
