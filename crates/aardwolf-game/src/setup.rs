//! How the game starts.

use aardwolf_data::{Difficulty, LevelId};
use aardwolf_render::PixelOrder;
use aardwolf_sim::Rules;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{LoadedDungeon, LoadedGame};

/// All that an [`App`](crate::App) is told at its start.
#[derive(Debug)]
pub struct Setup {
    /// The game to start with.
    pub game: LoadedGame,
    /// The names of other games that the front end can load. If there are any, the picker lists
    /// them beside the free game.
    pub offers: Vec<String>,
    /// The first screen.
    pub start: Start,
    /// Choices for this run alone.
    pub overrides: Overrides,
    /// The name of a file to record play in. One that ends in `.dem` gets a DOS demo.
    pub record: Option<String>,
    /// How the frames' pixels are laid out.
    pub pixel_order: PixelOrder,
    /// How many threads may draw the view.
    pub threads: usize,
    /// Whether the front end prints [`App::text_view`](crate::App::text_view), so that frames
    /// need hold no lettering.
    pub prints_text: bool,
    /// Whether there is anything to quit to. A web page has nothing.
    pub can_quit: bool,
}

impl Setup {
    /// A start at the title of `game`, in a desktop window.
    pub fn new(game: LoadedGame) -> Self {
        Self {
            game,
            offers: Vec::new(),
            start: Start::Title,
            overrides: Overrides::default(),
            record: None,
            pixel_order: PixelOrder::Argb,
            threads: 1,
            prints_text: false,
            can_quit: true,
        }
    }
}

/// The first screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// The list of games.
    Picker,
    /// The title loop.
    Title,
    /// A new game.
    Level {
        /// Its first floor.
        level: LevelId,
        /// Its difficulty.
        difficulty: Difficulty,
    },
    /// The demo player.
    Demo {
        /// What messages call the demo.
        name: String,
        /// A recording of ours, or a DOS demo.
        bytes: Vec<u8>,
        /// The rules of a DOS demo, which does not store them. A stock one needs [`Rules::DOS_DEMO`].
        rules: Rules,
        /// The difficulty of a DOS demo. A stock one needs [`Difficulty::Hard`].
        difficulty: Difficulty,
    },
    /// A dungeon, or else the built-in one.
    Dungeon(Option<Box<LoadedDungeon>>),
}

/// Settings that hold for one run, and are not written to the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// How the world is drawn.
    pub look: Option<LookChoice>,
    /// The rules of new games.
    pub rules: Option<RulesChoice>,
}

/// How the player wants the world drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum LookChoice {
    /// Rich for a game that was made for it, and otherwise modern.
    Auto,
    /// The DOS game's own 320×200 picture.
    Classic,
    /// Any size and shape, with smooth motion.
    Modern,
    /// Modern, with textured floors and ceilings and distance shading.
    Rich,
}

/// Which rules new games are played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum RulesChoice {
    /// The DOS game's, without what misbehaves at 70 frames a second.
    Modern,
    /// The DOS game's exactly.
    Dos,
}

impl RulesChoice {
    /// The rules of live play, which has one tic to a step.
    pub(crate) fn rules(self) -> Rules {
        match self {
            Self::Modern => Rules::modern(),
            Self::Dos => Rules::dos(Rules::DOS_DEMO.view().size(), 1),
        }
    }
}
