//! What controls can be bound to.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// Something that a control does. Its name in the settings is in lower case, with hyphens.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// Walks or steps forward.
    Forward,
    /// Walks or steps back.
    Back,
    /// Side-steps to the left.
    StepLeft,
    /// Side-steps to the right.
    StepRight,
    /// Turns to the left.
    TurnLeft,
    /// Turns to the right.
    TurnRight,
    /// Attacks.
    Fire,
    /// Opens, pushes or takes what is ahead.
    Use,
    /// Runs while held; walks if the player always runs.
    Run,
    /// Makes turning side-step while held.
    Strafe,
    /// Draws the knife.
    Knife,
    /// Draws the pistol.
    Pistol,
    /// Draws the machine gun.
    MachineGun,
    /// Draws the chain gun.
    ChainGun,
    /// Draws the next weapon; in the dungeon, chooses the next item.
    NextWeapon,
    /// Draws the previous weapon; in the dungeon, chooses the previous item.
    PreviousWeapon,
    /// Throws the chosen item, in the dungeon.
    Throw,
    /// Uses the chosen item, in the dungeon.
    Apply,
    /// Puts the chosen item down, in the dungeon.
    Drop,
    /// Turns to the left in the dungeon, whatever else its control does.
    DungeonLeft,
    /// Turns to the right in the dungeon, whatever else its control does.
    DungeonRight,
    /// Runs time backward while held.
    Rewind,
    /// Shows the map over the view, then alone, then not at all.
    Map,
    /// Enlarges the map.
    ZoomIn,
    /// Shrinks the map.
    ZoomOut,
    /// Switches always running on or off.
    AlwaysRun,
    /// Shows or hides the floor's kills, secrets, treasure and time.
    Statistics,
    /// Saves without a question.
    QuickSave,
    /// Loads the quick save.
    QuickLoad,
    /// Opens the page of saving.
    Save,
    /// Opens the page of loading.
    Load,
    /// Opens the sound settings.
    SoundSettings,
    /// Opens the display settings.
    DisplaySettings,
    /// Opens the control settings.
    ControlSettings,
    /// Asks whether to end the game.
    EndGame,
    /// Opens the help article.
    Help,
    /// Stops and starts time.
    Pause,
    /// Opens the main menu, as Escape always does.
    Menu,
    /// Saves the next frame as a picture.
    Screenshot,
    /// Switches between a window and the full screen.
    FullScreen,
    /// Asks whether to quit.
    Quit,
}

impl Action {
    /// Its name in the settings, such as `step-left`.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Its name in a menu, such as `Step left`.
    pub(crate) fn label(self) -> String {
        crate::wording::label(self.name())
    }

    /// Whether it may share a control with the actions of the ray-cast game.
    pub(crate) fn is_for_dungeon(self) -> bool {
        matches!(
            self,
            Self::Throw | Self::Apply | Self::Drop | Self::DungeonLeft | Self::DungeonRight
        )
    }
}
