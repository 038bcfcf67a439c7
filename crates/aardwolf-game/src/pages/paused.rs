//! Time stands still.

use aardwolf_data::Pic;

use super::{Beneath, Page};
use crate::{
    Key, TextPage,
    context::Context,
    input::{Command, Control},
    order::Order,
    pages::MenuId,
    ui::{Align, Canvas, colour},
};

/// The sign over a frozen game.
pub(crate) struct Paused;

impl Page for Paused {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Order> {
        let switching_windows = context.held.has_keys(&[Key::AltLeft, Key::Tab]);
        match command {
            Command::Back if context.held.is_down(Control::Key(Key::Escape)) => {
                Some(Order::BackAnd(Box::new(Order::Menu(MenuId::Main))))
            }
            _ => (command.is_press() && !switching_windows).then_some(Order::Back),
        }
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context) {
        if !context.theme.picture(canvas, 128, 64, Pic::Paused) {
            let pen = context.theme.large(colour::WHITE).shadowed().aligned(Align::Centre);
            pen.write(canvas, 160, 74, "Paused");
        }
    }

    fn text(&self, _: &Context) -> Option<TextPage> {
        Some(TextPage::plain("Paused", [], "Any key goes on"))
    }

    fn beneath(&self) -> Beneath {
        Beneath::Previous
    }

    fn stops_music(&self) -> bool {
        true
    }
}
