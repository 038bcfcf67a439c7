//! A folder's worth of bytes, held in memory.

use std::{borrow::Cow, collections::BTreeMap};

/// The files of one game or mod. Names use `/` and are matched whatever their case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files {
    origin: String,
    /// Whether the origin is the one file, and not a folder of them.
    single: bool,
    /// Whether every file is a part of the program, and so known to be sound.
    built_in: bool,
    by_lower_name: BTreeMap<String, (String, Cow<'static, [u8]>)>,
}

impl Files {
    /// No files yet. `origin` is the folder or zip that they come from, as the user knows it.
    pub fn new(origin: impl Into<String>) -> Self {
        Self { origin: origin.into(), ..Self::default() }
    }

    /// Files that are a part of the program. Their art is not decoded until it is used, so damage
    /// to it is not reported by loading: it causes a panic later.
    pub fn built_in<'a>(
        origin: impl Into<String>,
        contents: impl IntoIterator<Item = (&'a str, &'static [u8])>,
    ) -> Self {
        let entry = |(name, bytes): (&str, &'static [u8])| {
            (name.to_lowercase(), (name.into(), bytes.into()))
        };
        let by_lower_name = contents.into_iter().map(entry).collect();
        Self { built_in: true, by_lower_name, ..Self::new(origin) }
    }

    /// The file at `path`, which a pack would call `name`.
    pub(crate) fn single(path: &str, name: String, bytes: Vec<u8>) -> Self {
        let mut files = Self { single: true, ..Self::new(path) };
        files.insert(name, bytes);
        files
    }

    /// The last part of the origin.
    pub(crate) fn short_name(&self) -> &str {
        self.origin.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default()
    }

    /// The folder or zip that the files come from.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Adds a file, in place of any of the same name.
    pub fn insert(&mut self, name: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) {
        let name = name.into();
        self.built_in = false;
        self.by_lower_name.insert(name.to_lowercase(), (name, bytes.into()));
    }

    /// The contents of a file.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.by_lower_name.get(&name.to_lowercase()).map(|(_, bytes)| &**bytes)
    }

    /// Every name and its contents, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.by_lower_name.values().map(|(name, bytes)| (name.as_str(), &**bytes))
    }

    /// For each file of [`iter`](Self::iter), its contents if they are a part of the program.
    pub(crate) fn built_in_contents(&self) -> impl Iterator<Item = Option<&'static [u8]>> {
        self.by_lower_name.values().map(|(_, bytes)| match bytes {
            Cow::Borrowed(bytes) if self.built_in => Some(*bytes),
            _ => None,
        })
    }

    /// What a message should call one of these files.
    pub fn path_of(&self, name: &str) -> String {
        match self.origin.trim_end_matches(['/', '\\']) {
            "" => name.to_owned(),
            origin if self.single => origin.to_owned(),
            origin => format!("{origin}/{name}"),
        }
    }
}
