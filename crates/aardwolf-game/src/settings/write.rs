//! Settings to the file's text, keeping whatever else the player wrote there.

use aardwolf_data::Cause;
use strum::VariantArray;
use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::{BINDINGS, Section, Settings, VERSION};
use crate::{Action, input::Bindings, wording::plain};

const HEAD: &str = "\
# Aardwolf's settings. The menus change single values here and keep all else that you write.
# Delete a line to get its default back.
";

const BINDINGS_HELP: &str = r#"# Any number of controls for each action. A key is named for what a US keyboard has in its place.
# Besides keys: "Mouse Left", "Wheel Up", "Pad South", "Left Bumper", "Right Trigger",
# "Left Stick Up", "Left Stick Click" and their like. Escape always opens the menu.
"#;

/// A file with every default and its comment.
pub(super) fn first_file() -> String {
    let Settings { options, bindings } = Settings::default();
    let mut text = format!("{HEAD}version = {VERSION}\n");
    for section in Section::VARIANTS {
        text += &format!("\n[{}]\n", section.name());
        for setting in section.settings() {
            let (allowed, value) = (setting.field.allowed(), setting.field.written(options));
            text += &format!("# {}\n{} = {value} # {allowed}\n", setting.help, setting.name);
        }
    }
    text += &format!("\n[{BINDINGS}]\n{BINDINGS_HELP}");
    for &action in Action::VARIANTS {
        text += &format!("{} = {}\n", action.name(), list(&bindings, action));
    }
    text
}

fn list(bindings: &Bindings, action: Action) -> Value {
    bindings.of(action).iter().map(ToString::to_string).collect::<Array>().into()
}

/// `text` with the values that differ between `before` and `after`.
pub(super) fn changes(text: &str, before: &Settings, after: &Settings) -> Result<String, Cause> {
    let mut document: DocumentMut = text.parse().map_err(Cause::invalid)?;
    for section in Section::VARIANTS {
        for setting in section.settings() {
            if setting.field.shown(before.options) != setting.field.shown(after.options) {
                put(
                    &mut document,
                    section.name(),
                    setting.name,
                    setting.field.written(after.options),
                );
            }
        }
    }
    for &action in Action::VARIANTS {
        if before.bindings.of(action) != after.bindings.of(action) {
            put(&mut document, BINDINGS, action.name(), list(&after.bindings, action));
        }
    }
    Ok(document.to_string())
}

fn put(document: &mut DocumentMut, section: &str, name: &str, mut value: Value) {
    let section = entry(document.as_table_mut(), section, toml_edit::table());
    let Some(table) = section.as_table_like_mut() else { return };
    let item = entry(table, name, toml_edit::value(false));
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

/// The item called `name`, however the player spelt it, or else `fresh`, newly added.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str, fresh: Item) -> &'a mut Item {
    let spelt = table.iter().map(|(key, _)| key).find(|key| plain(key) == plain(name));
    let spelt = spelt.unwrap_or(name).to_owned();
    table.entry(&spelt).or_insert(fresh)
}
