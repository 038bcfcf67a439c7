//! The terminal's screen as a grid of coloured characters.

use unicode_width::UnicodeWidthChar;

pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Two pixels, one above the other.
    Pixels {
        upper: Rgb,
        lower: Rgb,
    },
    Letter {
        letter: char,
        ink: Rgb,
        paper: Rgb,
    },
    /// The right half of a wide letter.
    Covered,
}

pub struct Grid {
    columns: usize,
    cells: Vec<Cell>,
}

impl Grid {
    /// A black grid. It must have a column.
    pub fn new(columns: usize, rows: usize) -> Self {
        Self { columns, cells: vec![Cell::Pixels { upper: [0; 3], lower: [0; 3] }; columns * rows] }
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells of a row, or none below the last.
    pub fn row_mut(&mut self, row: usize) -> &mut [Cell] {
        self.cells.chunks_mut(self.columns).nth(row).unwrap_or_default()
    }

    /// Prints as much of `text` as fits, and gives the column after it.
    pub fn print(&mut self, mut column: usize, row: usize, text: &str, colours: [Rgb; 2]) -> usize {
        let [ink, paper] = colours;
        let cells = self.row_mut(row);
        for letter in text.chars() {
            // Names come from files, and must not be able to command the terminal.
            let letter = if letter.is_control() { ' ' } else { letter };
            let width = letter.width().unwrap_or(1);
            match cells.get_mut(column..column + width) {
                Some([first, rest @ ..]) => {
                    *first = Cell::Letter { letter, ink, paper };
                    rest.fill(Cell::Covered);
                }
                Some([]) => {}
                None => break,
            }
            column += width;
        }
        column
    }

    /// The letters of each row, with a dot for a cell of the picture.
    #[cfg(test)]
    pub fn lines(&self) -> Vec<String> {
        let letter = |cell: &Cell| match *cell {
            Cell::Pixels { .. } => Some('.'),
            Cell::Letter { letter, .. } => Some(letter),
            Cell::Covered => None,
        };
        self.cells.chunks(self.columns).map(|row| row.iter().filter_map(letter).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_clipped_measured_and_disarmed() {
        let mut grid = Grid::new(8, 2);
        assert_eq!(grid.print(1, 0, "狼\x1b[2J and more", [[0; 3]; 2]), 8);
        grid.print(7, 1, "狼", [[0; 3]; 2]);
        grid.print(0, 2, "below", [[0; 3]; 2]);
        assert_eq!(grid.lines(), [".狼 [2J ", "........"]);
    }
}
