//! Drawing in the DOS game's coordinates, straight onto a frame of any size.

use std::ops::Range;

use aardwolf_data::Picture;
use aardwolf_render::{ClassicScreen, Colours, Draw, Frame, PixelOrder, Rect};

/// The size of a page.
pub(crate) const WIDTH: i32 = ClassicScreen::SIZE.0 as i32;
pub(crate) const HEIGHT: i32 = ClassicScreen::SIZE.1 as i32;
/// A page shrinks no further, since backdrops are made at its scale for all that the frame shows.
const LEAST_SCALE: f32 = 0.1;

/// A rectangle of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Bounds {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn middle(self) -> i32 {
        self.x + self.width / 2
    }

    pub const fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}

/// Where a page's pixels fall along one side of a frame.
#[derive(Clone, Copy, Debug, Default)]
struct Ruler {
    origin: f32,
    scale: f32,
    length: usize,
}

impl Ruler {
    /// Spreads `page` pixels over the middle `extent` of the frame's `length`.
    fn centred(page: i32, extent: usize, length: usize) -> Self {
        let extent = (extent as f32).max(page as f32 * LEAST_SCALE);
        let origin = ((length as f32 - extent) / 2.0).floor();
        Self { origin, scale: extent / page as f32, length }
    }

    fn edge(self, at: i32) -> usize {
        ((self.origin + at as f32 * self.scale + 0.5) as usize).min(self.length)
    }

    fn span(self, start: i32, length: i32) -> Range<usize> {
        self.edge(start)..self.edge(start.saturating_add(length.max(0)))
    }

    fn locate(self, pixel: f32) -> f32 {
        (pixel - self.origin) / self.scale.max(f32::MIN_POSITIVE)
    }

    /// The first of the page's pixels that shows, and how many do.
    fn visible(self) -> (i32, i32) {
        let first = (self.locate(0.0) + 0.01).floor() as i32;
        (first, ((self.locate(self.length as f32) - 0.01).ceil() as i32).saturating_sub(first))
    }
}

/// Where a page's pixels fall on a frame. The frame may reach beyond the page.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grid {
    across: Ruler,
    down: Ruler,
}

impl Grid {
    /// A page in the place of the classic screen.
    pub fn fit(frame: Rect) -> Self {
        let page = ClassicScreen::place_in(frame);
        Self {
            across: Ruler::centred(WIDTH, page.width, frame.width),
            down: Ruler::centred(HEIGHT, page.height, frame.height),
        }
    }

    /// The same page, standing on the frame's bottom edge.
    pub fn at_bottom(mut self) -> Self {
        self.down.origin = self.down.length as f32 - HEIGHT as f32 * self.down.scale;
        self
    }

    /// Smaller, square and whole pixels, counted from the frame's corner, for lettering over play.
    pub fn fine(self) -> Self {
        let scale = (self.across.scale * 0.6).round().max(1.0);
        let ruler = |of: Ruler| Ruler { origin: 0.0, scale, ..of };
        Self { across: ruler(self.across), down: ruler(self.down) }
    }

    /// A fine grid for a part of the frame.
    pub fn within(mut self, part: Rect) -> Self {
        (self.across.length, self.down.length) = (part.width, part.height);
        self
    }

    /// The page's pixel under a pixel of the frame.
    pub fn locate(self, x: f32, y: f32) -> (i32, i32) {
        let within = |at: f32| at.floor().clamp(-1e4, 1e4) as i32;
        (within(self.across.locate(x)), within(self.down.locate(y)))
    }

    /// All that shows, in the page's coordinates.
    pub fn visible(self) -> Bounds {
        let ((x, width), (y, height)) = (self.across.visible(), self.down.visible());
        Bounds { x, y, width, height }
    }

    /// The frame's pixels for a part of the page.
    pub fn rect(self, part: Bounds) -> Rect {
        let (columns, rows) =
            (self.across.span(part.x, part.width), self.down.span(part.y, part.height));
        Rect { x: columns.start, y: rows.start, width: columns.len(), height: rows.len() }
    }
}

/// A frame with a [`Grid`] on it. Only what is drawn is touched, so it is cheap over the view.
pub(crate) struct Canvas<'a> {
    frame: Frame<'a>,
    pub grid: Grid,
    pub colours: &'a Colours,
}

impl<'a> Canvas<'a> {
    pub fn new(frame: &'a mut Frame, grid: Grid, colours: &'a Colours) -> Self {
        Self { frame: frame.part(frame.rect()), grid, colours }
    }

    pub fn visible(&self) -> Bounds {
        self.grid.visible()
    }

    /// The frame's own pixels for a part of the page.
    pub fn part(&mut self, part: Bounds) -> Frame<'_> {
        self.frame.part(self.grid.rect(part))
    }

    pub fn cover(&mut self, part: Bounds, colour: u8) {
        let pixel = self.colours.pixel(colour);
        self.part(part).fill(pixel);
    }

    pub fn clear(&mut self, colour: u8) {
        self.frame.fill(self.colours.pixel(colour));
    }

    /// Halves the light of what is already there.
    pub fn shade(&mut self, part: Bounds) {
        let order = self.colours.order();
        shade(&mut self.part(part), order);
    }
}

/// Halves the light of a whole frame.
pub(crate) fn shade(frame: &mut Frame, order: PixelOrder) {
    let black = order.pack([0; 3]);
    for row in frame.rows() {
        row.iter_mut().for_each(|pixel| *pixel = (*pixel >> 1 & 0x7F7F_7F7F) | black);
    }
}

impl Draw for Canvas<'_> {
    fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: u8) {
        self.cover(Bounds { x, y, width, height }, colour);
    }

    fn blit(&mut self, x: i32, y: i32, picture: &Picture) {
        let (across, colours) = (self.grid.across, self.colours);
        let left = across.edge(x);
        let mut sources = Vec::new();
        for column in 0..picture.width() {
            sources.resize(across.edge(x.saturating_add(column as i32 + 1)) - left, column);
        }
        for row in 0..picture.height() {
            let strip = Bounds::new(x, y.saturating_add(row as i32), picture.width() as i32, 1);
            let (mut strip, source) = (self.part(strip), picture.row(row));
            if let Some(first) = strip.rows().next() {
                for (pixel, &column) in first.iter_mut().zip(&sources) {
                    *pixel = colours.pixel(source[column]);
                }
            }
            (1..strip.height()).for_each(|below| strip.copy_row(0, below));
        }
    }

    fn blit_with(&mut self, x: i32, y: i32, picture: &Picture, ink: impl Fn(u8) -> Option<u8>) {
        for row in 0..picture.height() {
            let mut left = x;
            for run in picture.row(row).chunk_by(u8::eq) {
                if let Some(colour) = ink(run[0]) {
                    self.fill(left, y.saturating_add(row as i32), run.len() as i32, 1, colour);
                }
                left = left.saturating_add(run.len() as i32);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_frame_shows_more_than_the_page_and_stretches_nothing() {
        let grid = Grid::fit(Rect { x: 0, y: 0, width: 1920, height: 1080 });
        let page = grid.rect(Bounds::new(0, 0, WIDTH, HEIGHT));
        assert_eq!(page, Rect { x: 240, y: 0, width: 1440, height: 1080 });
        assert_eq!(grid.visible(), Bounds::new(-54, 0, 428, 200));
        assert_eq!(grid.locate(960.0, 541.0), (160, 100));
    }

    #[test]
    fn a_sliver_of_a_frame_does_not_show_a_page_of_vast_size() {
        let visible = Grid::fit(Rect { x: 0, y: 0, width: 1920, height: 1 }).visible();
        assert_eq!((visible.width, visible.height), (19_200, 10));
    }
}
