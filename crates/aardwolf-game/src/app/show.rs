//! The screen, as pixels and as text.

use aardwolf_render::{Colours, Frame};

use super::App;
use crate::{
    Request, TextView,
    pages::Beneath,
    ui::{Canvas, Grid},
};

impl App {
    /// Whether the picture or its [text](Self::text_view) has changed since it was last drawn.
    pub fn needs_redraw(&self) -> bool {
        self.is_stale || self.session_needs_redraw() == Some(true)
    }

    pub(super) fn session_needs_redraw(&self) -> Option<bool> {
        self.session.as_ref().filter(|_| self.pages.is_empty())?.needs_redraw()
    }

    /// The lowest page that shows, and whether the session shows under it.
    fn showing(&self) -> (usize, bool) {
        let lowest = self.pages.iter().rposition(|page| page.beneath() != Beneath::Previous);
        let is_covered =
            lowest.is_some_and(|lowest| self.pages[lowest].beneath() == Beneath::Backdrop);
        (lowest.unwrap_or(0), self.session.is_some() && !is_covered)
    }

    /// Draws every pixel of `frame`, which may have any size. Its pixels are square.
    pub fn draw(&mut self, frame: &mut Frame) {
        self.is_stale = false;
        if frame.width() == 0 || frame.height() == 0 {
            return;
        }
        self.grid = Grid::fit(frame.rect());
        let ((lowest, session_shows), context) = (self.showing(), &self.context);
        if let Some(session) = &mut self.session
            && session_shows
        {
            session.draw(
                frame,
                if self.pages.is_empty() { self.clock.fraction() } else { 1.0 },
                context,
            );
        }
        for (depth, page) in self.pages.iter().enumerate().skip(lowest) {
            let colours = Colours::new(&page.palette(context.game()), context.pixel_order);
            let mut canvas = Canvas::new(frame, self.grid, &colours);
            if depth == lowest && !session_shows {
                page.backdrop(&mut canvas, context);
            }
            if !context.prints_text {
                page.paint(&mut canvas, context);
            }
        }
        if std::mem::take(&mut self.wants_screenshot) {
            let png = frame.to_png(context.pixel_order);
            self.context.requests.push(Request::Screenshot(png));
        }
        let context = &self.context;
        if !context.prints_text && !context.notices.is_empty() {
            let colours = Colours::new(&context.game().palette(), context.pixel_order);
            context
                .notices
                .paint(&mut Canvas::new(frame, self.grid.fine(), &colours), &context.theme);
        }
    }

    /// The words on the screen, for a front end that [prints them](crate::Setup::prints_text).
    pub fn text_view(&self) -> TextView {
        let session = self.session.as_ref().filter(|_| self.showing().1);
        let mut view = session.map_or_default(|session| session.text(&self.context));
        if let Some(page) = self.pages.last() {
            view.page = page.text(&self.context);
        }
        if self.attraction.is_some() {
            view.notices.push("Any key opens the menu".to_owned());
        }
        view.notices.extend(self.context.notices.lines());
        view
    }
}
