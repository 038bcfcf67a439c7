//! The line between an actor and the player, along which each sees and shoots the other.

use crate::{CellKind, Point, TilePos, World};

/// One end of the line along one axis.
#[derive(Clone, Copy)]
struct End {
    /// In 1/256 tile.
    fine: i32,
    tile: i32,
}

impl World {
    /// Whether no wall or door lies between a point and the player.
    pub fn has_line_to_player(&self, from: Point) -> bool {
        let start = |coordinate: i32| End { fine: coordinate >> 8, tile: coordinate >> 16 };
        let end = |coordinate: i32, tile: i16| End { fine: coordinate >> 8, tile: tile.into() };
        let (to, tile) = (self.player.sight_point, self.player.tile);
        let xs = [start(from.x), end(to.x, tile.x)];
        let ys = [start(from.y), end(to.y, tile.y)];
        self.sweep(xs, ys, TilePos::new) && self.sweep(ys, xs, |y, x| TilePos::new(x, y))
    }

    /// Looks at the tile that the line enters at each grid line across the `main` axis.
    #[inline]
    fn sweep(&self, main: [End; 2], cross: [End; 2], tile: impl Fn(i32, i32) -> TilePos) -> bool {
        let [from, to] = main;
        if from.tile == to.tile {
            return true;
        }
        let rise = i64::from(cross[1].fine - cross[0].fine) * 256;
        let slope = rise.checked_div((to.fine - from.fine).abs().into()).unwrap_or(0);
        let slope = slope.clamp(-32767, 32767) as i32;
        let (sense, lead) =
            if to.tile > from.tile { (1, 256 - (from.fine & 255)) } else { (-1, from.fine & 255) };

        let (mut line, mut along) = (from.tile, cross[0].fine + ((slope * lead) >> 8));
        while line != to.tile {
            line += sense;
            let cell = self.walls.get(tile(line, along >> 8));
            along += slope;
            let blocks = match cell.kind() {
                CellKind::Open => false,
                CellKind::Wall | CellKind::Pushwall => true,
                // The original compares a coordinate on the whole map with the opening, so a door
                // stops blocking early, and the sooner the nearer it is to the north-west corner.
                CellKind::Door(number) => {
                    (along - slope / 2) as u16 > self.doors[usize::from(number)].opening
                }
            };
            if blocks {
                return false;
            }
        }
        true
    }
}
