//! What pages and sessions ask the game as a whole to do.

use aardwolf_data::{Difficulty, LevelId};
use aardwolf_sim::Run;

use crate::{
    input::Device,
    pages::MenuId,
    stored::{SaveFile, Slot},
};

/// A change of scene.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Order {
    /// Closes the top page.
    Back,
    /// Closes the top page, and then gives another order.
    BackAnd(Box<Order>),
    /// Closes every page, which uncovers the game or the title loop.
    Resume,
    Menu(MenuId),
    Help,
    Scores,
    LoadPage,
    SavePage,
    Pause,
    /// Shows a message until a key is pressed.
    Tell(String),
    /// Asks a question, and gives the order if the answer is yes.
    Ask(String, Box<Order>),
    /// Leads through the episodes and the difficulties.
    ChooseNewGame,
    NewGame(LevelId, Difficulty),
    Dungeon,
    Warp(LevelId),
    /// Plays on from this point of a demo.
    TakeOver(Box<Run>),
    /// Changes to one of the games on offer, or to the free game.
    ChooseGame(Option<usize>),
    Save(Slot, String),
    Load(SaveFile),
    QuickLoad,
    Delete(String),
    ResetBindings(Device),
    AskToEndGame,
    /// Leaves the session for whatever follows it: its ending, the high scores or the title.
    EndGame,
    AskToQuit,
    Quit,
}

impl Order {
    pub fn after_asking(self, question: impl Into<String>) -> Self {
        Self::Ask(question.into(), Box::new(self))
    }
}
