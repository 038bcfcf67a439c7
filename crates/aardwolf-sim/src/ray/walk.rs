//! The walk of one ray from grid line to grid line.

use std::hint::select_unpredictable;

use aardwolf_data::limits;

use super::{Cell, Hit, Ray, Scenery, Visited, scenery::Crossing};
use crate::{Grid, Point, TILE, TilePos, grid::Bordered};

/// Rounding moves a ray by a unit for each line that it crosses, and so by less than this in all.
pub(super) const ROUNDING: i32 = 2 * limits::MAP_SIDE as i32 + 8;
/// A ray that has come this many tiles is likely to be in the open, and tries to sprint.
const RUN_UP: u32 = 12;

/// A ray's next crossing of one family of grid lines.
///
/// The walk is mirrored so that it always goes east and south. Inverting the bits of a coordinate
/// mirrors its tile too.
#[derive(Clone, Copy)]
struct Next {
    /// The column or row that it enters.
    line: i32,
    /// Where along the line it falls.
    along: i32,
    /// How much `along` grows from line to line.
    slope: i32,
    /// All bits are set if `line` is mirrored.
    flip: i32,
}

impl Next {
    #[inline(always)]
    fn first(eye: Point, ray: Ray, axis: usize) -> Self {
        let (eye, flips, slope) =
            ([eye.x, eye.y], ray.senses.map(|sense| sense >> 1), ray.slopes[axis]);
        // The gap has 16 bits, so on a grid line it is 0 whichever way the ray goes.
        let gap = eye[axis].wrapping_mul(-ray.senses[axis]) & 0xFFFF;
        let drift = ((i64::from(gap) * i64::from(slope)) >> 16) as i32;
        let along = (eye[1 - axis] ^ flips[1 - axis]).wrapping_add(drift);
        Self { line: ((eye[axis] ^ flips[axis]) >> 16) + 1, along, slope, flip: flips[axis] }
    }

    #[inline(always)]
    fn advanced(self, lines: i32) -> Self {
        Self {
            line: self.line + lines,
            along: self.along.wrapping_add(self.slope.wrapping_mul(lines)),
            ..self
        }
    }
}

impl Scenery<'_> {
    /// Follows a ray from `eye` to its end, and adds the tiles that it passes to `visited`, which
    /// must have been [cleared](Visited::clear) for these walls.
    #[inline]
    pub fn cast(&self, eye: Point, ray: Ray, visited: &mut Visited) -> Hit {
        self.cast_past(0, eye, ray, visited)
    }

    /// Like [`Self::cast`], for a ray whose first so many `lines` along its longer axis are known
    /// to lead through open tiles that have been visited.
    #[inline]
    pub(super) fn cast_past(&self, lines: i32, eye: Point, ray: Ray, visited: &mut Visited) -> Hit {
        let is_straight = eye.x & 0xFFFF != 0 && eye.y & 0xFFFF != 0;
        let run_up = if is_straight { RUN_UP.saturating_sub(lines as u32) } else { u32::MAX };
        self.walk(eye, ray, visited, lines, run_up)
    }

    #[inline(always)]
    pub(super) fn walk(
        &self,
        eye: Point,
        ray: Ray,
        visited: &mut Visited,
        known_lines: i32,
        mut run_up: u32,
    ) -> Hit {
        let (mut column, mut row) = (Next::first(eye, ray, 0), Next::first(eye, ray, 1));
        let mut on_columns = true;
        if known_lines > 0
            && let Some(lines) = leap(known_lines, ray.long_axis(), [column, row])
        {
            (column, row) = (column.advanced(lines[0]), row.advanced(lines[1]));
            on_columns = ray.long_axis() == 0;
        }
        let cells = self.walls.cells();
        let marks = visited.marks(cells.len());
        let (mut slipped, mut passed) = (false, 0);
        let hit = loop {
            let column_is_next = column.along >> 16 < row.line;
            if column_is_next == (row.along >> 16 >= column.line) {
                on_columns = column_is_next;
            } else if ray.slips_at_corners {
                // Rounding has put the ray on both sides of a corner. The original asks only the
                // family that it crossed last, and so may skip the tile behind the corner.
                (on_columns, slipped) = (on_columns == column_is_next, true);
            } else {
                (on_columns, row.along) =
                    (column_is_next, (column.line << 16) - i32::from(!column_is_next));
            }
            let pick = |on_column, on_row| select_unpredictable(on_columns, on_column, on_row);
            let x = pick(column.line, row.along >> 16) ^ column.flip;
            let y = pick(column.along >> 16, row.line) ^ row.flip;
            let tile = TilePos::new(x, y);
            let index = self.walls.index(tile).unwrap_or(0);
            let cell = cells.get(index).copied().unwrap_or(Cell::OUTSIDE);
            if !cell.is_open() {
                let crossing = match on_columns {
                    true => Crossing { axis: 0, line: x, along: column.along ^ row.flip },
                    false => Crossing { axis: 1, line: y, along: row.along ^ column.flip },
                };
                if let Some(hit) = self.meet(eye, ray, tile, cell, &crossing, &mut passed) {
                    break hit;
                }
            }
            marks[index] = true;
            (column.line, column.along) =
                (column.line + pick(1, 0), column.along.wrapping_add(pick(column.slope, 0)));
            (row.line, row.along) =
                (row.line + pick(0, 1), row.along.wrapping_add(pick(0, row.slope)));

            run_up = run_up.saturating_sub(1);
            if run_up == 0 && on_columns == (ray.long_axis() == 0) && !slipped {
                let lines = sprint(self.walls, marks, index, ray.long_axis(), [column, row]);
                (column, row, run_up) = (column.advanced(lines[0]), row.advanced(lines[1]), 2);
            }
        };
        visited.reach(hit.tile);
        Hit { slipped, ..hit }
    }
}

/// Whether a ray that crosses a line so far `along` it is surely not at a corner.
#[inline(always)]
fn is_clear_of_corners(along: i32) -> bool {
    (ROUNDING..TILE - ROUNDING).contains(&(along & 0xFFFF))
}

/// How many columns and rows a ray crosses with these `lines` of its `long` axis, unless rounding
/// could decide that.
#[inline(always)]
fn leap(lines: i32, long: usize, next: [Next; 2]) -> Option<[i32; 2]> {
    let [own, other] = if long == 0 { next } else { [next[1], next[0]] };
    let along = own.advanced(lines - 1).along;
    let shifts = (along >> 16) - (other.line - 1);
    is_clear_of_corners(along).then_some(if long == 0 { [lines, shifts] } else { [shifts, lines] })
}

/// Takes a ray from the cell at `index`, which it has just entered along its longer axis, through
/// open cells a whole line at a time. It stops short of whatever the walk has to judge, and gives
/// how many columns and rows it crossed.
#[inline(never)]
fn sprint(
    walls: &Grid<Cell>,
    marks: &mut [bool],
    mut index: usize,
    long: usize,
    next: [Next; 2],
) -> [i32; 2] {
    let steps =
        [(next[0].flip | 1) as isize, (next[1].flip | 1) as isize * walls.stride() as isize];
    let (Next { along, slope, .. }, short) = (next[long], next[1 - long]);
    let (onward, sideways) = (steps[long], steps[1 - long]);
    let cells = &walls.cells()[..marks.len()];
    let is_open = |index: usize| cells.get(index).is_some_and(|cell| cell.is_open());
    // From the start of the ray's own row, or column.
    let mut within = along - ((short.line - 1) << 16);
    let (mut lines, mut shifts) = (0, 0);
    while is_clear_of_corners(within) {
        let shift = within >> 16;
        let beside = index.wrapping_add_signed(shift as isize * sideways);
        let ahead = beside.wrapping_add_signed(onward);
        if !(is_open(beside) && is_open(ahead)) {
            break;
        }
        (marks[beside], marks[ahead]) = (true, true);
        (index, within) = (ahead, (within & 0xFFFF) + slope);
        (lines, shifts) = (lines + 1, shifts + shift);
    }
    if long == 0 { [lines, shifts] } else { [shifts, lines] }
}
