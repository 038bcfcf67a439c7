//! The screens that lie over a game, or stand in its place. They form a stack.

mod article;
mod dialog;
mod menu;
mod paused;
mod saves;
mod scores;
mod slides;

use aardwolf_data::{Game, Palette};

pub(crate) use article::Article;
pub(crate) use dialog::Dialog;
pub(crate) use menu::{Menu, MenuId};
pub(crate) use paused::Paused;
pub(crate) use saves::SavesPage;
pub(crate) use scores::ScoresPage;
pub(crate) use slides::Slides;

use crate::{TextPage, context::Context, input::Command, order::Order, sound::Tune, ui::Canvas};

/// What shows around a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beneath {
    /// The page's own backdrop.
    Backdrop,
    /// Whatever was on the screen before.
    Previous,
    /// The game, past any menus, or the backdrop if there is none.
    Game,
}

/// How a page wants its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listening {
    Commands,
    /// The space bar is a letter.
    Typing,
    /// Every control comes as [`Command::Other`].
    AnyControl,
}

/// One screen. Only the top of the stack gets commands and tics.
pub(crate) trait Page {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Order>;

    /// Draws all but the backdrop.
    fn paint(&self, canvas: &mut Canvas, context: &Context);

    /// What `paint` shows, as text.
    fn text(&self, context: &Context) -> Option<TextPage>;

    /// Covers the whole frame. This is all that is drawn for a front end that prints text.
    fn backdrop(&self, canvas: &mut Canvas, context: &Context) {
        context.theme.menu_backdrop(canvas);
    }

    fn beneath(&self) -> Beneath {
        Beneath::Backdrop
    }

    fn palette(&self, game: &Game) -> Palette {
        game.palette()
    }

    fn tic(&mut self, _context: &mut Context) -> Option<Order> {
        None
    }

    /// In how many tics it next changes by itself.
    fn rest(&self) -> Option<u32> {
        None
    }

    /// Called when a page above has closed, or the world has otherwise changed.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Its own song, if it has one.
    fn tune(&self, _context: &Context) -> Option<Tune> {
        None
    }

    fn stops_music(&self) -> bool {
        false
    }

    fn listening(&self) -> Listening {
        Listening::Commands
    }

    fn boxed(self) -> Box<dyn Page>
    where
        Self: Sized + 'static,
    {
        Box::new(self)
    }
}
