//! A sweep, with its short cuts, beside the plain walk of every ray.

use aardwolf_data::Lock;
use proptest::prelude::*;

use super::*;
use crate::{Angle, Door, Eye, Grid, Point, TILE, TilePos, ViewSize};

const SIDE: usize = 40;

/// Walls, doors and pushwalls strewn anywhere, with no regard for what a map should be like.
fn walls() -> impl Strategy<Value = Grid<Cell>> {
    let cells = |open| {
        let cell = prop_oneof![
            open => Just(Cell::OPEN),
            6 => Just(Cell::from_byte(3)),
            2 => (0..4_u16).prop_map(Cell::door),
            1 => Just(Cell::from_byte(3).moving()),
        ];
        prop::collection::vec(cell, SIDE * SIDE)
    };
    prop_oneof![cells(20), cells(100), cells(1000)].prop_map(|cells| Grid::new(SIDE, SIDE, cells))
}

/// Often on or near the lines on which rounding decides.
fn coordinate() -> impl Strategy<Value = i32> {
    let fraction = prop_oneof![6 => 0..TILE, 1 => -3..3, 1 => -4000..4000, 2 => Just(TILE / 2)];
    (0..SIDE as i32, fraction).prop_map(|(tile, fraction)| tile * TILE + fraction)
}

proptest! {
    #[test]
    fn a_sweep_finds_what_casting_every_ray_does(
        walls in walls(),
        (opening, offset, view) in (any::<u16>(), 0..64_u8, 4..=20_u8),
        eyes in prop::collection::vec((coordinate(), coordinate(), 0..360), 20),
    ) {
        let door = |opening| Door { opening, ..Door::new(TilePos::default(), true, Lock::Plain) };
        let doors = [0, opening, !opening, u16::MAX].map(door);
        let scenery = Scenery { walls: &walls, doors: &doors, moving_wall: MovingWall::Recessed(offset) };
        let view = ViewSize::new(view);
        let mut swept = Visited::default();
        for (x, y, degrees) in eyes {
            let eye = Eye { position: Point::new(x, y), ..Eye::behind(Point::default(), Angle::new(degrees)) };
            let ray = |column| Ray::classic(&eye, view, column);
            let mut each = Visited::default();
            each.clear(&walls, eye.position);
            let hits: Vec<_> = (0..view.width() as usize).map(|column| scenery.walk(eye.position, ray(column), &mut each, 0, u32::MAX)).collect();

            let mut faces = Vec::new();
            scenery.sweep(eye.position, hits.len(), ray, &mut swept, |rays, hit, _| {
                faces.extend(rays.map(|_| (hit.lines, hit.across)));
            });
            prop_assert_eq!(swept.iter().collect::<Vec<_>>(), each.iter().collect::<Vec<_>>(), "{:?}", eye);
            prop_assert!(each.iter().all(|tile| swept.may_touch(tile.offset(1, 1)) && swept.may_touch(tile.offset(-1, -1))));
            prop_assert_eq!(faces, hits.iter().map(|hit| (hit.lines, hit.across)).collect::<Vec<_>>(), "{:?}", eye);
        }
    }
}
