//! Walls, doors and pushwalls, and where each stops a ray.

use super::{Cell, CellKind, Hit, Lines, Ray, Surface};
use crate::{Door, Grid, Point, TILE, TilePos};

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
pub(super) struct Crossing {
    /// 0 for a north–south line.
    pub axis: usize,
    /// The column or row entered.
    pub line: i32,
    pub along: i32,
}

impl Scenery<'_> {
    /// Whether, and where, a tile that is not open stops a ray.
    #[inline(always)]
    pub(super) fn meet(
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
