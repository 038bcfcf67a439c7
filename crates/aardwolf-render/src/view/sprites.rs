//! Items and actors: found through the visited tiles, sorted far to near and clipped by walls.

use std::ops::Range;

use aardwolf_data::{Game, SIDE, Sprite};
use aardwolf_sim::{Angle, Eye, Point, TILE, Visited};

use super::{
    camera::{Camera, PIXEL_SHAPE},
    tween,
};
use crate::{
    Scene,
    overlays::Edge,
    painter::{Painter, Placement, SUBPIXELS},
};

/// A sprite's square on the screen.
#[derive(Clone, Copy)]
pub struct Billboard {
    /// The column of its middle.
    centre: f32,
    /// In subpixels.
    height: i32,
}

impl Billboard {
    /// The first column that shows each column of the sprite, or a later one.
    #[inline]
    fn edges(self, width: usize) -> impl Fn(usize) -> usize {
        let texel =
            (self.height as f32 / (PIXEL_SHAPE * SUBPIXELS as f32 * SIDE as f32) * 65536.0) as i64;
        let left = ((self.centre + 0.5) * 65536.0) as i64 - texel * SIDE as i64 / 2;
        move |column| ((left + texel * column as i64) >> 16).clamp(0, width as i64) as usize
    }

    /// Each of the sprite's stored columns, and the frame's columns that show it.
    #[inline]
    fn spans(self, sprite: &Sprite, width: usize) -> impl Iterator<Item = (u8, Range<usize>)> {
        let edge = self.edges(width);
        (*sprite.extent().start()..sprite.extent().end() + 1)
            .map(move |column| (column as u8, edge(column)..edge(column + 1)))
    }
}

/// The sprites in view, far to near.
#[derive(Default)]
pub struct Sprites(Vec<(Billboard, u16, Point)>);

impl Sprites {
    /// Where each of them stands.
    pub fn positions(&self) -> impl Iterator<Item = Point> {
        self.0.iter().map(|&(.., position)| position)
    }

    pub fn gather(&mut self, scene: &Scene, camera: &Camera, visited: &Visited) {
        let walls = scene.world.walls();
        let place = |position: Point, lead: i32| {
            let (ahead, right) = camera.locate(position);
            let depth = ahead - lead as f32;
            let is_in_frame = (right.abs() - TILE as f32 / 2.0) * camera.focal
                < depth * camera.width as f32 / 2.0;
            (depth >= Eye::NEAR as f32 && is_in_frame).then(|| Billboard {
                centre: camera.width as f32 / 2.0 + right * camera.focal / depth,
                height: (camera.unit_height / depth) as i32,
            })
        };
        self.0.clear();
        for item in scene.world.items().filter(|item| visited.touches(item.tile, walls)) {
            // One that lies inside a wall would stick out of it.
            if visited.contains(item.tile) || walls.get(item.tile).is_open() {
                let position = item.tile.centre();
                self.0.extend(
                    place(position, Eye::ITEM_LEAD)
                        .map(|billboard| (billboard, item.sprite, position)),
                );
            }
        }
        for actor in
            scene.world.actors().filter(|actor| visited.touches(actor.position.tile(), walls))
        {
            let position = tween::actor(scene, &actor);
            if let Some(billboard) = place(position, Eye::ACTOR_LEAD) {
                let (ahead, right) = camera.locate(position);
                let gaze = Angle::new(libm::roundf(
                    camera.degrees - libm::atanf(right / ahead).to_degrees(),
                ) as i32);
                self.0.push((
                    billboard,
                    actor.sprite + actor.views.turn(gaze, actor.facing),
                    position,
                ));
            }
        }
        self.0.sort_by_key(|(billboard, ..)| billboard.height);
    }

    /// `walls` is the height of the wall in each column.
    pub fn paint(&self, game: &Game, camera: &Camera, walls: &[i32], painter: &mut Painter) {
        for &(billboard, number, _) in &self.0 {
            let Some(sprite) = game.sprite(number) else { continue };
            let (edge, height) = (billboard.edges(camera.width), billboard.height);
            let columns = edge(*sprite.extent().start())..edge(sprite.extent().end() + 1);
            let clear: u32 =
                walls[columns.clone()].iter().map(|&wall| u32::from(wall < height)).sum();
            let spans = billboard.spans(sprite, camera.width);
            let placement = Placement {
                brightness: camera.fading.at(height),
                ..Placement::new(columns.start, height)
            };
            if clear as usize == columns.len() {
                painter.sprite(
                    sprite,
                    placement,
                    spans.map(|(column, span)| (Some(column), span.len())),
                );
            } else if clear > 0 {
                let runs = spans.flat_map(|(column, span)| {
                    let runs = walls[span].chunk_by(|&a, &b| (a < height) == (b < height));
                    runs.map(move |run| ((run[0] < height).then_some(column), run.len()))
                });
                painter.sprite(sprite, placement, runs);
            }
        }
    }
}

/// Paints a sprite that is as tall as the view, or as tall as a 4:3 view if this one is narrower.
pub fn paint_overlay(sprite: &Sprite, edge: Edge, camera: &Camera, painter: &mut Painter) {
    let (rows, spare) =
        (camera.height as i32, camera.height.saturating_sub(camera.width * 3 / 4) as i32 / 2);
    let billboard =
        Billboard { centre: camera.width as f32 / 2.0, height: (rows - 2 * spare) * SUBPIXELS };
    let left = billboard.edges(camera.width)(*sprite.extent().start());
    let runs =
        billboard.spans(sprite, camera.width).map(|(column, span)| (Some(column), span.len()));
    let lowered = if edge == Edge::Top { -spare } else { spare };
    painter.sprite(sprite, Placement { lowered, ..Placement::new(left, billboard.height) }, runs);
}
