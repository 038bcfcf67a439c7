//! Sprites as the original draws them: in two halves, each from the middle outward.

use std::ops::Range;

use aardwolf_data::{Game, SIDE, Sprite};
use aardwolf_sim::World;

use super::scale::{Height, Scale, painted};
use crate::painter::{Painter, Placement};

/// The original's list has room for no more.
const MOST_SPRITES: usize = 49;
const MIDDLE: usize = SIDE / 2;

/// Paints the world's sprites from far to near, behind walls whose height is `hiding`.
pub fn paint(painter: &mut Painter, game: &Game, world: &World, scale: Scale, hiding: &[Height]) {
    let listed = world.listed_sprites().iter().take(MOST_SPRITES);
    let mut listed: Vec<_> = listed.map(|listed| (scale.height(listed.depth), listed)).collect();
    listed.sort_by_key(|&(height, _)| height);
    for (height, listed) in listed {
        // Unlike a wall, one that is too large or too small is left out.
        if let Some(sprite) = game.sprite(listed.sprite)
            && (1..=scale.largest()).contains(&(height >> 3))
        {
            let placed = Placed {
                sprite,
                centre: listed.column.into(),
                half_height: scale.half_height(height),
            };
            placed.paint(painter, hiding.len(), |x| hiding[x] < height);
        }
    }
}

/// Paints a sprite that is as tall as the view.
pub fn paint_overlay(painter: &mut Painter, sprite: &Sprite, scale: Scale) {
    let placed =
        Placed { sprite, centre: scale.view.width() / 2, half_height: scale.view.height() / 2 };
    placed.paint(painter, scale.view.width() as usize, |_| true);
}

struct Placed<'a> {
    sprite: &'a Sprite,
    centre: i32,
    half_height: i32,
}

impl Placed<'_> {
    fn paint(&self, painter: &mut Painter, width: usize, is_clear: impl Fn(usize) -> bool) {
        let (first, last) = self.sprite.extent().into_inner();
        let edge = |column: usize| column as i32 * self.half_height / MIDDLE as i32;
        let mut shown = vec![None; width];
        let mut half = |columns: &mut dyn Iterator<Item = usize>, origin: i32, is_left: bool| {
            for column in columns {
                let [start, end] = [column, column + 1]
                    .map(|at| (origin + edge(at)).clamp(0, width as i32) as usize);
                let (span, goes_on) = clip(start..end, &is_clear, is_left);
                shown[span].fill(Some(column as u32));
                if !goes_on {
                    break;
                }
            }
        };
        let origin = self.centre - self.half_height;
        half(&mut (first..MIDDLE.min(last + 1)).rev(), origin, true);
        if first + 1 < MIDDLE {
            half(&mut (MIDDLE..=last), origin, false);
        } else {
            // An image that lies wholly to the right is pulled in to begin at the centre.
            half(&mut (first..=last), self.centre - edge(first), false);
        }
        painter.sprite(
            self.sprite,
            Placement::new(0, painted(self.half_height)),
            shown.into_iter(),
        );
    }
}

/// The part of one column's `span` that is painted, and whether the rest of its half is. Only the
/// span's two ends are compared with the walls.
fn clip(
    span: Range<usize>,
    is_clear: impl Fn(usize) -> bool,
    is_left: bool,
) -> (Range<usize>, bool) {
    let mut clear = span.clone().filter(|&x| is_clear(x));
    match clear.next() {
        Some(first) if first == span.start => {
            let end = clear.next_back().unwrap_or(first) + 1;
            (first..end, is_left || end == span.end)
        }
        Some(first) if is_clear(span.end - 1) => (first..span.end, !is_left),
        _ => (0..0, true),
    }
}
