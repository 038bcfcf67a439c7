//! The walk of a ray through the wall grid.

use super::{Cell, CellKind, TANGENTS, Visited, column_offsets};
use crate::{Door, Eye, Fraction, Grid, Point, TilePos, ViewSize};

/// All that can stop a ray.
pub(crate) struct Scenery<'a> {
    pub walls: &'a Grid<Cell>,
    pub doors: &'a [Door],
    /// How far the pushwall has gone, in 64ths of a tile.
    pub pushwall_offset: u8,
}

/// A ray's crossings of one family of grid lines.
struct Crossings {
    /// The column or row that the next crossing enters.
    line: i32,
    /// 1 or −1.
    sense: i32,
    /// Where along the line the next crossing falls.
    along: i32,
    /// How much `along` changes from line to line.
    slope: i32,
}

impl Crossings {
    fn new(across: i32, along: i32, sense: i32, slope: i32) -> Self {
        // The gap has 16 bits, so on a grid line it is 0 whichever way the ray goes.
        let gap = Fraction(across.wrapping_mul(-sense) & 0xFFFF);
        Self {
            line: (across >> 16) + sense,
            sense,
            along: along.wrapping_add(gap.of(slope)),
            slope,
        }
    }

    /// Whether the next crossing lies at or past the other family's next line.
    fn yields_to(&self, other: &Self) -> bool {
        ((self.along >> 16) - other.line) * other.sense >= 0
    }

    fn advance(&mut self) {
        self.line += self.sense;
        self.along = self.along.wrapping_add(self.slope);
    }
}

impl Scenery<'_> {
    /// Fills `visited` with the tiles that the rays of a view pass through.
    pub fn cast(&self, eye: &Eye, view: ViewSize, visited: &mut Visited) {
        visited.clear(self.walls, eye.position.tile());
        let ahead = 10 * eye.angle.degrees();
        for &offset in column_offsets(view) {
            for tenths in [ahead + i32::from(offset), ahead - i32::from(offset)] {
                self.walk(eye.position, tenths.rem_euclid(3600) as usize, visited);
            }
        }
    }

    fn walk(&self, from: Point, tenths: usize, visited: &mut Visited) {
        let (rising, falling) = (TANGENTS[tenths % 900], TANGENTS[899 - tenths % 900]);
        let (east, south, x_slope, y_slope) = match tenths / 900 {
            0 => (1, -1, falling, -rising),
            1 => (-1, -1, -rising, -falling),
            2 => (-1, 1, -falling, rising),
            _ => (1, 1, rising, falling),
        };
        let mut columns = Crossings::new(from.x, from.y, east, y_slope);
        let mut rows = Crossings::new(from.y, from.x, south, x_slope);
        let mut on_columns = true;
        loop {
            // Near a corner both families may yield, so only the current one is asked.
            on_columns =
                if on_columns { !columns.yields_to(&rows) } else { rows.yields_to(&columns) };
            let (tile, crossing) = if on_columns {
                (TilePos::new(columns.line, columns.along >> 16), &mut columns)
            } else {
                (TilePos::new(rows.along >> 16, rows.line), &mut rows)
            };
            if self.stops(tile, crossing) {
                return;
            }
            visited.insert(tile);
            crossing.advance();
        }
    }

    #[inline]
    fn stops(&self, tile: TilePos, &Crossings { along, slope, .. }: &Crossings) -> bool {
        match self.walls.get(tile).kind() {
            CellKind::Open => false,
            CellKind::Wall => true,
            CellKind::Door(number) => {
                let middle = along.wrapping_add(slope >> 1);
                middle >> 16 == along >> 16
                    && middle as u16 >= self.doors[usize::from(number)].opening
            }
            CellKind::Pushwall => {
                let face = along.wrapping_add(slope.wrapping_mul(self.pushwall_offset.into()) >> 6);
                face >> 16 == along >> 16
            }
        }
    }
}
