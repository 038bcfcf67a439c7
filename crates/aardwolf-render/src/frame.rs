//! The 32-bit buffer that is shown.

use crate::PixelOrder;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The left column.
    pub x: usize,
    /// The top row.
    pub y: usize,
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
}

impl Rect {
    /// The largest rectangle of the shape `across`:`down` that fits, centred.
    pub fn fit(self, across: usize, down: usize) -> Self {
        let width = self.width.min(self.height * across / down);
        let height = self.height.min(self.width * down / across);
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self { x, y, width, height }
    }
}

/// A borrowed rectangle of 32-bit pixels, row after row.
#[derive(Debug)]
pub struct Frame<'a> {
    pixels: &'a mut [u32],
    width: usize,
    height: usize,
    stride: usize,
}

impl<'a> Frame<'a> {
    /// The most pixels across and down that a frame may have.
    pub const LARGEST: (usize, usize) = (7680, 4320);

    /// Borrows `width × height` pixels.
    ///
    /// # Panics
    /// If there are fewer.
    pub fn new(pixels: &'a mut [u32], width: usize, height: usize) -> Self {
        Self { pixels: &mut pixels[..width * height], width, height, stride: width }
    }

    /// Pixels across.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// Pixels down.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The whole frame as a rectangle.
    pub fn rect(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The part of the frame that lies within `rect`.
    #[inline]
    pub fn part(&mut self, rect: Rect) -> Frame<'_> {
        let width = rect.width.min(self.width.saturating_sub(rect.x));
        let height = rect.height.min(self.height.saturating_sub(rect.y));
        if width == 0 || height == 0 {
            return Frame::new(&mut [], 0, 0);
        }
        let start = rect.y * self.stride + rect.x;
        let pixels = &mut self.pixels[start..][..(height - 1) * self.stride + width];
        Frame { pixels, width, height, stride: self.stride }
    }

    /// The pixels of row `y`.
    #[inline]
    pub fn row(&mut self, y: usize) -> &mut [u32] {
        &mut self.pixels[y * self.stride..][..self.width]
    }

    /// Every row, top first.
    #[inline]
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [u32]> {
        let width = self.width;
        self.pixels.chunks_mut(self.stride.max(1)).map(move |row| &mut row[..width])
    }

    /// The frame cut into slices of `rows` rows, top first. The last may have fewer.
    #[inline]
    pub(crate) fn slices(&mut self, rows: usize) -> impl Iterator<Item = Frame<'_>> {
        let Self { width, height, stride, .. } = *self;
        let slices = self.pixels.chunks_mut((rows * stride).max(1)).zip((0..).step_by(rows));
        slices.map(move |(pixels, top)| Frame {
            pixels,
            width,
            height: rows.min(height - top),
            stride,
        })
    }

    /// All the pixels, and the distance between rows.
    #[inline]
    pub(crate) fn pixels(&mut self) -> (&mut [u32], usize) {
        (self.pixels, self.stride)
    }

    /// Makes row `to` the same as row `from`.
    #[inline]
    pub fn copy_row(&mut self, from: usize, to: usize) {
        let start = from * self.stride;
        self.pixels.copy_within(start..start + self.width, to * self.stride);
    }

    /// The frame as a PNG file.
    ///
    /// # Panics
    /// If it has no pixels, which PNG cannot express.
    pub fn to_png(&mut self, order: PixelOrder) -> Vec<u8> {
        let mut colours = vec![[0; 3]; self.width * self.height];
        for (colours, row) in colours.chunks_mut(self.width.max(1)).zip(self.rows()) {
            colours.iter_mut().zip(row).for_each(|(colour, pixel)| *colour = order.unpack(*pixel));
        }
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let written =
            encoder.write_header().and_then(|mut png| png.write_image_data(colours.as_flattened()));
        written.expect("a frame with pixels can be written to memory");
        bytes
    }

    /// Makes every pixel `colour`.
    pub fn fill(&mut self, colour: u32) {
        self.rows().for_each(|row| row.fill(colour));
    }

    /// Makes every pixel outside `rect` `colour`.
    pub fn fill_around(&mut self, rect: Rect, colour: u32) {
        let all = self.rect();
        self.part(Rect { height: rect.y, ..all }).fill(colour);
        self.part(Rect { y: rect.y + rect.height, ..all }).fill(colour);
        self.part(Rect { x: 0, width: rect.x, ..rect }).fill(colour);
        self.part(Rect { x: rect.x + rect.width, width: all.width, ..rect }).fill(colour);
    }
}

/// Memory for a [`Frame`]. It starts on a cache line, which makes drawing into it faster.
#[derive(Clone, Debug, Default)]
pub struct FrameBuffer {
    lines: Vec<CacheLine>,
    width: usize,
    height: usize,
}

#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u32; 16]);

impl FrameBuffer {
    /// Room for `width × height` pixels, all 0.
    pub fn new(width: usize, height: usize) -> Self {
        Self { lines: vec![CacheLine([0; 16]); (width * height).div_ceil(16)], width, height }
    }

    /// Pixels across and down.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// The frame to draw into.
    pub fn frame(&mut self) -> Frame<'_> {
        Frame::new(bytemuck::cast_slice_mut(&mut self.lines), self.width, self.height)
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[u32] {
        &bytemuck::cast_slice(&self.lines)[..self.width * self.height]
    }
}
