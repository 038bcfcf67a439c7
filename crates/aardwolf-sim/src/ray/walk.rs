//! The walk of one ray.

use super::{Cell, CellKind, Hit, Lines, Surface, TANGENTS, Visited, column_offsets};
use crate::{Door, Eye, Grid, Point, TILE, TilePos, ViewSize, grid::Bordered};

/// A direction, as the steps from one grid line to the next.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    /// For `x` and `y`: 1 or −1.
    senses: [i32; 2],
    /// For each axis, how far the ray goes along the other one while it goes a tile along this.
    slopes: [i32; 2],
    slips_at_corners: bool,
}

impl Ray {
    /// The ray of one column of the classic view.
    #[inline]
    pub fn classic(eye: &Eye, view: ViewSize, column: usize) -> Self {
        let offsets = column_offsets(view);
        let offset = match column.checked_sub(offsets.len()) {
            Some(right) => 3600 - usize::from(offsets[right]),
            None => offsets[offsets.len() - 1 - column].into(),
        };
        let tenths = 10 * eye.angle.degrees() as usize + offset;
        let (quadrant, rising, falling) =
            (tenths / 900 % 4, TANGENTS[tenths % 900], TANGENTS[899 - tenths % 900]);
        Self {
            senses: [[1, -1], [-1, -1], [-1, 1], [1, 1]][quadrant],
            slopes: if quadrant % 2 == 0 { [rising, falling] } else { [falling, rising] },
            slips_at_corners: true,
        }
    }

    /// The ray that goes this far east for this far south.
    #[inline]
    pub fn toward(east: f32, south: f32) -> Self {
        // Further than across any map, and far from overflowing.
        const STEEPEST: f32 = 4096.0;
        let slope = |run: f32, rise: f32| ((rise / run).abs().min(STEEPEST) * TILE as f32) as i32;
        Self {
            senses: [east, south].map(|way| if way < 0.0 { -1 } else { 1 }),
            slopes: [slope(east, south), slope(south, east)],
            slips_at_corners: false,
        }
    }
}

/// The shape of the moving pushwall.
#[derive(Clone, Copy, Debug)]
pub enum MovingWall {
    /// As in the original: the tile ahead is already solid, and each face of the tile behind is set
    /// back by this many 64ths, whichever way the wall goes.
    Recessed(u8),
    /// A true block between two tiles.
    Block {
        /// Its north-west corner.
        corner: Point,
        /// The tile that it leaves and the one that it enters.
        tiles: [TilePos; 2],
    },
}

/// All that can stop a ray.
#[derive(Clone, Copy, Debug)]
pub struct Scenery<'a> {
    /// The wall grid.
    pub walls: &'a Grid<Cell>,
    /// The doors that it refers to.
    pub doors: &'a [Door],
    /// How its pushwall cells look.
    pub moving_wall: MovingWall,
}

/// A ray's entry into a tile.
struct Crossing {
    /// 0 for a north–south line.
    axis: usize,
    /// The column or row entered.
    line: i32,
    along: i32,
}

impl Scenery<'_> {
    /// Follows a ray from `eye` to its end, and adds the tiles that it passes to `visited`, which
    /// must have been [cleared](Visited::clear) for these walls.
    #[inline]
    pub fn cast(&self, eye: Point, ray: Ray, visited: &mut Visited) -> Hit {
        // The walk is mirrored so that it always goes east and south. Inverting the bits of a
        // coordinate mirrors its tile too.
        let [flip_x, flip_y] = ray.senses.map(|sense| sense >> 1);
        let [y_slope, x_slope] = ray.slopes;
        // The gap has 16 bits, so on a grid line it is 0 whichever way the ray goes.
        let first = |across: i32, sense: i32, slope: i32| {
            ((i64::from(across.wrapping_mul(-sense) & 0xFFFF) * i64::from(slope)) >> 16) as i32
        };
        let (mut column, mut row) = (((eye.x ^ flip_x) >> 16) + 1, ((eye.y ^ flip_y) >> 16) + 1);
        let mut y = (eye.y ^ flip_y).wrapping_add(first(eye.x, ray.senses[0], y_slope));
        let mut x = (eye.x ^ flip_x).wrapping_add(first(eye.y, ray.senses[1], x_slope));

        let cells = self.walls.cells();
        let marks = visited.marks(cells.len());
        let (width, height) = (self.walls.width() as u32, self.walls.height() as u32);
        let (mut on_columns, mut slipped, mut passed) = (true, false, 0);
        let hit = loop {
            let (column_is_next, mut row_is_later) = (y >> 16 < row, x >> 16 >= column);
            if column_is_next != row_is_later {
                // Rounding has put the ray on both sides of a corner. The original asks only the
                // family that it crossed last, and so may skip the tile behind the corner.
                if ray.slips_at_corners {
                    slipped = true;
                } else {
                    (x, row_is_later) =
                        ((column << 16) - i32::from(!column_is_next), column_is_next);
                }
            }
            on_columns = if on_columns { column_is_next } else { row_is_later };
            let pick =
                |on_column, on_row| std::hint::select_unpredictable(on_columns, on_column, on_row);
            let (tile_x, tile_y) = (pick(column, x >> 16) ^ flip_x, pick(y >> 16, row) ^ flip_y);
            let is_inside = (tile_x as u32) < width && (tile_y as u32) < height;
            let index = if is_inside {
                (tile_y as usize + 1) * self.walls.stride() + tile_x as usize + 1
            } else {
                0
            };
            let cell = cells.get(index).copied().unwrap_or(Cell::OUTSIDE);
            if !cell.is_open() {
                let crossing = match on_columns {
                    true => Crossing { axis: 0, line: tile_x, along: y ^ flip_y },
                    false => Crossing { axis: 1, line: tile_y, along: x ^ flip_x },
                };
                if let Some(hit) =
                    self.meet(eye, ray, TilePos::new(tile_x, tile_y), cell, &crossing, &mut passed)
                {
                    break hit;
                }
            }
            marks[index] = true;
            (column, y) = (column + pick(1, 0), y.wrapping_add(pick(y_slope, 0)));
            (row, x) = (row + pick(0, 1), x.wrapping_add(pick(0, x_slope)));
        };
        visited.reach(hit.tile);
        Hit { slipped, ..hit }
    }

    /// Whether, and where, a tile that is not open stops a ray.
    #[inline(always)]
    fn meet(
        &self,
        eye: Point,
        ray: Ray,
        tile: TilePos,
        cell: Cell,
        crossing: &Crossing,
        passed: &mut u32,
    ) -> Option<Hit> {
        let &Crossing { axis, line, along } = crossing;
        let (sense, slope) = (ray.senses[axis], ray.slopes[axis] * ray.senses[1 - axis]);
        let lines = [Lines::NorthSouth, Lines::EastWest][axis];
        let across = line.wrapping_add(i32::from(sense < 0)).wrapping_mul(TILE);
        let edge = Hit {
            tile,
            surface: Surface::Wall,
            lines,
            sense,
            across,
            along,
            slide: 0,
            passed: *passed,
            slipped: false,
        };
        let behind = |surface, depth: i32, drift: i32, slide| Hit {
            surface,
            across: across + sense * depth,
            along: along.wrapping_add(drift),
            slide,
            ..edge
        };
        let hit = match (cell.kind(), self.moving_wall) {
            (_, MovingWall::Block { corner, tiles }) if tiles.contains(&tile) => {
                let (hit, miss) = strike_block(eye, ray, corner, edge);
                *passed = digest(*passed, tile, miss);
                return hit;
            }
            (CellKind::Door(number), _) => behind(
                Surface::Door(number),
                TILE / 2,
                slope >> 1,
                self.doors[usize::from(number)].opening.into(),
            ),
            (CellKind::Pushwall, MovingWall::Recessed(offset)) => {
                let offset = i32::from(offset);
                behind(Surface::Pushwall, offset * (TILE / 64), slope.wrapping_mul(offset) >> 6, 0)
            }
            _ => return Some(edge),
        };
        let is_in_tile = hit.along >> 16 == along >> 16;
        if is_in_tile && hit.along & 0xFFFF >= hit.slide {
            return Some(hit);
        }
        *passed = digest(*passed, tile, 2 * axis as u32 + u32::from(is_in_tile));
        None
    }
}

fn digest(so_far: u32, tile: TilePos, how: u32) -> u32 {
    let tile = u32::from(tile.x.cast_unsigned()) << 16 | u32::from(tile.y.cast_unsigned());
    (so_far ^ (tile << 2 | how)).wrapping_add(1).wrapping_mul(0x9E37_79B1)
}

/// Where a ray strikes the square with this `corner`, or else on which side it goes by.
#[cold]
fn strike_block(eye: Point, ray: Ray, corner: Point, edge: Hit) -> (Option<Hit>, u32) {
    let (eye, corner) = ([eye.x, eye.y], [corner.x, corner.y]);
    let mut side = 0;
    for (axis, lines) in [Lines::NorthSouth, Lines::EastWest].into_iter().enumerate() {
        let (sense, other) = (ray.senses[axis], 1 - axis);
        let across = corner[axis] + if sense < 0 { TILE } else { 0 };
        let distance = i64::from((across - eye[axis]) * sense);
        let drift = (distance * i64::from(ray.slopes[axis])) >> 16;
        let along = i64::from(eye[other]) + drift * i64::from(ray.senses[other]);
        let past_corner = along - i64::from(corner[other]);
        if distance >= 0 && (0..TILE.into()).contains(&past_corner) {
            let (along, slide) = (along as i32, corner[other] & 0xFFFF);
            return (
                Some(Hit {
                    surface: Surface::Pushwall,
                    lines,
                    sense,
                    across,
                    along,
                    slide,
                    ..edge
                }),
                0,
            );
        }
        side = side << 1 | u32::from(past_corner < 0);
    }
    (None, side)
}
