//! PNG files to indexed images.

use std::io::Cursor;

use png::{BitDepth, ColorType, Transformations};

use crate::{Cause, Palette, Picture, SIDE, Sprite, Texture};

/// A picture with holes, as a PNG file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cutout {
    /// The colours. Those under holes mean nothing.
    pub picture: Picture,
    /// For each pixel, row by row, whether it is drawn. `None` if the file has no transparency.
    pub opaque: Option<Vec<bool>>,
}

impl Cutout {
    /// The palette index at `x`, `y`, or `None` in a hole.
    pub fn pixel(&self, x: usize, y: usize) -> Option<u8> {
        let at = y * self.picture.width() + x;
        self.opaque.as_ref().is_none_or(|opaque| opaque[at]).then(|| self.picture.pixels()[at])
    }
}

/// Reads PNG files of any colour type into one palette, remembering the colours it has matched.
#[derive(Clone, Debug)]
pub struct PngReader {
    palette: Palette,
    /// The palette as a PNG file would hold it.
    table: [[u8; 3]; 256],
    /// For each colour of six bits to a component, its index once that is known. Empty until used.
    matched: Vec<Option<u8>>,
}

/// Pixels that are less opaque than this are holes.
const HALF_OPAQUE: u8 = 128;
/// The editors of the DOS games show holes in this palette index.
const KEY_COLOUR: u8 = 255;

impl PngReader {
    /// A reader that matches colours to `palette`.
    pub fn new(palette: Palette) -> Self {
        let table = std::array::from_fn(|index| palette.rgb(index as u8));
        Self { palette, table, matched: Vec::new() }
    }

    /// The index of the colour nearest to `rgb`.
    pub fn index_of(&mut self, rgb: [u8; 3]) -> u8 {
        let six = rgb.map(|eight| eight >> 2);
        self.matched.resize(1 << 18, None);
        let at = six.iter().fold(0, |at, &part| at << 6 | usize::from(part));
        *self.matched[at].get_or_insert_with(|| self.palette.nearest(six.map(Palette::widen)))
    }

    /// Reads an image of at most `most` pixels across and down.
    pub fn cutout(&mut self, bytes: &[u8], most: (usize, usize)) -> Result<Cutout, Cause> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(damaged)?;
        let (width, height) = (header.width as usize, header.height as usize);
        if width > most.0 || height > most.1 {
            let limit = format!("{}×{}", most.0, most.1);
            return Err(Cause::TooLarge(format!("it is {width}×{height}; the limit is {limit}")));
        }
        if (header.color_type, header.bit_depth) != (ColorType::Indexed, BitDepth::Eight) {
            decoder.set_transformations(Transformations::normalize_to_color8());
        }
        let mut png = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; png.output_buffer_size().unwrap_or(0)];
        let colour_type = png.next_frame(&mut samples).map_err(damaged)?.color_type;
        let (pixels, opaque) = match colour_type {
            ColorType::Indexed => self.indexed(png.info(), samples),
            _ => self.true_colour(colour_type, &samples),
        };
        let picture = Picture::from_rows(width, height, pixels);
        Ok(Cutout { picture: picture.ok_or_else(|| damaged("its first frame is cut"))?, opaque })
    }

    fn indexed(&mut self, info: &png::Info, mut pixels: Vec<u8>) -> (Vec<u8>, Option<Vec<bool>>) {
        let opaque = info.trns.as_deref().map(|alphas| {
            let mut shown = [true; 256];
            shown.iter_mut().zip(alphas).for_each(|(shown, &alpha)| *shown = alpha >= HALF_OPAQUE);
            pixels.iter().map(|&index| shown[usize::from(index)]).collect()
        });
        let own = info.palette.as_deref().unwrap_or_default().as_chunks::<3>().0;
        if own != self.table {
            let mut indices = [0; 256];
            for (index, &rgb) in own.iter().enumerate().take(256) {
                // Some colours stand twice in the palette, and the file may mean either.
                let same = rgb.map(|eight| eight >> 2) == self.palette.0[index];
                indices[index] = if same { index as u8 } else { self.index_of(rgb) };
            }
            pixels.iter_mut().for_each(|pixel| *pixel = indices[usize::from(*pixel)]);
        }
        (pixels, opaque)
    }

    fn true_colour(&mut self, kind: ColorType, samples: &[u8]) -> (Vec<u8>, Option<Vec<bool>>) {
        let pixels = || samples.chunks_exact(kind.samples());
        let opaque = matches!(kind, ColorType::Rgba | ColorType::GrayscaleAlpha)
            .then(|| pixels().map(|pixel| pixel[pixel.len() - 1] >= HALF_OPAQUE).collect());
        let rgb = |pixel: &[u8]| pixel.first_chunk().copied().unwrap_or([pixel[0]; 3]);
        (pixels().map(|pixel| self.index_of(rgb(pixel))).collect(), opaque)
    }

    fn square(&mut self, bytes: &[u8]) -> Result<Cutout, Cause> {
        let cutout = self.cutout(bytes, (SIDE, SIDE))?;
        match (cutout.picture.width(), cutout.picture.height()) {
            (SIDE, SIDE) => Ok(cutout),
            (w, h) => Err(Cause::invalid(format!("it is {w}×{h}, but must be {SIDE}×{SIDE}"))),
        }
    }

    /// Reads a wall, floor or ceiling.
    pub fn texture(&mut self, bytes: &[u8]) -> Result<Texture, Cause> {
        let picture = self.square(bytes)?.picture;
        let rows = picture.pixels().as_chunks::<SIDE>().0;
        Ok(Texture::from_fn(|x, y| rows[y][x]))
    }

    /// Reads a sprite. In a file with no transparency, the magenta of index 255 marks holes.
    pub fn sprite(&mut self, bytes: &[u8]) -> Result<Sprite, Cause> {
        let Cutout { picture, opaque } = self.square(bytes)?;
        let keyed = || picture.pixels().iter().map(|&index| index != KEY_COLOUR).collect();
        let opaque: Vec<bool> = opaque.unwrap_or_else(keyed);
        let (rows, shown) = (picture.pixels().as_chunks::<SIDE>().0, opaque.as_chunks::<SIDE>().0);
        Ok(Sprite::from_fn(|x, y| shown[y][x].then_some(rows[y][x])))
    }
}

/// The palette of an indexed PNG file.
pub(crate) fn own_palette(bytes: &[u8]) -> Option<Palette> {
    let png = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let table =
        png.info().palette.as_deref().filter(|_| png.info().color_type == ColorType::Indexed)?;
    let mut palette = Palette([[0; 3]; 256]);
    palette.0.as_flattened_mut().iter_mut().zip(table).for_each(|(six, eight)| *six = eight >> 2);
    Some(palette)
}

fn damaged(reason: impl ToString) -> Cause {
    Cause::invalid(format!("this is not a whole PNG file: {}", reason.to_string()))
}
