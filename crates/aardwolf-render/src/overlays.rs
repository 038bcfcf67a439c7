//! The sprites that are drawn over every view.

use aardwolf_data::{Game, Sprite};
use aardwolf_sim::World;

const DEMO_LABEL: u16 = 0;

/// What is written over the view. The label of a boss's replay comes by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    /// The word "demo".
    pub demo: bool,
}

/// The edge of the view that an overlay keeps to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
}

/// The weapon and the labels, in the order in which they are drawn.
pub fn overlays<'a>(
    game: &'a Game,
    world: &World,
    labels: Labels,
) -> impl Iterator<Item = (&'a Sprite, Edge)> {
    let demo = (labels.demo && world.shows_overlays()).then_some(DEMO_LABEL);
    [(world.weapon_sprite(), Edge::Bottom), (demo, Edge::Top), (world.replay_label(), Edge::Top)]
        .into_iter()
        .filter_map(|(number, edge)| Some((game.sprite(number?)?, edge)))
}
