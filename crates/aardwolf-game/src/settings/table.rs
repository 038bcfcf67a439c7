//! Every setting, declared once for the file and the menus.

use strum::{IntoStaticStr, VariantArray};

use super::field::{Field, Scale};

/// A table of the file, and a page of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Section {
    Display,
    Sound,
    Controls,
    Game,
}

/// One thing that the player may choose.
pub(crate) struct Setting {
    /// Its key in the file, from which its label comes.
    pub name: &'static str,
    pub field: Field,
    /// Its comment in the file, and its help in the menu, where two short lines fit.
    pub help: &'static str,
}

impl Setting {
    pub fn label(&self) -> String {
        crate::wording::label(self.name).replace("Hud", "HUD")
    }
}

impl Section {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn settings(self) -> &'static [Setting] {
        match self {
            Self::Display => DISPLAY,
            Self::Sound => SOUND,
            Self::Controls => CONTROLS,
            Self::Game => GAME,
        }
    }
}

const fn percent(least: u16, most: u16, step: u16) -> Scale {
    Scale { least, most, step, unit: "%" }
}

const DISPLAY: &[Setting] = &[
    Setting {
        name: "look",
        field: Field::Choice(|options| &mut options.look),
        help: "Classic is the DOS picture. Rich adds floors and shading. Auto suits the game.",
    },
    Setting {
        name: "hud",
        field: Field::Choice(|options| &mut options.hud),
        help: "Shows health and ammunition. The classic look always has the status bar.",
    },
    Setting {
        name: "field-of-view",
        field: Field::Number(
            |options| &mut options.field_of_view,
            Scale { least: 50, most: 110, step: 2, unit: "" },
        ),
        help: "Degrees across a 4:3 screen. Wider screens see more.",
    },
    Setting {
        name: "crosshair",
        field: Field::Switch(|options| &mut options.crosshair),
        help: "Marks the middle of the view.",
    },
    Setting {
        name: "flash-strength",
        field: Field::Number(|options| &mut options.flash_strength, percent(0, 100, 10)),
        help: "How strongly wounds and pickups tint the screen.",
    },
    Setting {
        name: "full-screen",
        field: Field::Switch(|options| &mut options.full_screen),
        help: "Alt+Enter switches this at any time.",
    },
    Setting {
        name: "render-scale",
        field: Field::Number(|options| &mut options.render_scale, percent(10, 100, 5)),
        help: "Below 100, the view is drawn with larger pixels.",
    },
    Setting {
        name: "frame-cap",
        field: Field::Rate(|options| &mut options.frame_cap),
        help: "Frames a second, if not the display's own rate. Play runs at one speed.",
    },
];

const SOUND: &[Setting] = &[
    Setting {
        name: "effects-volume",
        field: Field::Number(|options| &mut options.effects_volume, percent(0, 100, 5)),
        help: "Guns, doors and voices.",
    },
    Setting {
        name: "music-volume",
        field: Field::Number(|options| &mut options.music_volume, percent(0, 100, 5)),
        help: "The songs.",
    },
    Setting {
        name: "recordings",
        field: Field::Switch(|options| &mut options.recordings),
        help: "Plays the digitised form of an effect, where there is one.",
    },
    Setting {
        name: "synthesiser",
        field: Field::Choice(|options| &mut options.synthesiser),
        help: "What plays the other effects: an AdLib card or the PC speaker.",
    },
];

const CONTROLS: &[Setting] = &[
    Setting {
        name: "always-run",
        field: Field::Switch(|options| &mut options.always_run),
        help: "Runs unless the run control is held.",
    },
    Setting {
        name: "mouse-speed",
        field: Field::Number(
            |options| &mut options.mouse_speed,
            Scale { least: 1, most: 100, step: 1, unit: "" },
        ),
        help: "Degrees turned for every 200 counts of the mouse.",
    },
    Setting {
        name: "mouse-walks",
        field: Field::Switch(|options| &mut options.mouse_walks),
        help: "Pushing the mouse walks forward, as in the DOS game.",
    },
    Setting {
        name: "stick-speed",
        field: Field::Number(|options| &mut options.stick_speed, percent(20, 200, 10)),
        help: "How fast a stick turns.",
    },
    Setting {
        name: "dead-zone",
        field: Field::Number(|options| &mut options.dead_zone, percent(0, 60, 2)),
        help: "How far a stick may stray before it counts. Raise it if you drift.",
    },
];

const GAME: &[Setting] = &[
    Setting {
        name: "rules",
        field: Field::Choice(|options| &mut options.rules),
        help: "For new games. DOS is exact; modern mends what goes wrong at high speed.",
    },
    Setting {
        name: "statistics",
        field: Field::Switch(|options| &mut options.statistics),
        help: "Shows the floor's kills, secrets, treasure and time during play.",
    },
    Setting {
        name: "secret-hints",
        field: Field::Switch(|options| &mut options.secret_hints),
        help: "Marks secret walls on the map, and tells you when one is near.",
    },
    Setting {
        name: "map-turns",
        field: Field::Switch(|options| &mut options.map_turns),
        help: "The map over the view turns as you do, instead of keeping north up.",
    },
    Setting {
        name: "autosave",
        field: Field::Switch(|options| &mut options.autosave),
        help: "Saves on entering a floor, and keeps one such save for each floor.",
    },
    Setting {
        name: "debug-keys",
        field: Field::Switch(|options| &mut options.debug_keys),
        help: "Cheats on Tab and a letter. Tab+X lists them.",
    },
];
