//! Parsers for the options of an export.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Format {
    Gif,
    Y4m,
    Wav,
}

#[derive(Clone)]
pub struct Output {
    /// `None` for standard output.
    pub path: Option<PathBuf>,
    pub format: Format,
}

pub fn output() -> impl TypedValueParser<Value = Output> {
    PathBufValueParser::new().try_map(|path| {
        if path.as_os_str() == "-" {
            return Ok(Output { path: None, format: Format::Y4m });
        }
        let format = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
        let output = format.map(|format| Output { path: Some(path), format });
        output.ok_or(
            "the name must end in .gif, .y4m or .wav; for other formats, pipe `-o -` to ffmpeg",
        )
    })
}

/// Seconds, from `75`, `1:15.5` or `1:02:03`.
pub fn time(text: &str) -> Result<f64, &'static str> {
    let field = |field: &str| field.parse().ok().filter(|value: &f64| (0.0..1e9).contains(value));
    let seconds = text.split(':').try_fold(0.0, |larger, text| Some(larger * 60.0 + field(text)?));
    seconds.ok_or("expected seconds, such as 75.5, or minutes and seconds, such as 1:15")
}
