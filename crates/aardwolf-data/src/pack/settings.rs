//! TOML whose keys are matched like any other name, and whose faults name their line.

use std::{fmt::Display, ops::RangeInclusive};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{
    Cause, LoadError,
    names::Lookup,
    text::{check_manifest_length, line_at},
};

/// A parsed file.
pub(super) struct Document<'a> {
    file: &'a str,
    text: &'a str,
    root: Spanned<DeValue<'a>>,
}

impl<'a> Document<'a> {
    pub fn parse(file: &'a str, text: &'a str) -> Result<Self, LoadError> {
        check_manifest_length(file, text.len())?;
        let root = DeTable::parse(text).map_err(|error| {
            let line = line_at(text, error.span().map_or(0, |span| span.start));
            Cause::invalid(error.message().replace('\n', "; ")).at_line(file, line)
        })?;
        Ok(Self { file, text, root: Spanned::new(root.span(), DeValue::Table(root.into_inner())) })
    }

    pub fn root(&self) -> Setting<'_> {
        Setting { document: self, key: "", offset: 0, value: self.root.get_ref() }
    }
}

/// A key and its value.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    document: &'a Document<'a>,
    pub key: &'a str,
    offset: usize,
    value: &'a DeValue<'a>,
}

impl<'a> Setting<'a> {
    pub fn fault(self, cause: Cause) -> LoadError {
        cause.at_line(self.document.file, line_at(self.document.text, self.offset))
    }

    pub fn must_be(self, wanted: impl Display) -> LoadError {
        self.fault(Cause::invalid(format!("`{}` must be {wanted}", self.key)))
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.value.as_str()
    }

    pub fn text(self) -> Result<&'a str, LoadError> {
        self.as_text().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn flag(self) -> Result<bool, LoadError> {
        self.value.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    /// A whole number, in quotes or not.
    pub fn number<T>(self, range: RangeInclusive<T>) -> Result<T, LoadError>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let number = match self.value {
            DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix()).ok(),
            _ => self.as_text().and_then(|text| text.trim().parse().ok()),
        };
        let number = number.and_then(|it| T::try_from(it).ok()).filter(|it| range.contains(it));
        let (least, most) = (range.start(), range.end());
        number.ok_or_else(|| self.must_be(format_args!("a whole number from {least} to {most}")))
    }

    /// What the value names.
    pub fn named<T: Clone>(self, names: &Lookup<T>) -> Result<T, LoadError> {
        names.find(self.text()?).map_err(|cause| self.fault(cause))
    }

    /// What the key names.
    pub fn key_in<T: Clone>(self, names: &Lookup<T>) -> Result<T, LoadError> {
        names.find(self.key).map_err(|cause| self.fault(cause))
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(self) -> Vec<Self> {
        let item = |item: &'a Spanned<_>| Self {
            offset: item.span().start,
            value: item.get_ref(),
            ..self
        };
        self.value.as_array().map_or(vec![self], |items| items.iter().map(item).collect())
    }

    /// The settings of a table, in the order of the file.
    pub fn entries(self) -> Result<Vec<Self>, LoadError> {
        let table = self.value.as_table();
        let table = table.ok_or_else(|| self.must_be(format_args!("a table: [{}]", self.key)))?;
        let entries = table.iter().map(|(key, value)| Self {
            key: key.get_ref(),
            offset: key.span().start,
            value: value.get_ref(),
            ..self
        });
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|entry| entry.offset);
        Ok(entries)
    }

    /// The settings of a table that may have only these `keys`. `kind` is for messages.
    pub fn fields<const N: usize>(
        self,
        kind: &'static str,
        keys: [&str; N],
    ) -> Result<[Option<Self>; N], LoadError> {
        let places = Lookup::new(kind, keys.into_iter().zip(0..));
        let mut fields = [None; N];
        for entry in self.entries()? {
            if fields[entry.key_in::<usize>(&places)?].replace(entry).is_some() {
                return Err(entry.fault(Cause::invalid(format!("`{}` is set twice", entry.key))));
            }
        }
        Ok(fields)
    }
}

/// Reads a setting that may be absent.
pub(super) fn optional<'a, T>(
    setting: Option<Setting<'a>>,
    read: impl FnOnce(Setting<'a>) -> Result<T, LoadError>,
) -> Result<Option<T>, LoadError> {
    setting.map(read).transpose()
}

/// The settings of a table that may be absent.
pub(super) fn entries(table: Option<Setting>) -> Result<Vec<Setting>, LoadError> {
    Ok(optional(table, Setting::entries)?.unwrap_or_default())
}
