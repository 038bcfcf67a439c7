//! Results as JSON.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::Result;
use serde::{Serialize, Serializer};

/// Prints a value on standard output.
pub fn print(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(value)?)?)
}

/// Writes a path as it is displayed, since JSON cannot hold one that is not Unicode.
pub fn path<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}
