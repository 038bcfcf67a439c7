//! What can be wrong with a file.

/// A fault in a file. It reads as one line, such as `VSWAP.WL6: page 212 ends at byte 90112, but
/// the file has 65536 bytes`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}{}: {cause}", after_colon(*line), after_colon(*column))]
pub struct LoadError {
    /// The file, as the user knows it.
    pub file: String,
    /// The line, from 1, if the file is text.
    pub line: Option<usize>,
    /// The character of that line, from 1, where that is known.
    pub column: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

fn after_colon(number: Option<usize>) -> String {
    number.map_or_default(|number| format!(":{number}"))
}

/// What is wrong with a file, without its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// The file is needed and absent.
    #[error("the file is missing")]
    Missing,
    /// A folder, zip or file has nothing that a game can use.
    #[error("this is no game or mod: neither a pack nor files such as VSWAP and GAMEMAPS")]
    NoGame,
    /// The file is shorter than its own tables say.
    #[error("{part} ends at byte {end}, but the file has {file_len} bytes")]
    PastEnd {
        /// What was being read.
        part: String,
        /// Where that part should end.
        end: usize,
        /// Where the file does end.
        file_len: usize,
    },
    /// One of the [`limits`](crate::limits) is passed.
    #[error("{0}")]
    TooLarge(String),
    /// The contents make no sense.
    #[error("{0}")]
    Invalid(String),
}

impl Cause {
    /// Contents that make no sense, for the reason given.
    pub fn invalid(reason: impl ToString) -> Self {
        Self::Invalid(reason.to_string())
    }

    /// Names the file that has this fault.
    pub fn in_file(self, file: impl ToString) -> LoadError {
        LoadError { file: file.to_string(), line: None, column: None, cause: self }
    }

    /// Names the file and the line, from 1, that have this fault.
    pub fn at_line(self, file: impl ToString, line: usize) -> LoadError {
        LoadError { line: Some(line), ..self.in_file(file) }
    }

    /// Names the file, and the line and character, both from 1, that have this fault.
    pub fn at_column(self, file: impl ToString, line: usize, column: usize) -> LoadError {
        LoadError { column: Some(column), ..self.at_line(file, line) }
    }
}
