//! Composing a view: copying the visible parts of its bitmaps into a frame.

use std::{collections::HashMap, ops::Range, sync::Arc};

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    art::Art,
    bake::{Oven, overlap},
    bitmap::Bitmap,
    copy::{copy, copy_to_rows},
    layout::scale_columns,
    light::Light,
    piece::Piece,
    view::{Layer, View},
};
use crate::{Colours, Frame, PixelOrder, Simd as Instructions};

/// Bitmaps are kept up to this many frames' worth of memory, at [`SMALLEST_FRAME`] or more.
const KEPT_FRAMES: usize = 3;
/// In small frames runs are short, so bitmaps shrink less than the frame.
const SMALLEST_FRAME: usize = 1 << 19;
/// Things are laid over this many rows of wall while those are still in the cache.
const SLICE_ROWS: usize = 32;

/// Draws [`View`]s, and keeps the bitmaps that it bakes for them.
pub struct Composer {
    art: Arc<Art>,
    colours: Colours,
    level: Level,
    size: (usize, usize),
    /// The bitmap of each piece, plain or flipped, and the number of the last view that used it.
    baked: HashMap<(Piece, bool), (Bitmap, u64)>,
    views: u64,
}

/// The part of a layer that no nearer wall hides.
struct Cut<'a> {
    piece: &'a Piece,
    columns: Range<usize>,
    is_flipped: bool,
}

impl Cut<'_> {
    fn key(&self) -> (Piece, bool) {
        (self.piece.clone(), self.is_flipped)
    }
}

impl Composer {
    /// A composer for views that were made with `art`.
    pub fn new(art: Arc<Art>, order: PixelOrder) -> Self {
        let colours = Colours::new(&art.palette(), order);
        Self { art, colours, level: Level::new(), size: (0, 0), baked: HashMap::new(), views: 0 }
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
        if std::mem::replace(&mut self.size, size) != size {
            self.baked.clear();
        }
        let (walls, things) = cut(view, size.0);
        let ground = Cut { piece: &view.ground, columns: 0..size.0, is_flipped: view.mirrored };
        self.views += 1;
        walls.iter().chain(&things).chain([&ground]).for_each(|cut| self.prepare(cut, view.light));
        let bitmap = |cut: &Cut| &self.baked[&cut.key()].0;
        let ground = bitmap(&ground);
        let [walls, things] = [&walls, &things]
            .map(|cuts| cuts.iter().map(|cut| (cut, bitmap(cut))).collect::<Vec<_>>());
        let mut line = vec![0; size.0];
        for (top, mut slice) in (0..).step_by(SLICE_ROWS).zip(frame.slices(SLICE_ROWS)) {
            dispatch!(self.level, simd => for (y, row) in (top..).zip(slice.rows()) {
                lay_walls(simd, ground, &walls, y, row);
            });
            dispatch!(self.level, simd => for (cut, bitmap) in &things {
                for rows in bitmap.alike_rows(top..top + slice.height()) {
                    let Some(span) = bitmap.span(rows.start, &cut.columns) else { continue };
                    copy_to_rows(simd, span, &mut slice, rows.start - top..rows.end - top, &mut line);
                }
            });
        }
        self.forget_oldest();
    }

    /// Makes sure that the bitmap of `cut` is there, and lit.
    fn prepare(&mut self, cut: &Cut, light: Light) {
        let Self { size, ref colours, level, .. } = *self;
        let oven = Oven { size, colours, level, is_flipped: cut.is_flipped };
        let (bitmap, used) =
            self.baked.entry(cut.key()).or_insert_with(|| (cut.piece.bake(&self.art, &oven), 0));
        *used = self.views;
        let light = if cut.piece.glows() { Light::FULL } else { light };
        let factors = light.factors(self.colours.order());
        dispatch!(self.level, simd => bitmap.light(simd, factors));
    }

    fn forget_oldest(&mut self) {
        let room = KEPT_FRAMES * size_of::<u32>() * (self.size.0 * self.size.1).max(SMALLEST_FRAME);
        while self.baked.values().map(|(bitmap, _)| bitmap.bytes()).sum::<usize>() > room {
            let stale =
                self.baked.values().map(|&(_, used)| used).filter(|&used| used < self.views);
            let Some(oldest) = stale.min() else { break };
            self.baked.retain(|_, (_, used)| *used > oldest);
        }
    }
}

/// Cuts layers down to what nearer walls leave of them. That gives baked walls, which then lie
/// side by side from left to right, and everything else from far to near.
fn cut(view: &View, width: usize) -> (Vec<Cut<'_>>, Vec<Cut<'_>>) {
    let (mut walls, mut things) = (Vec::new(), Vec::new());
    let whole = 0..width;
    let mut open = vec![whole.clone()];
    for Layer { piece, pane } in view.layers.iter().rev() {
        let own = pane.as_ref().map_or(whole.clone(), |columns| scale_columns(columns, width));
        let shown = open.iter().map(|gap| overlap(gap, &own)).filter(|shown| !shown.is_empty());
        let is_flipped = view.mirrored && pane.is_some();
        let cuts = shown.map(|columns| Cut { piece, columns, is_flipped });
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

/// Writes all of row `y` from left to right: wall where there is one, and the background in between.
#[inline(always)]
fn lay_walls<S: Simd>(
    simd: S,
    ground: &Bitmap,
    walls: &[(&Cut, &Bitmap)],
    y: usize,
    row: &mut [u32],
) {
    let (mut done, width) = (0, row.len());
    for (cut, wall) in walls {
        let Some(span) = wall.span(y, &cut.columns) else { continue };
        if done < span.columns.start
            && let Some(gap) = ground.span(y, &(done..span.columns.start))
        {
            copy(simd, gap.overrunning(width), row);
        }
        done = span.columns.end;
        copy(simd, span.overrunning(width), row);
    }
    if let Some(gap) = ground.span(y, &(done..width)) {
        copy(simd, gap, row);
    }
}
