//! The fewest bytes that bring the terminal up to date.

use std::fmt::Write;

use super::cells::{Cell, Grid, Rgb};

/// Colours this close in every part pass for each other, which saves many a change of colour.
const TOLERANCE: u8 = 4;
/// Terminals that know these show a frame whole or not at all.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

/// Knows what the terminal shows.
#[derive(Default)]
pub struct Painter {
    shown: Vec<Option<Cell>>,
    ink: Option<Rgb>,
    paper: Option<Rgb>,
    output: String,
}

impl Painter {
    /// What to send so that the terminal shows `grid`, whose size must never change.
    pub fn changes(&mut self, grid: &Grid) -> &str {
        self.shown.resize(grid.cells().len(), None);
        self.output.replace_range(.., BEGIN_FRAME);
        let mut cursor = None;
        for (index, &cell) in grid.cells().iter().enumerate() {
            if self.shown[index].is_some_and(|shown| looks_like(shown, cell)) {
                continue;
            }
            let (row, column) = (index / grid.columns(), index % grid.columns());
            if cell != Cell::Covered {
                _ = match cursor {
                    Some(at) if at == (row, column) => Ok(()),
                    Some((at_row, at)) if at_row == row => {
                        write!(self.output, "\x1b[{}C", column - at)
                    }
                    _ => write!(self.output, "\x1b[{};{}H", row + 1, column + 1),
                };
                // Terminals disagree on the widths of some letters, so those lose the place.
                let is_sure = !matches!(cell, Cell::Letter { letter, .. } if !letter.is_ascii());
                cursor = is_sure.then_some((row, column + 1));
            }
            self.shown[index] = Some(self.paint(cell));
        }
        if self.output == BEGIN_FRAME {
            return "";
        }
        self.output.push_str(END_FRAME);
        &self.output
    }

    /// Sends a cell, and gives what it then truly shows.
    fn paint(&mut self, cell: Cell) -> Cell {
        let has = |pen: Option<Rgb>, colour| u8::from(pen.is_some_and(|pen| is_near(pen, colour)));
        match cell {
            Cell::Covered => cell,
            Cell::Letter { letter, ink, paper } => {
                let (ink, paper) = self.put(letter, Some(ink), paper);
                Cell::Letter { letter, ink, paper }
            }
            Cell::Pixels { upper, lower } if upper == lower => {
                let (_, both) = self.put(' ', None, upper);
                Cell::Pixels { upper: both, lower: both }
            }
            Cell::Pixels { upper, lower } => {
                let upright = has(self.ink, upper) + has(self.paper, lower);
                if upright >= has(self.ink, lower) + has(self.paper, upper) {
                    let (upper, lower) = self.put('▀', Some(upper), lower);
                    Cell::Pixels { upper, lower }
                } else {
                    let (lower, upper) = self.put('▄', Some(lower), upper);
                    Cell::Pixels { upper, lower }
                }
            }
        }
    }

    /// Sends a letter, and gives the ink and paper that it got.
    fn put(&mut self, letter: char, ink: Option<Rgb>, paper: Rgb) -> (Rgb, Rgb) {
        let start = self.output.len();
        for (code, pen, wanted) in [(38, &mut self.ink, ink), (48, &mut self.paper, Some(paper))] {
            let Some(wanted @ [red, green, blue]) = wanted else { continue };
            if !pen.is_some_and(|pen| is_near(pen, wanted)) {
                let lead = if self.output.len() == start { "\x1b[" } else { ";" };
                _ = write!(self.output, "{lead}{code};2;{red};{green};{blue}");
                *pen = Some(wanted);
            }
        }
        if self.output.len() > start {
            self.output.push('m');
        }
        self.output.push(letter);
        (self.ink.unwrap_or_default(), self.paper.unwrap_or_default())
    }
}

fn is_near(one: Rgb, other: Rgb) -> bool {
    one.into_iter().zip(other).all(|(one, other)| one.abs_diff(other) <= TOLERANCE)
}

fn looks_like(shown: Cell, wanted: Cell) -> bool {
    let parts = |cell| match cell {
        Cell::Pixels { upper, lower } => (Some('▀'), upper, lower),
        Cell::Letter { letter, ink, paper } => (Some(letter), ink, paper),
        Cell::Covered => (None, [0; 3], [0; 3]),
    };
    let (shown, wanted) = (parts(shown), parts(wanted));
    shown.0 == wanted.0 && is_near(shown.1, wanted.1) && is_near(shown.2, wanted.2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body(frame: &str) -> &str {
        frame.trim_prefix(BEGIN_FRAME).trim_suffix(END_FRAME)
    }

    #[test]
    fn only_changed_cells_and_colours_are_sent() {
        let (mut painter, mut grid) = (Painter::default(), Grid::new(4, 2));
        assert_eq!(body(painter.changes(&grid)), "\x1b[1;1H\x1b[48;2;0;0;0m    \x1b[2;1H    ");
        assert_eq!(painter.changes(&grid), "");
        grid.row_mut(1)[1] = Cell::Pixels { upper: [90, 0, 0], lower: [0; 3] };
        grid.row_mut(1)[3] = Cell::Pixels { upper: [0; 3], lower: [90, 0, 0] };
        assert_eq!(body(painter.changes(&grid)), "\x1b[2;2H\x1b[38;2;90;0;0m▀\x1b[1C▄");
    }

    #[test]
    fn a_slow_fade_never_strays_past_the_tolerance() {
        let (mut painter, mut grid) = (Painter::default(), Grid::new(1, 1));
        let sent = (0..=20).filter(|&level| {
            grid.row_mut(0)[0] = Cell::Pixels { upper: [level; 3], lower: [level; 3] };
            !painter.changes(&grid).is_empty()
        });
        assert_eq!(sent.collect::<Vec<_>>(), [0, 5, 10, 15, 20]);
    }
}
