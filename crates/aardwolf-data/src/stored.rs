//! Lists in saves and demos, where one stored byte can stand for many in memory.

use std::{fmt, marker::PhantomData};

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// Reads a list, and refuses it as soon as it passes `MOST` entries. This is for serde's
/// `deserialize_with`.
pub fn at_most<'de, const MOST: usize, D, T>(input: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    input.deserialize_seq(Bounded::<MOST, T>(PhantomData))
}

struct Bounded<const MOST: usize, T>(PhantomData<T>);

impl<'de, const MOST: usize, T: Deserialize<'de>> Visitor<'de> for Bounded<MOST, T> {
    type Value = Vec<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a list of at most {MOST} entries")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::with_capacity(entries.size_hint().unwrap_or(0).min(MOST));
        while let Some(entry) = entries.next_element()? {
            if list.len() == MOST {
                return Err(Error::invalid_length(MOST + 1, &self));
            }
            list.push(entry);
        }
        Ok(list)
    }
}

#[cfg(test)]
mod tests {
    #[derive(serde::Deserialize)]
    struct Names(#[serde(deserialize_with = "super::at_most::<2, _, _>")] Vec<String>);

    #[test]
    fn a_list_may_reach_its_limit_but_not_pass_it() {
        let read = |bytes| postcard::from_bytes(bytes).ok().map(|Names(names)| names);
        assert_eq!(read(b"\x02\x01a\0"), Some(vec!["a".into(), String::new()]));
        assert_eq!(read(b"\x03\0\0\0"), None);
    }
}
