//! The part of drawing that changes the game: collecting items, waking enemies and noting who can
//! be hit.

mod eye;
mod size;

pub use eye::Eye;
use serde::{Deserialize, Serialize};
pub use size::ViewSize;

use crate::{
    TILE, World,
    ray::{MovingWall, Ray, Scenery},
};

/// A sprite that the classic view would draw, whether or not walls hide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedSprite {
    /// Its number, turned to face the eye.
    pub sprite: u16,
    /// How far ahead it is drawn, at least [`Eye::NEAR`].
    pub depth: i32,
    /// The column of its middle, which may be off the view.
    pub column: i16,
}

/// Whether a pass over the view is part of play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    /// Items are collected and enemies woken.
    Play,
    /// Only what is drawn is worked out.
    Preview,
}

impl World {
    pub(crate) fn view_pass(&mut self, pass: Pass) {
        let eye = self.eye();
        let moving_wall = MovingWall::Recessed(self.pushwall.offset);
        let scenery = Scenery { walls: &self.walls, doors: &self.doors, moving_wall };
        let (view, visited) = (self.rules.view(), &mut self.scratch.visited);
        let ray = |column| Ray::classic(&eye, view, column);
        scenery.sweep(eye.position, view.width() as usize, ray, visited, |_, _, _| {});
        visited.add_to(&mut self.explored);
        self.explored.set(self.player.tile, true);

        self.listed.clear();
        if pass == Pass::Play && self.rules.items_are_taken_by_touch() {
            self.take_touched_items();
        }
        self.view_items(&eye, pass);
        self.view_actors(&eye, pass);
    }

    fn view_items(&mut self, eye: &Eye, pass: Pass) {
        let takes_by_sight = pass == Pass::Play && !self.rules.items_are_taken_by_touch();
        for index in 0..self.items.len() {
            let Some(item) = self.items[index] else { continue };
            if !self.scratch.visited.contains(item.tile) {
                continue;
            }
            let centre = item.tile.centre();
            let depth = eye.forward(centre).wrapping_sub(Eye::ITEM_LEAD);
            if depth < Eye::NEAR {
                continue;
            }
            let lateral = eye.lateral(centre);
            let in_reach = depth < TILE && lateral.saturating_abs() < TILE / 2;
            if in_reach && takes_by_sight && item.pickup.is_some() {
                self.offer_item(index);
            } else {
                let column = self.rules.view().column(lateral, depth);
                self.listed.push(ListedSprite { sprite: item.sprite, depth, column });
            }
        }
    }

    fn view_actors(&mut self, eye: &Eye, pass: Pass) {
        let view = self.rules.view();
        for place in 0..self.actors.order().len() {
            let slot = self.actors.order()[place];
            let in_view = self.scratch.visited.touches(self.actors[slot].tile, &self.walls);
            let actor = &mut self.actors[slot];
            if !in_view {
                actor.visible &= pass == Pass::Preview;
                continue;
            }
            let depth = eye.forward(actor.position).wrapping_sub(Eye::ACTOR_LEAD);
            let column =
                (depth >= Eye::NEAR).then(|| view.column(eye.lateral(actor.position), depth));
            if pass == Pass::Play {
                actor.awake = true;
                actor.depth = depth;
                // One that is too near keeps its old column, and stays as visible as it was.
                actor.visible |= column.is_some();
                actor.column = column.unwrap_or(actor.column);
            }
            if let Some(column) = column {
                let toward_actor = eye.angle.turned((view.centre() - i32::from(column)) / 8);
                let turn = actor.pose.step().views.turn(toward_actor, actor.facing());
                let sprite = actor.pose.sprite(self.family) + turn;
                self.listed.push(ListedSprite { sprite, depth, column });
            }
        }
    }
}
