//! Finding what a typed name means, or what it was meant to be.

use std::{borrow::Cow, collections::BTreeMap};

use crate::Cause;

/// Longer names are cut short in messages, and are no slip of the finger for any real one.
const LONGEST_SHOWN: usize = 60;

/// The form in which names are compared: lower case, with `-` between words.
pub fn tidy(name: &str) -> String {
    tidied(name).into_owned()
}

/// Start-up looks up thousands of names, and nearly all are tidy already.
fn tidied(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'-'..=b'9')) {
        return name.into();
    }
    name.trim().to_lowercase().replace(['_', ' '], "-").into()
}

/// The names of one kind of thing.
#[derive(Clone, Debug)]
pub struct Lookup<T> {
    kind: &'static str,
    by_name: BTreeMap<String, T>,
}

impl<T: Clone> Lookup<T> {
    /// `kind` is what messages call these things, such as `sprite`. Later names win.
    pub fn new<S: AsRef<str>>(kind: &'static str, names: impl IntoIterator<Item = (S, T)>) -> Self {
        let by_name = names.into_iter().map(|(name, meaning)| (tidy(name.as_ref()), meaning));
        Self { kind, by_name: by_name.collect() }
    }

    /// What `name` means, whatever its letter case.
    pub fn get(&self, name: &str) -> Option<T> {
        self.by_name.get(&*tidied(name)).cloned()
    }

    /// What `name` means, or a fault that offers the nearest right name.
    pub fn find(&self, name: &str) -> Result<T, Cause> {
        self.get(name).ok_or_else(|| {
            let shown: String = name.chars().take(LONGEST_SHOWN).collect();
            let hint = self.nearest(&shown).map(|near| format!("; the nearest is `{near}`"));
            let hint = hint.unwrap_or_default();
            Cause::invalid(format!("no {} is called `{shown}`{hint}", self.kind))
        })
    }

    /// The name that is most like `name`.
    pub fn nearest(&self, name: &str) -> Option<&str> {
        let name = tidy(name);
        let scored = self.by_name.keys().rev().map(|known| {
            let edits = strsim::normalized_damerau_levenshtein(known, &name);
            (edits + strsim::sorensen_dice(known, &name), known.as_str())
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, known)| known)
    }
}

impl<T: Clone + strum::VariantArray + Into<&'static str>> Lookup<T> {
    /// The names of an enum's variants.
    pub fn variants(kind: &'static str) -> Self {
        Self::new(kind, T::VARIANTS.iter().map(|variant| (variant.clone().into(), variant.clone())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Enemy;

    #[test]
    fn case_and_separators_do_not_matter_and_slips_get_the_nearest_name() {
        let enemies = Lookup::<Enemy>::variants("enemy");
        assert_eq!(enemies.find("Death_Knight"), Ok(Enemy::DeathKnight));
        let fault = enemies.find("gaurd").unwrap_err();
        assert_eq!(fault.to_string(), "no enemy is called `gaurd`; the nearest is `guard`");
    }
}
