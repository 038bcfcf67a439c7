//! Results on standard output, and complaints on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use anyhow::Result;
use serde::{Serialize, Serializer};

/// Prints a result, which ends its own lines.
pub fn print(result: impl Display) -> io::Result<()> {
    io::stdout().write_all(harmless(result).as_bytes())
}

/// Prints a result as JSON.
pub fn print_json(result: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(result)?)?)
}

/// Writes a path as it is displayed, since JSON cannot hold one that is not Unicode.
pub fn json_path<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}

/// Puts a message on standard error.
pub fn complain(message: impl Display) {
    // If standard error is closed there is nobody left to tell.
    _ = writeln!(io::stderr(), "aardwolf: {}", harmless(message));
}

/// Names come from files, and must not be able to command the terminal.
fn harmless(text: impl Display) -> String {
    text.to_string().replace(|letter: char| letter.is_control() && letter != '\n', " ")
}
