//! What a party sees, as a list of bitmaps from far to near.

mod cells;
mod figures;

use std::ops::Range;

use aardwolf_crawl::{Crawl, Facing, Level, Pos, Reach};

use super::{
    art::{Art, ImageId},
    bake::Span,
    layout::{PANES, Panes, Sheet},
    light::Light,
    piece::{Piece, Thing},
};

/// One bitmap of a view.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layer {
    pub piece: Piece,
    /// For a pane, the columns of the view that it fills.
    pub pane: Option<Range<usize>>,
}

/// What a pointer is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// An item within reach.
    Item(Reach),
    /// Bare floor within reach.
    Floor(Reach),
    /// The wall or door in the next cell.
    Wall,
    /// The creature in the next cell.
    Creature,
    /// Anything farther off.
    Distance,
}

/// All that decides a picture. Two equal views look the same, so the second needs no drawing.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub(super) ground: Piece,
    pub(super) layers: Vec<Layer>,
    pub(super) mirrored: bool,
    pub(super) light: Light,
    /// Columns and rows that can be pointed at. Later ones lie on top.
    targets: Vec<([Span; 2], Aim)>,
}

impl View {
    /// What the party of `crawl` sees.
    pub fn new(crawl: &Crawl, art: &Art) -> Self {
        let (level, pos, facing) = (crawl.level(), crawl.party().place.pos, crawl.party().facing);
        let panes = Panes::new(level, pos, facing);
        let flat = |name| art.find(&format!("flats/{name}"));
        let ground = match art.own_sheet(level.wall(0), Sheet::Bg) {
            Some(own) => Piece::Own(Sheet::Bg, own),
            None => Piece::Ground { floor: flat(&level.floor), ceiling: flat(&level.ceiling) },
        };
        let (light, mirrored) = (Light::of_torch(crawl.light()), panes.mirrored);
        let view = Self { ground, layers: Vec::new(), mirrored, light, targets: floor_targets() };
        let mut scene = Scene { crawl, art, level, pos, facing, view };
        for depth in (0..=3).rev() {
            // Whatever a cell holds is behind or beside the centre lane, so that comes last.
            for lane in
                [-2, 2, -1, 1, 0].into_iter().filter(|lane: &i8| lane.abs() < 2 || depth == 3)
            {
                let own = PANES
                    .iter()
                    .zip(panes.walls)
                    .filter(|(pane, _)| (pane.depth, pane.lane) == (depth, lane));
                for (pane, wall) in own.filter_map(|(pane, wall)| Some((pane, wall?))) {
                    let sheet = if mirrored { pane.sheet.twin() } else { pane.sheet };
                    let piece = match art.own_sheet(level.wall(wall), sheet) {
                        Some(own) => Piece::Own(sheet, own),
                        None => Piece::Wall(sheet, scene.wall_art(wall)),
                    };
                    scene.view.layers.push(Layer { piece, pane: Some(pane.columns.clone()) });
                }
                if lane.abs() < 2 {
                    scene.add_cell(depth, lane);
                }
            }
        }
        scene.view
    }

    /// The same view in a flush of red, for a party that has been hurt.
    pub fn reddened(self) -> Self {
        Self { light: self.light.reddened(), ..self }
    }

    /// What lies at a point of the view, measured as in [`VIEW_SIZE`](super::VIEW_SIZE).
    pub fn aim(&self, column: f32, row: f32) -> Aim {
        let holds = |[from, to]: Span, at| (from..to).contains(&at);
        let target = self
            .targets
            .iter()
            .rfind(|([across, down], _)| holds(*across, column) && holds(*down, row));
        target.map_or(Aim::Distance, |target| target.1)
    }
}

fn floor_targets() -> Vec<([Span; 2], Aim)> {
    let zone = |reach: Reach| {
        let (half, rows) =
            if reach.next_cell { (72.0, [96.0, 120.0]) } else { (112.0, [120.0, 136.0]) };
        (
            [if reach.right { [112.0, 112.0 + half] } else { [112.0 - half, 112.0] }, rows],
            Aim::Floor(reach),
        )
    };
    Reach::ALL.map(zone).into()
}

/// A view in the making.
struct Scene<'a> {
    crawl: &'a Crawl,
    art: &'a Art,
    level: &'a Level,
    pos: Pos,
    facing: Facing,
    view: View,
}

impl Scene<'_> {
    fn add(&mut self, depth: i8, lane: i8, thing: Thing) {
        self.view.layers.push(Layer { piece: Piece::Thing { depth, lane, thing }, pane: None });
    }

    fn pos_of(&self, depth: i8, lane: i8) -> Pos {
        self.pos.offset(self.facing, depth.into(), lane.into())
    }

    fn wall_art(&self, number: u8) -> Option<ImageId> {
        let find = |number| self.art.find(&format!("walls/{}", self.level.wall(number)));
        find(number).or_else(|| find(0))
    }

    /// One of four looks, which changes with every tick.
    fn flicker(&self) -> u8 {
        (self.crawl.ticks() % 4) as u8
    }
}
