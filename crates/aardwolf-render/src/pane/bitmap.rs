//! A baked bitmap.

use std::ops::Range;

use super::{bake::overlap, runs::Runs};

/// Finished pixels, each at the place in the frame where it belongs. A pixel of 0 is a hole.
pub(super) struct Bitmap {
    top: usize,
    rows: Vec<Row>,
    pub pixels: Runs,
    /// Whether a hole lies between two pixels of some row.
    pub has_holes: bool,
}

/// A row without its transparent ends. Enlarged art repeats rows, and those share their pixels.
struct Row {
    columns: Range<usize>,
    start: usize,
}

impl Bitmap {
    /// Has `paint` fill in these `columns` of each of these `rows`, which start as holes.
    pub fn from_rows(
        rows: Range<usize>,
        columns: Range<usize>,
        mut paint: impl FnMut(usize, &mut [u32]),
    ) -> Self {
        let (mut pixels, mut has_holes) = (Runs::default(), false);
        let (mut line, mut last) = (vec![0; columns.end], Vec::new());
        let row = |y| {
            line[columns.clone()].fill(0);
            paint(y, &mut line);
            let drawn = &line[columns.clone()];
            let first = drawn.iter().position(|&pixel| pixel != 0).unwrap_or(0);
            let end = drawn.iter().rposition(|&pixel| pixel != 0).map_or(first, |last| last + 1);
            let drawn = &drawn[first..end];
            if drawn != last {
                has_holes |= drawn.contains(&0);
                pixels.push(drawn);
                drawn.clone_into(&mut last);
            }
            Row {
                columns: columns.start + first..columns.start + end,
                start: pixels.len() - drawn.len(),
            }
        };
        let (top, rows) = (rows.start, rows.map(row).collect());
        Self { top, rows, pixels: pixels.finish(), has_holes }
    }

    /// Its mirror image in a frame of this `width`.
    pub fn flipped(&self, width: usize) -> Self {
        let row = |Row { columns, start }: &Row| Row {
            columns: width - columns.end..width - columns.start,
            start: self.pixels.len() - start - columns.len(),
        };
        Self { rows: self.rows.iter().map(row).collect(), pixels: self.pixels.reversed(), ..*self }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.pixels.bytes() + size_of_val(&self.rows[..])
    }

    /// The rows of the frame that it covers.
    pub fn rows(&self) -> Range<usize> {
        self.top..self.top + self.rows.len()
    }

    /// What it has of row `y` within `clip`: the columns, and where they start in its pixels.
    #[inline(always)]
    pub fn span(&self, y: usize, clip: &Range<usize>) -> Option<(Range<usize>, usize)> {
        let Row { columns, start } = self.rows.get(y.wrapping_sub(self.top))?;
        let shown = overlap(columns, clip);
        (!shown.is_empty()).then(|| (shown.clone(), start + shown.start - columns.start))
    }
}
