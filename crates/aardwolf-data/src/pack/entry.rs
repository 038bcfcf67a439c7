//! One file of a pack.

use super::layout::Place;
use crate::{Cause, Files, LoadError, lazy::Defer, names::Lookup};

/// A file that has a place in a pack.
pub(super) struct Entry<'a> {
    files: &'a Files,
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// The same bytes, if they are a part of the program.
    built_in: Option<&'static [u8]>,
    pub place: Place,
}

impl<'a> Entry<'a> {
    pub fn all(files: &'a Files) -> impl Iterator<Item = Self> {
        files.iter().zip(files.built_in_contents()).filter_map(move |((name, bytes), built_in)| {
            Some(Self { files, name, bytes, built_in, place: Place::of(name)? })
        })
    }

    pub fn path(&self) -> String {
        self.files.path_of(self.name)
    }

    pub fn parse<T>(&self, read: impl FnOnce(&[u8]) -> Result<T, Cause>) -> Result<T, LoadError> {
        read(self.bytes).map_err(|cause| cause.in_file(self.path()))
    }

    /// Puts off reading a built-in file until it is used. `None` for any other, whose faults have
    /// to be found now.
    pub fn parse_later<T: Defer>(
        &self,
        read: impl FnOnce(&[u8]) -> Result<T, Cause> + Send + 'static,
    ) -> Option<T> {
        let bytes = self.built_in?;
        Some(T::defer(move || read(bytes).expect("built-in files are sound")))
    }

    /// What the file's name means.
    pub fn named<T: Clone>(&self, names: &Lookup<T>) -> Result<T, LoadError> {
        self.parse(|_| names.find(&self.place.stem))
    }

    /// The fault of being the second file for one `purpose`.
    pub fn doubles(&self, purpose: &str) -> LoadError {
        Cause::invalid(format!("another file of this pack is also `{purpose}`"))
            .in_file(self.path())
    }
}
