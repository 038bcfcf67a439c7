//! Files that people type.

use crate::{Cause, LoadError, limits};

/// The text of `file`, with no byte order mark or no-break space, and lines ended by `\n`.
pub fn decode_text(file: &str, bytes: &[u8]) -> Result<String, LoadError> {
    check_text_length(file, bytes.len())?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    if malformed {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(Cause::invalid("this is not UTF-8 text; save it as UTF-8").at_line(file, line));
    }
    Ok(text)
}

pub(crate) fn check_text_length(file: &str, length: usize) -> Result<(), LoadError> {
    check_length(file, length, limits::TEXT_BYTES, "a text file")
}

pub(crate) fn check_manifest_length(file: &str, length: usize) -> Result<(), LoadError> {
    check_length(file, length, limits::MANIFEST_BYTES, "a pack's settings")
}

/// Refuses a `file` of more than `most` bytes, which is the limit for its `kind`.
fn check_length(file: &str, length: usize, most: usize, kind: &str) -> Result<(), LoadError> {
    if length > most {
        let reason = format!("it passes the limit of {} MiB for {kind}", most >> 20);
        return Err(Cause::TooLarge(reason).in_file(file));
    }
    Ok(())
}

/// The line, from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Refuses a format version other than the one that this program reads.
pub(crate) fn check_format(stated: &str, known: u32) -> Result<(), Cause> {
    if stated.parse() == Ok(known) {
        return Ok(());
    }
    Err(Cause::invalid(format!("this is format {stated}, but this program reads format {known}")))
}
