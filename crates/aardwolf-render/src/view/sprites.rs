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
    /// The columns of a frame of `width` that show the sprite's extent, and for each of those the
    /// sprite's column.
    #[inline]
    fn columns(
        self,
        sprite: &Sprite,
        width: usize,
    ) -> (Range<usize>, impl ExactSizeIterator<Item = u32>) {
        let texel =
            (self.height as f32 / (PIXEL_SHAPE * SUBPIXELS as f32 * SIDE as f32) * 65536.0) as i64;
        let left = ((self.centre + 0.5) * 65536.0) as i64 - texel * SIDE as i64 / 2;
        let edge = |column| ((left + texel * column as i64) >> 16).clamp(0, width as i64);
        let (start, end) = (edge(*sprite.extent().start()), edge(sprite.extent().end() + 1));
        // With 24 bits of fraction, which is fine enough for the widest frame.
        let [first, step] = [((start + 1) << 16) - 1 - left, 1 << 16]
            .map(|way| ((way << 24) / texel.max(1)) as u32);
        let column = move |x: u32| first.wrapping_add(step.wrapping_mul(x)) >> 24;
        (start as usize..end as usize, (0..(end - start) as u32).map(column))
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
            let ((shown, columns), height) =
                (billboard.columns(sprite, camera.width), billboard.height);
            let brightness = camera.fading.at(height);
            let placement = Placement { brightness, ..Placement::new(shown.start, height) };
            let clear = |(column, &wall)| (wall < height).then_some(column);
            painter.sprite(sprite, placement, columns.zip(&walls[shown]).map(clear));
        }
    }
}

/// Paints a sprite that is as tall as the view, or as tall as a 4:3 view if this one is narrower.
pub fn paint_overlay(sprite: &Sprite, edge: Edge, camera: &Camera, painter: &mut Painter) {
    let (rows, spare) =
        (camera.height as i32, camera.height.saturating_sub(camera.width * 3 / 4) as i32 / 2);
    let billboard =
        Billboard { centre: camera.width as f32 / 2.0, height: (rows - 2 * spare) * SUBPIXELS };
    let (shown, columns) = billboard.columns(sprite, camera.width);
    let lowered = if edge == Edge::Top { -spare } else { spare };
    let placement = Placement { lowered, ..Placement::new(shown.start, billboard.height) };
    painter.sprite(sprite, placement, columns.map(Some));
}
