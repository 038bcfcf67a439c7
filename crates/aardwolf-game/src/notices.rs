//! Passing messages and errors, shown over whatever else is on the screen.

use crate::{
    clock::TICS_PER_SECOND,
    ui::{Align, Bounds, Canvas, Theme, colour},
};

const MOST: usize = 3;
const MOST_ERROR_LINES: usize = 8;
const ERROR_FILL: u8 = 0x2C;

#[derive(Debug, Default)]
pub(crate) struct Notices {
    /// Oldest first, each with the tics that it has left.
    passing: Vec<(String, u32)>,
    /// Stays until it is dismissed.
    pub error: Option<String>,
}

impl Notices {
    pub fn post(&mut self, message: impl Into<String>) {
        let message = message.into();
        // Long enough to read, at about 25 letters a second.
        let tics = 2 * TICS_PER_SECOND + 3 * message.len().min(200) as u32;
        self.passing.retain(|(old, _)| *old != message);
        self.passing.push((message, tics));
        self.passing.drain(..self.passing.len().saturating_sub(MOST));
    }

    /// Shows an error. It takes the place of passing messages, which may tell of an earlier success.
    pub fn show_error(&mut self, error: String) {
        if self.error.as_ref() != Some(&error) {
            self.clear_passing();
        }
        self.error = Some(error);
    }

    pub fn clear_passing(&mut self) {
        self.passing.clear();
    }

    pub fn tic(&mut self) {
        self.passing.retain_mut(|(_, left)| {
            *left -= 1;
            *left > 0
        });
    }

    /// The tics until one goes away.
    pub fn rest(&self) -> Option<u32> {
        self.passing.iter().map(|&(_, left)| left).min()
    }

    pub fn is_empty(&self) -> bool {
        self.passing.is_empty() && self.error.is_none()
    }

    pub fn lines(&self) -> Vec<String> {
        self.error.iter().chain(self.passing.iter().map(|(text, _)| text)).cloned().collect()
    }

    /// Draws along the top of a canvas with a fine grid.
    pub fn paint(&self, canvas: &mut Canvas, theme: &Theme) {
        let (visible, pen) = (canvas.visible(), theme.small(colour::WHITE).shadowed());
        let mut y = 0;
        if let Some(error) = &self.error {
            let mut lines = pen.wrap(error, visible.width - 12);
            lines.truncate(MOST_ERROR_LINES);
            y = lines.len() as i32 * pen.height() + 8;
            canvas.cover(Bounds { height: y, ..visible }, ERROR_FILL);
            pen.write_all(canvas, 6, 4, &lines);
        }
        for line in self.passing.iter().flat_map(|(text, _)| pen.wrap(text, visible.width - 12)) {
            let width = pen.width(&line) + 8;
            canvas.shade(Bounds::new(visible.middle() - width / 2, y + 4, width, pen.height() + 2));
            pen.aligned(Align::Centre).write(canvas, visible.middle(), y + 5, &line);
            y += pen.height() + 2;
        }
    }
}
