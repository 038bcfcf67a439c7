//! One DOS file, and the faults that name it.

use std::{fmt::Display, ops::Range};

use crate::{Cause, LoadError, binary};

/// A file's contents, and its name for messages.
#[derive(Clone)]
pub(super) struct File<'a> {
    pub path: String,
    pub bytes: &'a [u8],
}

impl<'a> File<'a> {
    pub fn fault(&self, cause: Cause) -> LoadError {
        cause.in_file(&self.path)
    }

    /// A fault within one `part` of the file, such as `page 7`.
    pub fn damaged(&self, part: impl Display, reason: impl Display) -> LoadError {
        self.fault(Cause::invalid(format!("{part} is damaged: {reason}")))
    }

    /// The bytes of the `part` that lies in `range`.
    pub fn slice(&self, range: Range<usize>, part: impl Display) -> Result<&'a [u8], LoadError> {
        if range.start > range.end {
            return Err(self.damaged(part, "its index says that it ends before it starts"));
        }
        binary::part(self.bytes, range, part).map_err(|cause| self.fault(cause))
    }
}
