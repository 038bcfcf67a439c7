//! What goes on under the pages: a game, a demo or a dungeon.

mod explore;
mod film;
mod play;
mod stage;
mod watch;

use std::sync::Arc;

use aardwolf_data::{Game, LevelId, LoadError, SongId};
use aardwolf_render::Frame;
use aardwolf_sim::Run;
pub(crate) use explore::Explore;
pub use film::Film;
pub(crate) use play::{Play, Recorder, autosave};
pub(crate) use stage::thumbnail;
pub(crate) use watch::Watch;

use crate::{
    Action, Activity, InputEvent, TextView,
    context::{Context, Running},
    input::{Command, Control},
    order::Order,
    pages::Page,
    stored::Save,
};

/// A fresh press, and all that it could mean.
#[derive(Debug, Default)]
pub(crate) struct Press {
    pub control: Option<Control>,
    pub command: Option<Command>,
    /// Those that a session leaves here are offered to the game as a whole.
    pub actions: Vec<Action>,
}

/// Something that is played or watched. It gets input and tics only while no page is open.
pub(crate) trait Session {
    fn press(&mut self, press: &mut Press, context: &mut Context) -> Option<Order>;

    /// Takes in motion and the like, which is no press, and tells whether that changed the picture.
    fn event(&mut self, event: InputEvent, context: &mut Context) -> bool;

    /// Called when a page opens over it.
    fn interrupt(&mut self) {}

    fn tic(&mut self, context: &mut Context) -> Option<Order>;

    /// In how many tics it next changes by itself; 0 if it changes between tics too.
    fn rest(&self) -> Option<u32>;

    /// Whether its picture has changed, if it keeps track of that itself.
    fn needs_redraw(&self) -> Option<bool> {
        None
    }

    /// Draws every pixel, `fraction` of the way to the next tic.
    fn draw(&mut self, frame: &mut Frame, fraction: f32, context: &Context);

    fn text(&self, context: &Context) -> TextView;

    fn song(&self, context: &Context) -> Option<(Arc<Game>, SongId)>;

    fn stops_music(&self) -> bool {
        false
    }

    fn activity(&self) -> Activity;

    fn running(&self) -> Running;

    fn run(&self) -> Option<&Run> {
        None
    }

    /// A save named for where the player is, if it is of a kind that can be saved.
    fn save(&mut self, _context: &Context) -> Option<Save> {
        None
    }

    /// Cheats its way to another level.
    fn warp(&mut self, _level: LevelId) {}

    /// Goes on with the context's game, which has been edited: in no more than its art and sound,
    /// if it `is_same_play`.
    fn reload(&mut self, is_same_play: bool, context: &mut Context) -> Result<(), LoadError>;

    /// The pages that follow it, in order.
    fn finish(self: Box<Self>, _context: &mut Context) -> Vec<Box<dyn Page>> {
        Vec::new()
    }
}
