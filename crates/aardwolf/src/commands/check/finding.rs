//! What `check` reports.

use std::fmt;

use aardwolf_data::{Level, LevelId};
use serde::Serialize;

/// An error spoils the level; a warning is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Severity {
    Error,
    Warning,
}

/// The kinds of fault, by the names that scripts see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Start,
    Leak,
    Exit,
    Key,
    Secrets,
    Kills,
    Treasure,
    Door,
    Area,
    Patrol,
    Code,
    Art,
    DosLimit,
}

impl Kind {
    pub fn error(self, cell: impl Into<Option<usize>>, message: impl ToString) -> Fault {
        Fault { severity: Severity::Error, ..self.warning(cell, message) }
    }

    pub fn warning(self, cell: impl Into<Option<usize>>, message: impl ToString) -> Fault {
        Fault {
            severity: Severity::Warning,
            kind: self,
            cell: cell.into(),
            message: message.to_string(),
        }
    }
}

/// Something wrong with a map.
pub struct Fault {
    pub severity: Severity,
    pub kind: Kind,
    cell: Option<usize>,
    message: String,
}

impl Fault {
    pub fn in_level(self, id: LevelId, level: &Level) -> Finding<'_> {
        let Self { severity, kind, cell, message } = self;
        let (x, y) = cell.map(|cell| level.map.position(cell)).unzip();
        Finding { file: &level.file, level: u32::from(id.0) + 1, x, y, severity, kind, message }
    }
}

/// A fault and where it is.
#[derive(Serialize)]
pub struct Finding<'a> {
    file: &'a str,
    level: u32,
    x: Option<usize>,
    y: Option<usize>,
    pub severity: Severity,
    kind: Kind,
    message: String,
}

impl fmt::Display for Finding<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, level, x, y, severity, kind, message } = self;
        let tile = x.zip(*y).map_or_default(|(x, y)| format!(", tile {x},{y}"));
        write!(out, "{file}: level {level}{tile}: {severity}: {message} [{kind}]")
    }
}
