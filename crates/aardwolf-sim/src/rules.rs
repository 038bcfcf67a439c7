//! The few choices that change how play goes.

use serde::{Deserialize, Serialize};

use crate::{Tics, ViewSize};

/// Which behaviour the simulation has where there is a choice.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Preset {
    /// The original in every detail.
    Dos,
    /// The original, but for what misbehaves at 70 steps a second or surprises today's players.
    #[default]
    Modern,
}

/// All that decides how play goes, other than the game and the input. Demos and saves store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Preset, ViewSize, u8)", into = "(Preset, ViewSize, u8)")]
pub struct Rules {
    preset: Preset,
    view: ViewSize,
    tics: u8,
}

impl Rules {
    /// The longest step. The original lets any further time go.
    pub const MOST_TICS: u8 = 10;
    /// The rules under which a stock DOS demo stays in sync.
    pub const DOS_DEMO: Self = Self::dos(19, 4);

    /// The original at a view size (4 to 20) and a number of tics a step (1 to 10). Each is clamped.
    pub const fn dos(view: u8, tics: u8) -> Self {
        let tics = match tics {
            0 => 1,
            1..=Self::MOST_TICS => tics,
            _ => Self::MOST_TICS,
        };
        Self { preset: Preset::Dos, view: ViewSize::new(view), tics }
    }

    /// The rules for live play, at one tic a step.
    pub const fn modern() -> Self {
        Self { preset: Preset::Modern, ..Self::dos(19, 1) }
    }

    /// Which behaviour the simulation has where there is a choice.
    pub const fn preset(self) -> Preset {
        self.preset
    }

    /// The view by which the player aims and enemies wake.
    pub const fn view(self) -> ViewSize {
        self.view
    }

    /// How long one step lasts.
    pub const fn tics(self) -> Tics {
        Tics(self.tics as u32)
    }

    const fn is_modern(self) -> bool {
        matches!(self.preset, Preset::Modern)
    }

    /// The original cannot turn while side-stepping, nor by much more than six degrees a tic.
    pub(crate) const fn turning_is_free(self) -> bool {
        self.is_modern()
    }

    /// The original takes only items that lie just ahead and in view.
    pub(crate) const fn items_are_taken_by_touch(self) -> bool {
        self.is_modern()
    }

    /// At one tic a step the original's pushwalls go three tiles, which seals some secrets.
    pub(crate) const fn pushwalls_stop_after_two_tiles(self) -> bool {
        self.is_modern()
    }

    /// At one tic a step the original's flames crawl, and on the easiest difficulty its ghosts
    /// do no harm.
    pub(crate) const fn flames_and_ghosts_keep_demo_pace(self) -> bool {
        self.is_modern()
    }

    /// The original waits for a boss's last words only if recorded sound is on.
    pub(crate) const fn bosses_finish_speaking(self) -> bool {
        self.is_modern()
    }

    /// In the original, the face's glances and the choice of a cry use up the numbers of play.
    pub(crate) const fn cosmetics_have_their_own_dice(self) -> bool {
        self.is_modern()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::modern()
    }
}

impl From<(Preset, ViewSize, u8)> for Rules {
    fn from((preset, view, tics): (Preset, ViewSize, u8)) -> Self {
        match preset {
            Preset::Dos => Self::dos(view.into(), tics),
            Preset::Modern => Self::modern(),
        }
    }
}

impl From<Rules> for (Preset, ViewSize, u8) {
    fn from(rules: Rules) -> Self {
        (rules.preset, rules.view, rules.tics)
    }
}
