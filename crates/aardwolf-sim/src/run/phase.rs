//! The stages that a game goes through.

use serde::{Deserialize, Serialize};

use crate::{Ending, Outcome, Tally, Tics};

/// What is going on in a [`Run`](crate::Run), for a display to show.
///
/// Those that wait end after their [`length`](Self::length), or at once on
/// [`Input::proceed`](crate::Input::proceed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The world moves. That includes the hero's run and the replay of a boss's death.
    Playing,
    /// Waits on the fallen boss.
    ReplayPause,
    /// Waits while the view dissolves, for [`DISSOLVE`](Self::DISSOLVE), and a caption announces
    /// the replay. Play follows.
    ReplayCaption,
    /// The view turns toward the killer.
    Dying,
    /// Waits while the view dissolves to red, for [`DISSOLVE`](Self::DISSOLVE), and a little
    /// longer. Then the floor starts again, or the game is over.
    Dead,
    /// Waits for a moment on the floor's last view.
    Leaving(Outcome),
    /// Waits, without limit, while the figures are counted up. Going on adds the bonus to the score.
    Tally(Tally),
    /// Waits, without limit, on the final figures. The next floor follows, or victory.
    Tallied(Tally),
    /// The game is won. Nothing follows.
    Won(Ending),
    /// The last life is lost. Nothing follows.
    GameOver,
}

impl Phase {
    /// How long the view takes to dissolve to one colour.
    pub const DISSOLVE: Tics = Tics(144);

    /// How long the phase waits if no key is pressed. It is the greatest value if there is no limit.
    pub fn length(self) -> Tics {
        match self {
            Self::ReplayPause | Self::Leaving(Outcome::Victory) => Tics(100),
            Self::ReplayCaption => Self::DISSOLVE + Tics(300),
            Self::Dead => Self::DISSOLVE + Tics(100),
            // As long as the elevator's sound.
            Self::Leaving(Outcome::Exit | Outcome::SecretExit) => Tics(25),
            Self::Leaving(Outcome::SpearTaken) => Tics(150),
            Self::Leaving(_) => Tics(0),
            _ => Tics(u32::MAX),
        }
    }

    /// Whether the game has ended.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Won(_) | Self::GameOver)
    }
}
