//! The map of what the player has seen: a sheet that fills the screen, and an inset for play.

mod plotter;
mod stamps;

use aardwolf_data::{Compass, Game, Lock, WallId};
use aardwolf_sim::{CellKind, Door, Item, Mark, Pickup, Player, TILE, TilePos, World};
use plotter::Plotter;
use stamps::Stamps;

use crate::{Colours, Frame};

const PAPER: u8 = 0x00;
const FLOOR: u8 = 0x1E;
const WALL: u8 = 0x10;
const EDGE: u8 = 0x15;
const SWITCH: u8 = 0x60;
const SECRET: u8 = 0xB5;
const PLAYER: u8 = 0x0F;
const OUTLINE: u8 = 0x00;
const GOLD: u8 = 0x47;
const SILVER: u8 = 0x70;

/// The sheet never shows fewer tiles from top to bottom than this, nor the inset by default.
const FEWEST_ROWS: f32 = 18.0;
const INSET_ROWS: f32 = 17.0;
const SIDES: [Compass; 4] = [Compass::East, Compass::North, Compass::West, Compass::South];

/// The player's place on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In tiles east and south.
    pub position: [f32; 2],
    /// In degrees counter-clockwise from east.
    pub heading: f32,
}

impl Pose {
    /// The player of `world`.
    pub fn of(world: &World) -> Self {
        let player = world.player();
        Self {
            position: [player.position.x, player.position.y].map(|at| at as f32 / TILE as f32),
            heading: player.heading() as f32 / Player::HEADING_PER_DEGREE as f32,
        }
    }

    /// The pose `fraction` of the way to `goal`, turning the shorter way.
    pub fn toward(self, goal: Self, fraction: f32) -> Self {
        let turn = (goal.heading - self.heading + 180.0).rem_euclid(360.0) - 180.0;
        let along = |axis: usize| {
            self.position[axis] + (goal.position[axis] - self.position[axis]) * fraction
        };
        Self { position: [0, 1].map(along), heading: self.heading + turn * fraction }
    }
}

/// What to show.
#[derive(Clone, Copy, Debug)]
pub struct Chart<'a> {
    /// Whose walls and sprites to use.
    pub game: &'a Game,
    /// The floor.
    pub world: &'a World,
    /// Where the player is shown.
    pub pose: Pose,
    /// 1 is the usual size.
    pub zoom: f32,
    /// Whether secret walls are marked before they are pushed.
    pub shows_secrets: bool,
}

impl<'a> Chart<'a> {
    /// The floor as it stands, at the usual size.
    pub fn new(game: &'a Game, world: &'a World) -> Self {
        Self { game, world, pose: Pose::of(world), zoom: 1.0, shows_secrets: false }
    }

    fn is_wall(&self, tile: TilePos) -> bool {
        matches!(self.world.walls().get(tile).kind(), CellKind::Wall | CellKind::Pushwall)
    }

    fn is_seen_floor(&self, tile: TilePos) -> bool {
        self.world.explored().get(tile) && !self.is_wall(tile)
    }

    fn is_seen(&self, tile: TilePos) -> bool {
        self.is_seen_floor(tile) || SIDES.iter().any(|&side| self.is_seen_floor(tile.toward(side)))
    }

    fn is_hinted(&self, tile: TilePos) -> bool {
        self.shows_secrets && self.world.marks().get(tile) == Mark::Pushwall
    }

    fn seen_pickups(&self) -> impl Iterator<Item = (&Item, Pickup)> {
        let seen = self.world.items().filter(|item| self.is_seen_floor(item.tile));
        seen.filter_map(|item| Some((item, item.pickup?)))
    }

    /// Draws the map's lines over what is in `frame`, around the player. It has north at the top,
    /// unless it `turns` so that the player always faces up.
    pub fn draw_inset(&self, turns: bool, colours: &Colours, frame: &mut Frame) {
        let scale = frame.height() as f32 / INSET_ROWS * self.zoom;
        let up = if turns { self.pose.heading } else { 90.0 };
        let mut plotter = Plotter::new(frame, colours, self.pose.position, scale, up);
        self.draw_edges(&mut plotter, WALL);
        for (item, pickup) in self.seen_pickups() {
            let (size, colour) = match pickup {
                Pickup::Key(0) => (0.6, GOLD),
                Pickup::Key(_) => (0.6, SILVER),
                _ if pickup.is_treasure() => (0.3, GOLD),
                _ => (0.3, 0x82),
            };
            plotter.block(middle(item.tile), [size; 2], colour);
        }
        self.draw_doors_and_player(&mut plotter);
    }

    /// Draws a line wherever seen floor meets a wall.
    fn draw_edges(&self, plotter: &mut Plotter, colour: u8) {
        let plain = (plotter.scale / 10.0).clamp(1.0, 3.0).round() / plotter.scale;
        for tile in plotter.tiles_in_reach(self.world).filter(|&tile| self.is_seen_floor(tile)) {
            let sides = SIDES.map(|side| tile.toward(side));
            for wall in sides.into_iter().filter(|&side| self.is_wall(side)) {
                let (colour, thickness) = match WallId::Code(self.world.walls().get(wall).wall()) {
                    _ if self.is_hinted(wall) => (SECRET, 3.0 * plain),
                    WallId::ELEVATOR_SWITCH => (SWITCH, 2.0 * plain),
                    _ => (colour, plain),
                };
                let ([x, y], [wall_x, wall_y]) = (middle(tile), middle(wall));
                let size =
                    if x == wall_x { [1.0 + plain, thickness] } else { [thickness, 1.0 + plain] };
                plotter.block([(x + wall_x) / 2.0, (y + wall_y) / 2.0], size, colour);
            }
        }
    }

    fn draw_doors_and_player(&self, plotter: &mut Plotter) {
        for door in self.world.doors().iter().filter(|door| self.is_seen(door.tile)) {
            let shut = (1.0 - f32::from(door.opening) / f32::from(u16::MAX)).max(0.2);
            let ([x, y], slid) = (middle(door.tile), (1.0 - shut) / 2.0);
            let (centre, size) = if door.east_west {
                ([x, y + slid], [0.3, shut])
            } else {
                ([x + slid, y], [shut, 0.3])
            };
            plotter.block(centre, size, door_colour(door));
        }
        let (sin, cos) = self.pose.heading.to_radians().sin_cos();
        let least = (plotter.frame.height() as f32 / 50.0).max(3.0) / plotter.scale;
        for (size, colour) in [(1.45, OUTLINE), (1.0, PLAYER)] {
            let size = size * least.max(0.55);
            let corner = |ahead: f32, right: f32| {
                let [x, y] = self.pose.position;
                [x + size * (ahead * cos + right * sin), y + size * (right * cos - ahead * sin)]
            };
            for right in [-0.7, 0.7] {
                plotter
                    .polygon(&[corner(1.0, 0.0), corner(-0.8, right), corner(-0.4, 0.0)], colour);
            }
        }
    }

    /// The middle of the sheet in tiles, and the pixels in a tile. At the usual size all that has
    /// been seen fits; beyond that the sheet follows the player.
    fn framing(&self, width: usize, height: usize) -> ([f32; 2], usize) {
        let seen = self.world.walls().tiles().filter(|&tile| self.world.explored().get(tile));
        let (low, high) =
            seen.map(middle).fold((self.pose.position, self.pose.position), |(low, high), at| {
                ([low[0].min(at[0]), low[1].min(at[1])], [high[0].max(at[0]), high[1].max(at[1])])
            });
        let (room, span) =
            ([width as f32, height as f32], [0, 1].map(|axis| high[axis] - low[axis] + 5.0));
        let fitting = (room[0] / span[0]).min(room[1] / span[1].max(FEWEST_ROWS));
        let scale = (fitting * self.zoom).min(room[1] / 4.0).max(1.0).floor();
        let centre = [0, 1].map(|axis| {
            let slack = (span[axis] - room[axis] / scale).max(0.0) / 2.0;
            let middle = (low[axis] + high[axis]) / 2.0;
            self.pose.position[axis].clamp(middle - slack, middle + slack)
        });
        (centre, scale as usize)
    }
}

fn middle(tile: TilePos) -> [f32; 2] {
    [tile.x, tile.y].map(|at| f32::from(at) + 0.5)
}

fn door_colour(door: &Door) -> u8 {
    match door.lock {
        Lock::Key(0) => GOLD,
        Lock::Key(_) => SILVER,
        Lock::Elevator => SWITCH,
        Lock::Plain => 0x79,
    }
}

/// Draws the full-screen map. It keeps one game's art at the size last drawn.
#[derive(Debug, Default)]
pub struct Sheet {
    stamps: Stamps,
}

impl Sheet {
    /// Fills `frame` with the walls and pickups that have been seen, in their own art.
    pub fn draw(&mut self, chart: &Chart, colours: &Colours, frame: &mut Frame) {
        frame.fill(colours.pixel(PAPER));
        let (centre, scale) = chart.framing(frame.width(), frame.height());
        let mut plotter = Plotter::new(frame, colours, centre, scale as f32, 90.0);
        self.stamps.fit(scale, colours);
        for tile in plotter.tiles_in_reach(chart.world).filter(|&tile| chart.is_seen(tile)) {
            if chart.is_seen_floor(tile) {
                plotter.tile(tile, scale, |_, _, row| row.fill(colours.pixel(FLOOR)));
            } else if chart.is_wall(tile) {
                let code = chart.world.walls().get(tile).wall();
                let stamp = self.stamps.wall(chart.game, code, colours);
                plotter.tile(tile, scale, |x, y, row| {
                    row.copy_from_slice(&stamp[y * scale + x..][..row.len()])
                });
            }
        }
        for (item, _) in chart.seen_pickups() {
            let stamp = self.stamps.pickup(chart.game, item.sprite, colours.pixel(FLOOR), colours);
            plotter.tile(item.tile, scale, |x, y, row| {
                row.copy_from_slice(&stamp[y * scale + x..][..row.len()])
            });
        }
        chart.draw_edges(&mut plotter, EDGE);
        chart.draw_doors_and_player(&mut plotter);
    }
}
