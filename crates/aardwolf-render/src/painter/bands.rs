//! Writes a frame band by band, from the columns that the painter has listed.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;

use super::{Flats, Group, Painter, Stamp};
use crate::{
    Frame,
    lanes::{over, transpose},
};

/// How many rows a thread takes at a time. Rows near the horizon cost the most, so threads share
/// the frame in slices rather than halves.
const SLICE_ROWS: usize = 64;

pub fn paint(painter: &Painter, frame: &mut Frame, flats: Option<&Flats>, threads: usize) {
    let paint_slice = |top: usize, slice: &mut Frame| {
        dispatch!(painter.level, simd => paint_rows(simd, painter, slice, top, flats));
    };
    if threads > 1 {
        let mut shares: Vec<_> = (0..threads).map(|_| Vec::new()).collect();
        for (number, slice) in frame.slices(SLICE_ROWS).enumerate() {
            shares[number % threads].push((number * SLICE_ROWS, slice));
        }
        shares
            .par_iter_mut()
            .for_each(|share| share.iter_mut().for_each(|(top, slice)| paint_slice(*top, slice)));
    } else {
        paint_slice(0, frame);
    }
}

#[inline(always)]
fn paint_rows<S: Simd>(
    simd: S,
    painter: &Painter,
    frame: &mut Frame,
    top: usize,
    flats: Option<&Flats>,
) {
    let lanes = S::u32s::LEN;
    for (number, mut rows) in (top / lanes..).zip(frame.slices(lanes)) {
        match lanes {
            4 => Band::<S, 4> { simd, painter, number }.paint(&mut rows, flats),
            8 => Band::<S, 8> { simd, painter, number }.paint(&mut rows, flats),
            _ => Band::<S, 16> { simd, painter, number }.paint(&mut rows, flats),
        }
    }
}

/// `N` rows of the frame, where `N` pixels fill a vector.
#[derive(Clone, Copy)]
struct Band<'a, S, const N: usize> {
    simd: S,
    painter: &'a Painter,
    number: usize,
}

impl<S: Simd, const N: usize> Band<'_, S, N> {
    #[inline(always)]
    fn paint(self, frame: &mut Frame, flats: Option<&Flats>) {
        let rows = self.number * N..self.number * N + frame.height();
        let groups = &self.painter.groups[..];
        let is_touched =
            |group: &Group| group.touched.start < rows.end && rows.start < group.touched.end;
        let is_covered =
            |group: &Group| group.covered.start <= rows.start && rows.end <= group.covered.end;
        if let Some(flats) = flats {
            let mut x = 0;
            for run in groups.chunk_by(|a, b| is_covered(a) == is_covered(b)) {
                let columns = x..frame.width().min(x + run.len() * N);
                x = columns.end;
                if !is_covered(&run[0]) {
                    for (y, row) in rows.clone().zip(frame.rows()) {
                        flats.draw(self.simd, y, columns.start, &mut row[columns.clone()]);
                    }
                }
            }
        }

        let is_floor = rows.start >= self.painter.scalers.rows(0).start;
        let plain = S::u32s::splat(self.simd, self.painter.margins[usize::from(is_floor)]);
        let mut stamps = &self.painter.stamps[self.number][..];
        let mut at = 0;
        while at < groups.len() {
            let next_stamp = stamps.first().map_or(groups.len(), |stamp| stamp.group as usize);
            let empty =
                groups[at..next_stamp].iter().take_while(|group| !is_touched(group)).count();
            if empty > 0 {
                if flats.is_none() {
                    self.fill(frame, at * N..frame.width().min((at + empty) * N), plain);
                }
                at += empty;
                continue;
            }
            let mut columns = if is_touched(&groups[at]) { self.walls(at) } else { [plain; N] };
            while let [stamp, rest @ ..] = stamps
                && stamp.group as usize == at
            {
                self.stamp(*stamp, &mut columns);
                stamps = rest;
            }
            let has_holes = flats.is_some() && !is_covered(&groups[at]);
            self.store(frame, at * N, transpose(self.simd, columns), has_holes);
            at += 1;
        }
    }

    #[inline(always)]
    fn fill(self, frame: &mut Frame, columns: Range<usize>, pixels: S::u32s) {
        for row in frame.rows() {
            let (whole, rest) = row[columns.clone()].as_chunks_mut::<N>();
            for chunk in whole {
                pixels.store_slice(chunk);
            }
            rest.fill(pixels.as_slice()[0]);
        }
    }

    #[inline(always)]
    fn walls(self, group: usize) -> [S::u32s; N] {
        let Painter { scalers, strips, walls, .. } = self.painter;
        let (walls, steps) = (&walls[group * N..][..N], scalers.steps(self.number));
        let mut columns = [S::u32s::splat(self.simd, 0); N];
        for lane in 0..N {
            let step = steps[walls[lane].program as usize];
            columns[lane] = scalers
                .shuffle(step)
                .apply(self.simd, &strips.pixels(walls[lane].strip)[step.window()..]);
        }
        columns
    }

    #[inline(always)]
    fn stamp(self, stamp: Stamp, columns: &mut [S::u32s; N]) {
        let Painter { scalers, strips, groups, .. } = self.painter;
        let patch = &groups[stamp.group as usize].patches[stamp.patch as usize];
        let step = scalers.steps(self.number)[patch.program as usize];
        let shuffle = scalers.shuffle(step);
        for lane in 0..N {
            let scaled =
                shuffle.apply(self.simd, &strips.pixels(patch.strips[lane])[step.window()..]);
            columns[lane] = over::<S>(scaled, columns[lane]);
        }
    }

    /// With `has_holes`, pixels that are 0 leave the frame as it is.
    #[inline(always)]
    fn store(self, frame: &mut Frame, x: usize, rows: [S::u32s; N], has_holes: bool) {
        if x + N > frame.width() || frame.height() < N {
            let mut block = [[0; N]; N];
            for y in 0..N {
                rows[y].store_slice(&mut block[y]);
            }
            return store_clipped(frame, x, &block);
        }
        let (pixels, stride) = frame.pixels_from(x);
        if has_holes {
            for y in 0..N {
                let place = &mut pixels[y * stride..][..N];
                over::<S>(rows[y], S::u32s::from_slice(self.simd, place)).store_slice(place);
            }
        } else {
            for y in 0..N {
                rows[y].store_slice(&mut pixels[y * stride..][..N]);
            }
        }
    }
}

/// Stores a block that reaches past the frame's right or bottom edge.
#[inline(always)]
fn store_clipped<const N: usize>(frame: &mut Frame, x: usize, block: &[[u32; N]; N]) {
    for (row, pixels) in frame.rows().zip(block) {
        let copy = |place: &mut [u32]| {
            for (place, &pixel) in place.iter_mut().zip(pixels) {
                *place = if pixel == 0 { *place } else { pixel };
            }
        };
        match row[x..].first_chunk_mut::<N>() {
            Some(place) => copy(place),
            None => copy(&mut row[x..]),
        }
    }
}
