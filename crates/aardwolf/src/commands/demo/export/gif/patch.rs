//! The compressed difference between two frames.

use color_quant::NeuQuant;

use crate::commands::demo::export::camera::ORDER;

/// The index that lets the earlier frame show through.
const UNCHANGED: u8 = 0;
const MOST_COLOURS: usize = 255;
/// A shorter run of unchanged pixels is drawn again: holes in a texture compress worse than it does.
const SHORTEST_HOLE: usize = 12;
/// When colours have to be merged, they are learnt from about this many pixels.
const PIXELS_STUDIED: usize = 8000;

/// What turns `old` into `new`, unless they are the same.
pub fn between(old: &[u32], new: &[u32], width: usize) -> Option<gif::Frame<'static>> {
    let rows = || old.chunks(width).zip(new.chunks(width));
    let top = rows().position(|(old, new)| old != new)?;
    let bottom = rows().rposition(|(old, new)| old != new)? + 1;
    let rows = || rows().take(bottom).skip(top);
    let (mut left, mut right) = (width, 0);
    for (old, new) in rows() {
        left = (0..left).find(|&x| old[x] != new[x]).unwrap_or(left);
        right = (right..width).rfind(|&x| old[x] != new[x]).map_or(right, |x| x + 1);
    }

    let mut palette = Palette::default();
    let mut numbers = Vec::with_capacity((right - left) * (bottom - top));
    for (old, new) in rows() {
        let mut x = left;
        while x < right {
            let same = (x..right).take_while(|&x| old[x] == new[x]).count();
            if same >= SHORTEST_HOLE {
                numbers.resize(numbers.len() + same, UNCHANGED.into());
            } else {
                numbers.extend(new[x..x + same].iter().map(|&pixel| palette.number_of(pixel)));
            }
            x += same;
            numbers.extend(new[..right].get(x).map(|&pixel| palette.number_of(pixel)));
            x += 1;
        }
    }
    let (palette, indices) = palette.fit(&numbers);
    let [left, top, width, height] = [left, top, right - left, bottom - top].map(|n| n as u16);
    Some(compress(
        gif::Frame { left, top, width, height, ..gif::Frame::default() },
        palette,
        indices,
    ))
}

/// A patch that changes nothing.
pub fn nothing() -> gif::Frame<'static> {
    compress(
        gif::Frame { width: 1, height: 1, ..gif::Frame::default() },
        vec![0; 3],
        vec![UNCHANGED],
    )
}

fn compress(place: gif::Frame<'static>, palette: Vec<u8>, indices: Vec<u8>) -> gif::Frame<'static> {
    let mut frame = gif::Frame {
        palette: Some(palette),
        buffer: indices.into(),
        transparent: Some(UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        ..place
    };
    frame.make_lzw_pre_encoded();
    frame
}

/// Numbers the colours of a patch from 1, in the order in which they come.
struct Palette {
    colours: Vec<[u8; 3]>,
    /// By six bits of each component, which is all that tells VGA colours apart.
    numbers: Vec<u32>,
}

impl Default for Palette {
    fn default() -> Self {
        Self { colours: vec![[0; 3]], numbers: vec![0; 1 << 18] }
    }
}

impl Palette {
    #[inline]
    fn number_of(&mut self, pixel: u32) -> u32 {
        let colour = ORDER.unpack(pixel);
        let number = &mut self.numbers
            [colour.iter().fold(0, |key, &part| key << 6 | usize::from(part >> 2))];
        if *number == 0 {
            *number = self.colours.len() as u32;
            self.colours.push(colour);
        }
        *number
    }

    /// A GIF's palette and indices. They are exact unless shading has made too many colours.
    fn fit(self, numbers: &[u32]) -> (Vec<u8>, Vec<u8>) {
        if self.colours.len() <= MOST_COLOURS + 1 {
            return (
                self.colours.into_flattened(),
                numbers.iter().map(|&number| number as u8).collect(),
            );
        }
        let opaque: Vec<_> =
            self.colours.iter().map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect();
        // Each colour counts at least once, so that small bright things keep theirs.
        let drawn = numbers.iter().filter(|&&number| number != u32::from(UNCHANGED));
        let sampled = drawn
            .step_by((numbers.len() / PIXELS_STUDIED) | 1)
            .map(|&number| opaque[number as usize]);
        let studied: Vec<_> = sampled.chain(opaque[1..].iter().copied()).collect();
        let merged = NeuQuant::new(1, MOST_COLOURS, studied.as_flattened());

        let mut indices: Vec<_> =
            opaque.iter().map(|colour| merged.index_of(colour) as u8 + 1).collect();
        indices[0] = UNCHANGED;
        let palette = [vec![0; 3], merged.color_map_rgb()].concat();
        (palette, numbers.iter().map(|&number| indices[number as usize]).collect())
    }
}
