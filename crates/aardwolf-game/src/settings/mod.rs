//! All that the player may choose, and the file that keeps it.

mod field;
mod read;
mod table;
mod write;

use aardwolf_audio::Synth;
use aardwolf_data::{Cause, LoadError, decode_text};
use strum::{IntoStaticStr, VariantArray};

pub(crate) use field::Value;
pub(crate) use table::{Section, Setting};

use crate::{Area, LookChoice, RulesChoice, Storage, input::Bindings};

const FILE: &str = "settings.toml";
const VERSION: i64 = 1;
/// Fifty times the size of the file as it is first written.
const MOST_BYTES: usize = 256 << 10;
const BINDINGS: &str = "bindings";

/// The contents of the settings file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub options: Options,
    pub bindings: Bindings,
}

/// Every setting but the bindings. [`Section::settings`] says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub look: LookChoice,
    pub hud: Hud,
    pub field_of_view: u16,
    pub crosshair: bool,
    pub flash_strength: u16,
    pub full_screen: bool,
    pub render_scale: u16,
    pub frame_cap: u16,
    pub effects_volume: u16,
    pub music_volume: u16,
    pub synthesiser: Synth,
    pub recordings: bool,
    pub always_run: bool,
    pub mouse_speed: u16,
    pub mouse_walks: bool,
    pub stick_speed: u16,
    pub dead_zone: u16,
    pub rules: RulesChoice,
    pub statistics: bool,
    pub secret_hints: bool,
    pub map_turns: bool,
    pub autosave: bool,
    pub debug_keys: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            look: LookChoice::Auto,
            hud: Hud::StatusBar,
            field_of_view: 72,
            crosshair: false,
            flash_strength: 100,
            full_screen: false,
            render_scale: 100,
            frame_cap: 0,
            effects_volume: 100,
            music_volume: 80,
            synthesiser: Synth::Adlib,
            recordings: true,
            always_run: false,
            mouse_speed: 16,
            mouse_walks: false,
            stick_speed: 100,
            dead_zone: 20,
            rules: RulesChoice::Modern,
            statistics: false,
            secret_hints: false,
            map_turns: true,
            autosave: true,
            debug_keys: false,
        }
    }
}

/// What shows the player's health and ammunition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Hud {
    StatusBar,
    Minimal,
    Off,
}

impl Settings {
    /// Reads the file, or writes one if there is none. Whatever is faulty keeps its default.
    pub fn load(storage: &mut dyn Storage) -> (Self, Vec<LoadError>) {
        match text_of_file(storage) {
            Ok(Some(text)) => read::read(&storage.path_of(Area::Settings, FILE), &text),
            Ok(None) => {
                let written = storage.write(Area::Settings, FILE, write::first_file().as_bytes());
                let fault = written.err().map(|error| {
                    Cause::invalid(format!("settings cannot be kept: {error}"))
                        .in_file(storage.path_of(Area::Settings, FILE))
                });
                (Self::default(), Vec::from_iter(fault))
            }
            Err(fault) => (Self::default(), vec![fault]),
        }
    }

    /// Writes what differs from `before` into the file as it now is, unless that has a mistake.
    pub fn save(&self, before: &Self, storage: &mut dyn Storage) -> Result<(), LoadError> {
        let path = storage.path_of(Area::Settings, FILE);
        let text = text_of_file(storage)?.unwrap_or_else(write::first_file);
        if let Some(fault) = read::read(&path, &text).1.into_iter().next() {
            return Err(fault);
        }
        let text = write::changes(&text, before, self).map_err(|cause| cause.in_file(&path))?;
        let written = storage.write(Area::Settings, FILE, text.as_bytes());
        written.map_err(|error| Cause::invalid(error).in_file(path))
    }
}

fn text_of_file(storage: &dyn Storage) -> Result<Option<String>, LoadError> {
    let path = storage.path_of(Area::Settings, FILE);
    let bytes = storage.read(Area::Settings, FILE);
    let bytes = bytes.map_err(|error| Cause::invalid(error).in_file(&path))?;
    if bytes.as_ref().is_some_and(|bytes| bytes.len() > MOST_BYTES) {
        let reason = format!("it passes the limit of {} KiB for settings", MOST_BYTES >> 10);
        return Err(Cause::TooLarge(reason).in_file(path));
    }
    bytes.map(|bytes| decode_text(&path, &bytes)).transpose()
}
