//! What is to be drawn, and how.

use aardwolf_data::Game;
use aardwolf_sim::World;
use serde::{Deserialize, Serialize};

use crate::{Labels, Tween};

/// A way of drawing the world.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Look {
    /// The original's 320×200 screen, which [`ClassicScreen`](crate::ClassicScreen) draws. A
    /// [`Renderer`](crate::Renderer) takes it for `Modern`.
    Classic,
    /// The original's art at any size, without its drawing quirks.
    #[default]
    Modern,
    /// `Modern` with textured floors and ceilings, darkening with distance.
    Rich,
}

impl Look {
    /// The look that `game` was made for.
    pub fn preferred_by(game: &Game) -> Self {
        if game.prefers_rich_look { Self::Rich } else { Self::Modern }
    }
}

/// A world and how to show it.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// Whose art to use.
    pub game: &'a Game,
    /// What to draw.
    pub world: &'a World,
    /// `Modern` or `Rich`.
    pub look: Look,
    /// Degrees across the middle 4:3 of the screen. A wider screen sees more.
    pub field_of_view: f32,
    /// The rows of the whole screen, if the frame is only its upper part. The scale then stays the
    /// same with a status bar as without one.
    pub screen_height: Option<usize>,
    /// What is written over the view.
    pub labels: Labels,
    /// Draws a moment between the last two steps instead of the last one.
    pub tween: Option<Tween<'a>>,
    /// Degrees to the right that are added to the player's heading after tweening, so that a mouse
    /// need not wait for the next step.
    pub turn_ahead: f32,
}

impl<'a> Scene<'a> {
    /// The original's field of view, in degrees.
    pub const FIELD_OF_VIEW: f32 = 72.4;

    /// `world` as it stands, in the look that `game` was made for.
    pub fn new(game: &'a Game, world: &'a World) -> Self {
        Self {
            game,
            world,
            look: Look::preferred_by(game),
            field_of_view: Self::FIELD_OF_VIEW,
            screen_height: None,
            labels: Labels::default(),
            tween: None,
            turn_ahead: 0.0,
        }
    }
}
