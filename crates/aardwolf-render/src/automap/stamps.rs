//! Walls and pickups, shrunk smoothly to the size of a tile on the map.

use std::{collections::BTreeMap, ops::Range};

use aardwolf_data::{Game, SIDE, WallId};

use crate::{Colours, mean_colour};

/// Square pictures of one size, made when first asked for.
#[derive(Debug, Default)]
pub(super) struct Stamps {
    made_for: Option<(usize, Colours)>,
    side: usize,
    walls: BTreeMap<u8, Vec<u32>>,
    pickups: BTreeMap<u16, Vec<u32>>,
}

impl Stamps {
    /// Forgets every stamp, unless they have this size and these colours.
    pub fn fit(&mut self, side: usize, colours: &Colours) {
        let made_for = Some((side, colours.clone()));
        if self.made_for != made_for {
            *self = Self { made_for, side, ..Self::default() };
        }
    }

    pub fn wall(&mut self, game: &Game, code: u8, colours: &Colours) -> &[u32] {
        self.walls.entry(code).or_insert_with(|| {
            let wall = game.walls.get(&WallId::Code(code));
            let texel =
                |x, y| colours.pixel(wall.map_or(super::WALL, |wall| wall.light.texel(x, y)));
            resized(SIDE, self.side, colours, texel)
        })
    }

    /// A pickup is small within its sprite, so the stamp shows only the part that has it.
    pub fn pickup(&mut self, game: &Game, number: u16, ground: u32, colours: &Colours) -> &[u32] {
        self.pickups.entry(number).or_insert_with(|| {
            let Some(sprite) = game.sprite(number) else {
                return vec![ground; self.side * self.side];
            };
            let Range { start: top, end: bottom } = sprite.rows();
            let (left, right) = (*sprite.extent().start(), sprite.extent().end() + 1);
            let crop = right.saturating_sub(left).max(bottom.saturating_sub(top)) + 4;
            let within = |at: usize, low: usize, high: usize| {
                (at + (low + high) / 2).checked_sub(crop / 2).filter(|&at| at < SIDE)
            };
            resized(crop, self.side, colours, |x, y| {
                let at = within(x, left, right).zip(within(y, top, bottom));
                at.and_then(|(x, y)| sprite.texel(x, y))
                    .map_or(ground, |index| colours.pixel(index))
            })
        })
    }
}

/// A square of `from` texels as one of `to` pixels, each the mean of the texels under it.
fn resized(
    from: usize,
    to: usize,
    colours: &Colours,
    texel: impl Fn(usize, usize) -> u32,
) -> Vec<u32> {
    let under = |at: usize| at * from / to..((at + 1) * from / to).max(at * from / to + 1);
    let mean = |at: usize| {
        let places = under(at / to).flat_map(|y| under(at % to).map(move |x| (x, y)));
        let order = colours.order();
        order.pack(mean_colour(places.map(|(x, y)| order.unpack(texel(x, y)))))
    };
    Vec::from_fn(to * to, mean)
}
