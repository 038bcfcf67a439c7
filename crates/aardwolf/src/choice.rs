//! Parsers for options that several commands have.

use aardwolf_data::Difficulty;
use aardwolf_render::Frame;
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

/// The size of a picture, such as `1920x1080`.
pub fn size(text: &str) -> Result<(usize, usize), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    let (most_across, most_down) = Frame::LARGEST;
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width @ 1..), Ok(height @ 1..)) if width <= most_across && height <= most_down => {
            Ok((width, height))
        }
        (Ok(1..), Ok(1..)) => Err(format!("the limit is {most_across}x{most_down}")),
        _ => Err("write a size as 1920x1080".to_owned()),
    }
}

/// A difficulty by its number.
pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    clap::value_parser!(u8).range(0..=3).map(|number| Difficulty::VARIANTS[usize::from(number)])
}
