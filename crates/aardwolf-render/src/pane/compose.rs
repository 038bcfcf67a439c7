//! Composing a view: copying the visible parts of its bitmaps into a frame.

use std::{collections::HashMap, ops::Range, sync::Arc};

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    art::Art,
    bake::{Oven, overlap},
    bitmap::{Bitmap, Copier, Light},
    layout::{VIEW_SIZE, scale_columns},
    piece::Piece,
    view::{Layer, View},
};
use crate::{Colours, Frame, PixelOrder, Simd as Instructions};

/// Bitmaps are kept up to this many frames' worth of pixels. One set of walls is about two.
const KEPT_FRAMES: usize = 5;
/// Things are laid over this many rows of wall while those are still in the cache.
const SLICE_ROWS: usize = 16;
const FULL_LIGHT: Light = [256; 3];

/// Draws [`View`]s, and keeps the bitmaps that it bakes for them.
pub struct Composer {
    art: Arc<Art>,
    oven: Oven,
    level: Level,
    /// Each bitmap, and the number of the last view that used it.
    baked: HashMap<Piece, (Bitmap, u64)>,
    views: u64,
}

/// The part of a layer that no nearer wall hides.
struct Cut<P> {
    piece: P,
    columns: Range<usize>,
    /// Whether it is a pane, which is flipped in a mirrored view.
    is_pane: bool,
    glows: bool,
}

impl Composer {
    /// A composer for views that were made with `art`.
    pub fn new(art: Arc<Art>, order: PixelOrder) -> Self {
        let oven = Oven { size: (0, 0), colours: Colours::new(&art.palette(), order) };
        Self { art, oven, level: Level::new(), baked: HashMap::new(), views: 0 }
    }

    /// Limits the vector instructions that it uses.
    pub fn with_simd(self, simd: Instructions) -> Self {
        Self { level: simd.level(), ..self }
    }

    /// The art that it bakes from.
    pub fn art(&self) -> &Arc<Art> {
        &self.art
    }

    /// Stretches `view` over the whole of `frame`. A change of size means baking afresh.
    ///
    /// # Panics
    /// It may, if the view was made with other art.
    pub fn draw(&mut self, view: &View, frame: &mut Frame) {
        let size = (frame.width(), frame.height());
        if size.0 == 0 || size.1 == 0 {
            return;
        }
        if std::mem::replace(&mut self.oven.size, size) != size {
            self.baked.clear();
        }
        let (walls, things) = cut(&view.layers, size.0);
        self.views += 1;
        for piece in walls.iter().chain(&things).map(|cut| cut.piece).chain([&view.ground]) {
            match self.baked.get_mut(piece) {
                Some((_, used)) => *used = self.views,
                None => drop(
                    self.baked
                        .insert(piece.clone(), (piece.bake(&self.art, &self.oven), self.views)),
                ),
            }
        }
        let resolve = |cuts: Vec<Cut<&Piece>>| -> Vec<_> {
            let resolve = |Cut { piece, columns, is_pane, glows }| Cut {
                piece: &self.baked[piece].0,
                columns,
                is_pane,
                glows,
            };
            cuts.into_iter().map(resolve).collect()
        };
        let (walls, things, ground) =
            (resolve(walls), resolve(things), &self.baked[&view.ground].0);
        let order = self.oven.colours.order();
        dispatch!(self.level, simd => {
            for (top, mut slice) in (0..).step_by(SLICE_ROWS).zip(frame.slices(SLICE_ROWS)) {
                let copier = Copier::new(simd, view.light, order, view.mirrored);
                lay_walls(copier, view.mirrored, ground, &walls, (&mut slice, top));
                lay_things(simd, view, order, &things, (&mut slice, top));
            }
        });
        self.forget_oldest();
    }

    fn forget_oldest(&mut self) {
        let (width, height) = self.oven.size;
        let room = KEPT_FRAMES * (width * height).max(VIEW_SIZE.0 * VIEW_SIZE.1);
        while self.baked.values().map(|(bitmap, _)| bitmap.weight()).sum::<usize>() > room {
            let stale =
                self.baked.values().map(|&(_, used)| used).filter(|&used| used < self.views);
            let Some(oldest) = stale.min() else { break };
            self.baked.retain(|_, (_, used)| *used > oldest);
        }
    }
}

/// Cuts layers down to what nearer walls leave of them. That gives baked walls, which then lie
/// side by side from left to right, and everything else from far to near.
fn cut(layers: &[Layer], width: usize) -> (Vec<Cut<&Piece>>, Vec<Cut<&Piece>>) {
    let (mut walls, mut things) = (Vec::new(), Vec::new());
    let whole = 0..width;
    let mut open = vec![whole.clone()];
    for Layer { piece, pane } in layers.iter().rev() {
        let own = pane.as_ref().map_or(whole.clone(), |columns| scale_columns(columns, width));
        let shown = open.iter().map(|gap| overlap(gap, &own)).filter(|shown| !shown.is_empty());
        let cuts = shown.map(|columns| Cut {
            piece,
            columns,
            is_pane: pane.is_some(),
            glows: piece.glows(),
        });
        // A pack's own sheets may have windows, so those hide nothing.
        if let Piece::Wall(..) = piece {
            walls.extend(cuts);
            let around = |gap: &Range<usize>| {
                [gap.start..gap.end.min(own.start), gap.start.max(own.end)..gap.end]
            };
            open = open.iter().flat_map(around).filter(|gap| !gap.is_empty()).collect();
        } else {
            things.extend(cuts);
        }
    }
    walls.sort_by_key(|cut| cut.columns.start);
    // Neighbouring panes of one sheet are copied as one.
    walls.dedup_by(|right, left| {
        let joins = left.piece == right.piece && left.columns.end == right.columns.start;
        if joins {
            left.columns.end = right.columns.end;
        }
        joins
    });
    things.reverse();
    (walls, things)
}

/// Writes every pixel once: wall where there is one, and the background in between.
#[inline(always)]
fn lay_walls<S: Simd>(
    copier: Copier<S>,
    mirrored: bool,
    ground: &Bitmap,
    walls: &[Cut<&Bitmap>],
    (frame, top): (&mut Frame, usize),
) {
    let width = frame.width();
    let flip = mirrored.then_some(width);
    for (y, row) in (top..).zip(frame.rows()) {
        let mut done = 0;
        for wall in walls {
            let (columns, pixels) = wall.piece.span(y, &wall.columns, flip);
            if !pixels.is_empty() {
                let (gap, behind) = ground.span(y, &(done..columns.start), flip);
                copier.copy::<false>(behind, &mut row[gap]);
                done = columns.end;
                copier.copy::<false>(pixels, &mut row[columns]);
            }
        }
        let (gap, behind) = ground.span(y, &(done..width), flip);
        copier.copy::<false>(behind, &mut row[gap]);
    }
}

#[inline(always)]
fn lay_things<S: Simd>(
    simd: S,
    view: &View,
    order: PixelOrder,
    things: &[Cut<&Bitmap>],
    (frame, top): (&mut Frame, usize),
) {
    for Cut { piece: bitmap, columns, is_pane, glows } in things {
        let flip = (*is_pane && view.mirrored).then_some(frame.width());
        let copier =
            Copier::new(simd, if *glows { FULL_LIGHT } else { view.light }, order, flip.is_some());
        for y in overlap(&bitmap.rows(), &(top..top + frame.height())) {
            let (columns, pixels) = bitmap.span(y, columns, flip);
            if bitmap.has_holes {
                copier.copy::<true>(pixels, &mut frame.row(y - top)[columns]);
            } else {
                copier.copy::<false>(pixels, &mut frame.row(y - top)[columns]);
            }
        }
    }
}
