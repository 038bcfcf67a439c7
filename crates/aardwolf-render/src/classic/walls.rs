//! Walls as the original draws them: in strips of columns that share their texels and one height.

use std::ops::Range;

use aardwolf_data::{Game, SIDE, Sprite};
use aardwolf_sim::{
    Cell, Point, Visited, World,
    ray::{Hit, Lines, MovingWall, Ray, Scenery, Surface},
};

use super::scale::{Height, Scale, painted};
use crate::{
    painter::{Painter, Placement, WallColumns},
    wall_art,
};

/// What columns must share to be one surface, which may span many tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SurfaceId {
    cell: Cell,
    /// For a wall at rest. The faces of a door or pushwall are all one surface, and so take the
    /// shade of the leftmost.
    plane: Option<(Lines, i16)>,
}

impl SurfaceId {
    fn of(hit: &Hit, cell: Cell) -> Self {
        let line = if hit.lines == Lines::NorthSouth { hit.tile.x } else { hit.tile.y };
        Self { cell, plane: (hit.surface == Surface::Wall).then_some((hit.lines, line)) }
    }
}

#[derive(Clone)]
struct Strip {
    surface: SurfaceId,
    /// The surface's first hit, which chose its texture.
    first_hit: Hit,
    column: usize,
    texels: [u8; SIDE],
    /// That of its first column.
    height: Height,
    columns: Range<usize>,
}

impl Strip {
    /// The columns that get painted: the original's drawing is right only up to eight.
    fn painted_columns(&self) -> Range<usize> {
        let (start, eights) = (self.columns.start, (self.columns.len() - 1) / 8);
        let rest = self.columns.len() - 8 * eights;
        match start % 4 + eights {
            ..4 => start + eights..start + eights + rest,
            4 => start & !3..(start & !3) + rest.saturating_sub(4),
            _ => 0..0,
        }
    }
}

#[derive(Default)]
pub struct Walls {
    visited: Visited,
    /// In the order in which they are painted. The last carries over into the next frame.
    strips: Vec<Strip>,
    hiding: Vec<Height>,
}

impl Walls {
    pub fn cast(&mut self, game: &Game, world: &World, scale: Scale) {
        let moving_wall = MovingWall::Recessed(world.pushwall_offset());
        let scenery = Scenery { walls: world.walls(), doors: world.doors(), moving_wall };
        let eye = world.eye();
        self.visited.clear(world.walls(), eye.position);
        self.hiding.clear();
        // A door or pushwall at the right edge of the last frame goes on at the left of this one.
        let mut current = self.strips.pop().filter(|strip| strip.surface.plane.is_none());
        let mut is_carried_over = true;
        let mut wall_or_door_has_begun = false;
        self.strips.clear();

        for x in 0..scale.view.width() as usize {
            let hit =
                scenery.cast(eye.position, Ray::classic(&eye, scale.view, x), &mut self.visited);
            let (surface, column) = (
                SurfaceId::of(&hit, world.walls().get(hit.tile)),
                wall_art::column(&hit, hit.along),
            );
            let same_surface = current.as_mut().filter(|strip| strip.surface == surface);
            let first_hit = match same_surface {
                Some(strip) if strip.column == column => {
                    strip.columns.end += usize::from(!is_carried_over);
                    self.hiding.push(if is_carried_over { 0 } else { strip.height });
                    continue;
                }
                Some(strip) => {
                    self.strips.push(strip.clone());
                    strip.first_hit
                }
                None => {
                    // Until then the last strip of a surface is lost.
                    self.strips.extend(current.filter(|_| wall_or_door_has_begun));
                    wall_or_door_has_begun |= hit.surface != Surface::Pushwall;
                    hit
                }
            };
            let point = match hit.lines {
                Lines::NorthSouth => Point::new(hit.across, hit.along),
                Lines::EastWest => Point::new(hit.along, hit.across),
            };
            let height = scale.height(eye.forward(point));
            // The rest of a carried-over hit may be from another level.
            let mut art_hit = if surface.plane.is_some() { first_hit } else { hit };
            art_hit.lines = first_hit.lines;
            let texels = wall_art::texture(game, &scenery, &art_hit)[column];
            current = Some(Strip { surface, first_hit, column, texels, height, columns: x..x + 1 });
            is_carried_over = false;
            self.hiding.push(height);
        }
        self.strips.extend(current);
    }

    /// For each column, the height that hides sprites.
    pub fn hiding(&self) -> &[Height] {
        &self.hiding
    }

    /// Paints the strips, and `finish`es the frame with their columns.
    pub fn paint(
        &self,
        painter: &mut Painter,
        scale: Scale,
        finish: impl FnOnce(&mut Painter, &WallColumns),
    ) {
        let mut shown = vec![None; self.hiding.len()];
        let painted = |strip: &Strip| painted(scale.half_height(strip.height));
        for (number, strip) in self.strips.iter().enumerate() {
            for x in strip.painted_columns() {
                match shown.get_mut(x) {
                    Some(place @ None) => *place = Some(number),
                    // A strip that falls on an earlier one leaves what it does not cover.
                    Some(_) => {
                        let sprite = Sprite::from_fn(|_, y| Some(strip.texels[y]));
                        painter.sprite(
                            &sprite,
                            Placement::new(x, painted(strip)),
                            [Some(0)].into_iter(),
                        );
                    }
                    None => {}
                }
            }
        }
        let mut faces = vec![[[0; SIDE]; SIDE]; self.strips.len() / SIDE + 1];
        faces
            .as_flattened_mut()
            .iter_mut()
            .zip(&self.strips)
            .for_each(|(place, strip)| *place = strip.texels);
        let column = |shown: &Option<usize>| {
            shown.map_or((0, 0), |strip| (strip as u32, painted(&self.strips[strip])))
        };
        let (texels, heights): (Vec<_>, Vec<_>) = shown.iter().map(column).unzip();
        let faces: Vec<_> = faces.iter().collect();
        finish(
            painter,
            &WallColumns {
                faces: &faces,
                texels: &texels,
                heights: &heights,
                fading: Default::default(),
            },
        );
    }
}
