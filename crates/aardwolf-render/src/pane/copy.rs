//! Copying part of a bitmap's row into a frame.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::bitmap::{Ends, GROUP, SPARE_COLOURS, Span};
use crate::{
    Frame, Rect,
    blend::lay_over,
    lanes::{MOST_LANES, load, over, rearrange, shuffle_lane},
};

/// For each byte of a vector's [`Ends`] and each value of it, its term of the shuffle that
/// spreads the colours over the pixels.
#[repr(align(64))]
struct Terms([u32; MOST_LANES / 8 * 256 * MOST_LANES]);

impl Terms {
    const fn new<S: Simd>() -> Self {
        let (mut terms, mut entry, lanes) = ([0; _], 0, S::u32s::LEN);
        while entry < lanes.div_ceil(8) * 256 * lanes {
            let (byte, value, lane) = (entry / lanes / 256, entry / lanes % 256, entry % lanes);
            let ended = (value << (8 * byte) & ((1 << lane) - 1)).count_ones();
            terms[entry] =
                shuffle_lane::<S>(ended) - if byte > 0 { shuffle_lane::<S>(0) } else { 0 };
            entry += 1;
        }
        Self(terms)
    }
}

/// Does [`copy`] for each of these `rows`. `line` is room for one row.
#[inline(always)]
pub(super) fn copy_to_rows<S: Simd>(
    simd: S,
    span: Span,
    frame: &mut Frame,
    rows: Range<usize>,
    line: &mut [u32],
) {
    if rows.len() == 1 {
        return copy(simd, span, frame.row(rows.start));
    }
    let Range { start, end } = span.columns;
    if !span.has_holes {
        copy(simd, span, line);
        return rows.for_each(|y| frame.row(y)[start..end].copy_from_slice(&line[start..end]));
    }
    let columns = start / GROUP * GROUP..end.next_multiple_of(GROUP).min(line.len());
    line[columns.clone()].fill(0);
    copy(simd, span, line);
    let rect = Rect { x: columns.start, y: rows.start, width: columns.len(), height: rows.len() };
    lay_over(simd, &line[columns], &mut frame.part(rect));
}

/// Copies `span` to its columns of `row`, except for its holes.
#[inline(always)]
pub(super) fn copy<S: Simd>(simd: S, span: Span, row: &mut [u32]) {
    let Span { ref columns, mut ends, mut colours, has_holes } = span;
    let whole = columns.start.div_ceil(GROUP)..columns.end / GROUP;
    if columns.start % GROUP != 0 {
        colours = copy_edge(simd, (&ends[0], colours), columns, whole.start - 1, row);
        ends = &ends[1..];
    }
    let (ends, last) = ends.split_at(whole.len());
    if let Some(groups) = row.as_chunks_mut().0.get_mut(whole.clone()) {
        colours = match has_holes {
            true => copy_whole::<S, true>(simd, ends, colours, groups),
            false => copy_whole::<S, false>(simd, ends, colours, groups),
        };
    }
    if let [ends] = last {
        copy_edge(simd, (ends, colours), columns, whole.end, row);
    }
}

/// Copies whole groups, and gives the colours that are left. Kept apart so that its loop has all
/// the registers.
#[inline(never)]
fn copy_whole<'a, S: Simd, const HOLES: bool>(
    simd: S,
    ends: &[Ends],
    colours: &'a [u32],
    groups: &mut [[u32; GROUP]],
) -> &'a [u32] {
    simd.vectorize(
        #[inline(always)]
        move || {
            let merge = |pixels, under, _| if HOLES { over::<S>(pixels, under) } else { pixels };
            let ((pairs, odd), mut colours) = (groups.as_chunks_mut::<2>(), colours);
            for (places, ends) in pairs.iter_mut().zip(ends.as_chunks::<2>().0) {
                if HOLES && *ends == [[0; _]; 2] && colours[0] == 0 {
                    continue;
                }
                // One check in place of one for each vector.
                assert!(colours.len() >= SPARE_COLOURS);
                colours = copy_group(simd, (&ends[0], colours), &mut places[0], merge);
                colours = copy_group(simd, (&ends[1], colours), &mut places[1], merge);
            }
            if let ([place], [.., ends]) = (odd, ends) {
                colours = copy_group(simd, (ends, colours), place, merge);
            }
            colours
        },
    )
}

/// Copies a group of which only `columns` are wanted. The row may end within it.
#[inline(always)]
fn copy_edge<'a, S: Simd>(
    simd: S,
    source: (&Ends, &'a [u32]),
    columns: &Range<usize>,
    group: usize,
    row: &mut [u32],
) -> &'a [u32] {
    let (left, mut spare) = (group * GROUP, None);
    let place = match row[left..].first_chunk_mut() {
        Some(place) => place,
        None => spare.insert(std::array::from_fn(|x| row.get(left + x).map_or(0, |&it| it))),
    };
    let counting = S::i32s::from_fn(simd, |lane| lane as i32);
    let [start, end] = [columns.start, columns.end].map(|x| x as i32 - left as i32);
    let rest = copy_group(
        simd,
        source,
        place,
        #[inline(always)]
        |pixels, under, at| {
            let x = counting + at as i32;
            (x.simd_lt(start) | x.simd_ge(end) | pixels.simd_eq(0)).select(under, pixels)
        },
    );
    if let Some(spare) = spare {
        row[left..].iter_mut().zip(spare).for_each(|(place, pixel)| *place = pixel);
    }
    rest
}

/// `merge` gets each vector, the one under it and its place in the group.
#[inline(always)]
fn copy_group<'a, S: Simd>(
    simd: S,
    (ends, mut colours): (&Ends, &'a [u32]),
    place: &mut [u32; GROUP],
    merge: impl Fn(S::u32s, S::u32s, usize) -> S::u32s,
) -> &'a [u32] {
    let (lanes, terms) = (S::u32s::LEN, const { &Terms::new::<S>() });
    for vector in 0..GROUP / lanes {
        let at = vector * lanes;
        let (mut shuffle, mut ended) = (S::u32s::splat(simd, 0), 0);
        for byte in 0..lanes.div_ceil(8) {
            let value = usize::from(ends[at / 8 + byte] >> (at % 8)) & ((1 << lanes) - 1);
            shuffle += load(simd, &terms.0[(256 * byte + value) * lanes..]);
            ended += value.count_ones() as usize;
        }
        let pixels = rearrange::<S>(load(simd, colours), shuffle);
        merge(pixels, load(simd, &place[at..]), at).store_slice(&mut place[at..at + lanes]);
        colours = &colours[ended..];
    }
    colours
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use proptest::prelude::*;
    use strum::VariantArray;

    use super::*;
    use crate::{FrameBuffer, pane::bitmap::Bitmap};

    const UNDER: u32 = 0xFF12_3456;

    proptest! {
        #[test]
        fn a_span_is_the_pixels_that_were_baked_in_their_light(
            runs in prop::collection::vec((0..5_u32, prop_oneof![1..3_usize, 1..40_usize]), 1..30),
            (left, right, clip) in (0..40_usize, 0..20_usize, (0..60_usize, 0..300_usize)),
            (rows, is_flipped, has_holes) in (1..4_usize, any::<bool>(), any::<bool>()),
        ) {
            let pixel = |shade| if has_holes && shade == 0 { 0 } else { 0xFF00_0000 | (shade * 0x2020) };
            let pixels: Vec<_> = runs.iter().flat_map(|&(shade, count)| vec![pixel(shade); count]).collect();
            let (columns, width) = (left..left + pixels.len(), left + pixels.len() + right);
            let clip = clip.0..width.min(clip.0 + clip.1);
            let expected = |x: usize| {
                let baked = if is_flipped { width - 1 - x } else { x };
                match pixels.get(baked.wrapping_sub(left)).filter(|_| clip.contains(&x)) {
                    None | Some(0) => UNDER,
                    Some(pixel) => pixel & !0xFF | ((pixel & 0xFF) / 2),
                }
            };
            for simd in crate::Simd::VARIANTS {
                let mut bitmap = Bitmap::from_rows((columns.clone(), 0..rows), is_flipped.then_some(width), |_, line| {
                    line[columns.clone()].copy_from_slice(&pixels);
                });
                let mut buffer = FrameBuffer::new(width, rows);
                buffer.frame().fill(UNDER);
                dispatch!(simd.level(), simd => {
                    bitmap.light(simd, [1, 1]);
                    bitmap.light(simd, [256 << 16 | 128, 256 << 16 | 256]);
                    if let Some(span) = bitmap.span(0, &clip) {
                        copy_to_rows(simd, span, &mut buffer.frame(), 0..rows, &mut vec![7; width]);
                    }
                });
                prop_assert_eq!(buffer.pixels(), Vec::from_fn(width * rows, |at| expected(at % width)), "{:?}", simd);
            }
        }
    }
}
