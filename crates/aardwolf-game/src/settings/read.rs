//! The settings file's text to settings, with the line of each mistake.

use std::{collections::BTreeSet, ops::Range};

use aardwolf_data::{Cause, LoadError, names::Lookup};
use strum::VariantArray;
use toml_edit::{Document, Item, Key, TableLike, Value};

use super::{BINDINGS, Section, Settings, VERSION};
use crate::{
    Action,
    input::{Control, ControlNames},
    wording::plain,
};

/// More would not fit on the screen, and each takes a search of the file and of all names.
const MOST_FAULTS: usize = 8;

pub(super) fn read(file: &str, text: &str) -> (Settings, Vec<LoadError>) {
    let mut reader = Reader {
        file,
        text,
        settings: Settings::default(),
        controls: ControlNames::new(),
        faults: Vec::new(),
    };
    match Document::parse(text) {
        Ok(document) => reader.top(document.as_table()),
        Err(error) => reader.fault(error.span(), || error.message().replace('\n', "; ")),
    }
    (reader.settings, reader.faults)
}

struct Reader<'a> {
    file: &'a str,
    text: &'a str,
    settings: Settings,
    controls: ControlNames,
    faults: Vec<LoadError>,
}

impl Reader<'_> {
    fn fault(&mut self, span: Option<Range<usize>>, message: impl FnOnce() -> String) {
        if self.faults.len() == MOST_FAULTS {
            return;
        }
        let before = self.text.bytes().take(span.map_or(0, |span| span.start));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        self.faults.push(Cause::invalid(message()).at_line(self.file, line));
    }

    /// The entries of `table` whose keys are among `names`, each with its place in that list.
    fn known<'t>(
        &mut self,
        table: &'t dyn TableLike,
        names: &[&str],
    ) -> Vec<(usize, &'t Key, &'t Item)> {
        let (mut entries, mut seen) = (Vec::new(), BTreeSet::new());
        let plain_names: Vec<_> = names.iter().map(|name| plain(name)).collect();
        for (key, item) in table.iter().filter_map(|(name, _)| table.get_key_value(name)) {
            let wanted = plain(key);
            match plain_names.iter().position(|name| *name == wanted) {
                Some(index) if seen.insert(index) => entries.push((index, key, item)),
                Some(index) => {
                    self.fault(key.span(), || format!("`{}` is given twice", names[index]))
                }
                None => self.fault(key.span(), || {
                    misplaced(key).unwrap_or_else(|| unknown("setting", key, names))
                }),
            }
        }
        entries
    }

    fn top(&mut self, table: &dyn TableLike) {
        let sections = Section::VARIANTS.iter().map(|section| section.name());
        let names: Vec<_> = sections.chain([BINDINGS, "version"]).collect();
        for (index, key, item) in self.known(table, &names) {
            match (names[index], item.as_table_like()) {
                ("version", _) if item.as_integer() == Some(VERSION) => {}
                ("version", _) => {
                    self.fault(key.span(), || format!("this program reads only version {VERSION}"));
                }
                (name, None) => {
                    self.fault(key.span(), || format!("write `[{name}]` on its own line"))
                }
                (BINDINGS, Some(table)) => self.bindings(table),
                (_, Some(table)) => self.section(Section::VARIANTS[index], table),
            }
        }
    }

    fn section(&mut self, section: Section, table: &dyn TableLike) {
        let names: Vec<_> = section.settings().iter().map(|setting| setting.name).collect();
        for (index, key, item) in self.known(table, &names) {
            let field = section.settings()[index].field;
            if item.as_value().and_then(|it| field.read(&mut self.settings.options, it)).is_none() {
                self.fault(key.span(), || {
                    format!("`{}` must be {}", names[index], field.allowed())
                });
            }
        }
    }

    fn bindings(&mut self, table: &dyn TableLike) {
        let names: Vec<_> = Action::VARIANTS.iter().map(|action| action.name()).collect();
        for (index, key, item) in self.known(table, &names) {
            let Some(value) = item.as_value() else {
                self.fault(key.span(), || format!("`{}` must be a list of controls", names[index]));
                continue;
            };
            let values = value.as_array().map_or(vec![value], |list| list.iter().collect());
            let controls: Vec<_> = values.into_iter().map(|value| self.control(value)).collect();
            if let Some(controls) = controls.into_iter().collect() {
                self.settings.bindings.set(Action::VARIANTS[index], controls);
            }
        }
    }

    fn control(&mut self, value: &Value) -> Option<Control> {
        let digit = value.as_integer().map(|digit| digit.to_string());
        let Some(name) = value.as_str().or(digit.as_deref()) else {
            self.fault(value.span(), || {
                "write a control's name in quotes, as \"Space\"".to_owned()
            });
            return None;
        };
        let control = self.controls.get(name);
        if control.is_none() {
            let names = Control::all().map(|control| control.to_string());
            self.fault(value.span(), || unknown("control", name, names));
        }
        control
    }
}

/// The complaint about a real setting that stands under the wrong heading.
fn misplaced(name: &str) -> Option<String> {
    let holds =
        |section: &&Section| section.settings().iter().any(|it| plain(it.name) == plain(name));
    let section = Section::VARIANTS.iter().find(holds)?;
    Some(format!("`{name}` belongs under `[{}]`", section.name()))
}

fn unknown(kind: &'static str, name: &str, known: impl IntoIterator<Item: AsRef<str>>) -> String {
    let known = Lookup::new(kind, known.into_iter().map(|name| (name, ())));
    known.find(name).err().map_or_default(|cause| cause.to_string())
}
