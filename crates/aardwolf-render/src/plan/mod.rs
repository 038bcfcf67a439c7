//! A level seen from above, with its real art: for pictures of it and for a map editor's tiles.

mod icons;
mod patrol;
mod shrink;

use std::collections::BTreeMap;

use aardwolf_data::{Game, Map, Picture, SIDE, Thing, Tile, TileSet};
use aardwolf_sim::{Point, TILE};

use crate::Draw;
use icons::Icons;
pub use patrol::{Patrol, patrols};
use shrink::Shrinker;

/// Rock that no one can see.
const BACKGROUND: u8 = 0;
/// The palette index that is transparent in a [`tile_sheet`].
pub const HOLE: u8 = 255;

const ROUTE: u8 = 14;

/// A picture of a map in the palette of its game, north at the top.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The picture. Tile `x`, `y` has its corner at `x × scale`, `y × scale`.
    pub picture: Picture,
    scale: usize,
}

impl Plan {
    /// Draws walls, doors, floor areas, secrets, things and patrol routes, at `scale` pixels to a
    /// tile, from 1 to 64.
    pub fn new(game: &Game, map: &Map, scale: usize) -> Self {
        let mut plan = Self::of_ground(game, map, scale);
        for patrol in patrols(game, map) {
            let middles: Vec<_> = patrol.cells.iter().map(|&cell| plan.middle(map, cell)).collect();
            for &[from, to] in middles.array_windows() {
                plan.picture.line(from, to, ROUTE);
            }
        }
        let icons = Icons::new(game);
        plan.stamp(game, map, |cell| Some(map.things()[cell]), |code| icons.thing(code));
        plan
    }

    /// Draws only walls, doors and floor areas.
    pub fn of_ground(game: &Game, map: &Map, scale: usize) -> Self {
        let scale = scale.clamp(1, SIDE);
        let picture = Picture::filled(map.width() * scale, map.height() * scale, BACKGROUND);
        let mut plan = Self { picture, scale };
        let is_solid = |cell: usize| {
            matches!(map.tile(cell), Tile::Wall(_))
                && Thing::from_code(map.things()[cell], game.family) != Some(Thing::Pushwall)
        };
        let ways = || (0..8).map(aardwolf_data::Compass::from_eighths);
        let is_buried =
            |cell| is_solid(cell) && ways().all(|way| map.beside(cell, way).is_none_or(is_solid));
        let icons = Icons::new(game);
        plan.stamp(
            game,
            map,
            |cell| (!is_buried(cell)).then(|| map.tiles()[cell]),
            |code| icons.tile(code),
        );
        plan
    }

    /// Pixels along the side of a tile.
    pub fn scale(&self) -> usize {
        self.scale
    }

    /// The pixel at a place in the world.
    pub fn pixel(&self, place: Point) -> (i32, i32) {
        let scaled = |at: i32| (i64::from(at) * self.scale as i64).div_euclid(TILE.into()) as i32;
        (scaled(place.x), scaled(place.y))
    }

    fn middle(&self, map: &Map, cell: usize) -> (i32, i32) {
        let (x, y) = map.position(cell);
        ((x * self.scale + self.scale / 2) as i32, (y * self.scale + self.scale / 2) as i32)
    }

    /// Draws on each cell the icon for its code, making each icon once.
    fn stamp(
        &mut self,
        game: &Game,
        map: &Map,
        code_at: impl Fn(usize) -> Option<u16>,
        icon: impl Fn(u16) -> Picture,
    ) {
        let (mut shrinker, mut made) = (Shrinker::new(game.palette()), BTreeMap::new());
        for (cell, code) in (0..map.tiles().len()).filter_map(|it| Some((it, code_at(it)?))) {
            let icon = made.entry(code).or_insert_with(|| shrinker.shrink(&icon(code), self.scale));
            let (x, y) = map.position(cell);
            overlay(&mut self.picture, (x * self.scale) as i32, (y * self.scale) as i32, icon);
        }
    }
}

fn overlay(canvas: &mut Picture, x: i32, y: i32, icon: &Picture) {
    canvas.blit_with(x, y, icon, |index| (index != HOLE).then_some(index));
}

/// The picture of a Tiled tile set: every code in order, with [`HOLE`] where nothing is drawn.
pub fn tile_sheet(game: &Game, set: TileSet) -> Picture {
    let (columns, icons) = (TileSet::COLUMNS, Icons::new(game));
    let mut sheet = Picture::filled(columns * SIDE, set.count() / columns * SIDE, HOLE);
    for code in 0..set.count() {
        let icon = match set {
            TileSet::Tiles => icons.labelled_tile(code as u16),
            TileSet::Things => icons.known_thing(code as u16),
        };
        sheet.blit((code % columns * SIDE) as i32, (code / columns * SIDE) as i32, &icon);
    }
    sheet
}
