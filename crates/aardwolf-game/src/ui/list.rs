//! A cursor in a scrolling list of rows.

use aardwolf_render::Draw;

use super::{Bounds, Canvas, Theme};
use crate::input::Command;

/// Which row is chosen, and which rows show.
#[derive(Clone, Debug)]
pub(crate) struct List {
    pub cursor: usize,
    top: usize,
    /// The place of the rows that show.
    window: Bounds,
    pitch: i32,
    /// For each row, whether the cursor may rest there.
    enabled: Vec<bool>,
}

impl List {
    /// The cursor starts on the first enabled row from `cursor` on.
    pub fn new(window: Bounds, pitch: i32, enabled: Vec<bool>, cursor: usize) -> Self {
        let mut list = Self { cursor: 0, top: 0, window, pitch, enabled };
        let cursor = cursor.min(list.enabled.len().saturating_sub(1));
        list.go_to((cursor..list.enabled.len()).chain(0..cursor));
        list
    }

    /// The same list with other rows, scrolled as little as possible.
    pub fn refilled(&self, enabled: Vec<bool>) -> Self {
        let mut list = Self::new(self.window, self.pitch, enabled, self.cursor);
        list.top = self.top.min(list.enabled.len().saturating_sub(list.room()));
        list.go_to([list.cursor].into_iter());
        list
    }

    fn room(&self) -> usize {
        (self.window.height / self.pitch).max(1) as usize
    }

    /// The rows that show, each with its `y`.
    pub fn showing(&self) -> impl Iterator<Item = (usize, i32)> {
        let rows = (self.top..self.enabled.len()).take(self.room());
        rows.zip((self.window.y..).step_by(self.pitch as usize))
    }

    /// The enabled row under the pointer.
    pub fn row_at(&self, x: i32, y: i32) -> Option<usize> {
        let row = self.showing().find(|&(_, top)| (top..top + self.pitch).contains(&y))?.0;
        (self.window.contains(x, y) && !self.is_on_bar(x, y) && self.enabled[row]).then_some(row)
    }

    fn is_on_bar(&self, x: i32, y: i32) -> bool {
        let bar = Bounds { x: self.window.right() - 3, width: 0, ..self.window };
        self.enabled.len() > self.room() && bar.grown(6).contains(x, y)
    }

    /// Moves to the first enabled one of `rows`.
    pub fn go_to(&mut self, mut rows: impl Iterator<Item = usize>) {
        if let Some(row) = rows.find(|&row| self.enabled.get(row) == Some(&true)) {
            self.cursor = row;
            self.top = self.top.clamp((row + 1).saturating_sub(self.room()), row);
        }
    }

    /// Every row after the cursor, going round to the cursor itself.
    pub fn onward(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        (self.cursor + 1..self.enabled.len()).chain(0..=self.cursor)
    }

    /// Follows a command that moves the cursor, and tells whether it did move.
    pub fn follow(&mut self, command: Command) -> bool {
        let (before, count) = (self.cursor, self.enabled.len());
        match command {
            Command::Down => self.go_to(self.onward()),
            Command::Up => self.go_to(self.onward().rev().skip(1)),
            Command::Scroll(1) => self.go_to(before + 1..count),
            Command::Scroll(_) => self.go_to((0..before).rev()),
            Command::PageDown => self.go_to((before..=before + self.room()).rev()),
            Command::PageUp => self.go_to(before.saturating_sub(self.room())..before),
            Command::Home => self.go_to(0..count),
            Command::End => self.go_to((0..count).rev()),
            Command::Click(x, y) | Command::Drag(x, y) if self.is_on_bar(x, y) => {
                let row = (y - self.window.y).max(0) as usize * count / self.window.height as usize;
                self.go_to((0..=row).rev());
            }
            Command::Point(x, y) | Command::Click(x, y) => {
                self.go_to(self.row_at(x, y).into_iter())
            }
            _ => {}
        }
        self.cursor != before
    }

    /// Shows how much lies above and below, if not all rows fit.
    pub fn scroll_bar(&self, canvas: &mut Canvas, theme: &Theme) {
        let (count, Bounds { y, height, .. }) = (self.enabled.len(), self.window);
        if count > self.room() {
            let (x, share) =
                (self.window.right() - 4, |rows| (rows * height as usize / count) as i32);
            canvas.fill(x, y, 2, height, theme.scheme.disabled);
            canvas.fill(x, y + share(self.top), 2, share(self.room()) + 1, theme.scheme.normal[1]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_skips_disabled_rows_goes_round_and_stays_in_sight() {
        let mut list = List::new(Bounds::new(0, 0, 90, 20), 10, vec![false, true, false, true], 0);
        let moves = [Command::Down, Command::Down, Command::Up, Command::Scroll(1)];
        let seen = moves.map(|command| (list.follow(command), list.cursor, list.top));
        assert_eq!(seen, [(true, 3, 2), (true, 1, 1), (true, 3, 2), (false, 3, 2)]);
        assert_eq!([list.row_at(1, 5), list.row_at(1, 15)], [None, Some(3)]);
        assert!(list.follow(Command::Click(88, 6)) && list.cursor == 1, "by the scroll bar");
    }
}
