//! Shapes given in tiles, drawn in pixels.

use aardwolf_sim::{TilePos, World};

use crate::{Colours, Frame};

/// A frame with a place on the map at its middle.
pub(super) struct Plotter<'a> {
    pub frame: Frame<'a>,
    colours: &'a Colours,
    centre: [f32; 2],
    /// Pixels in a tile.
    pub scale: f32,
    sin: f32,
    cos: f32,
}

impl<'a> Plotter<'a> {
    /// `up` is the direction of the frame's top, in degrees counter-clockwise from east.
    pub fn new(
        frame: &'a mut Frame,
        colours: &'a Colours,
        centre: [f32; 2],
        scale: f32,
        up: f32,
    ) -> Self {
        let (sin, cos) = (up - 90.0).to_radians().sin_cos();
        Self { frame: frame.part(frame.rect()), colours, centre, scale: scale.max(0.5), sin, cos }
    }

    fn pixel_at(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [x, y] = [(x - self.centre[0]) * self.scale, (y - self.centre[1]) * self.scale];
        [
            self.frame.width() as f32 / 2.0 + x * self.cos - y * self.sin,
            self.frame.height() as f32 / 2.0 + x * self.sin + y * self.cos,
        ]
    }

    /// The tiles of `world` that could show, however the map is turned.
    pub fn tiles_in_reach(&self, world: &World) -> impl Iterator<Item = TilePos> + use<> {
        let reach =
            (self.frame.width() as f32).hypot(self.frame.height() as f32) / 2.0 / self.scale + 1.0;
        let span = |at: f32, tiles: usize| {
            ((at - reach) as i32).max(0)..((at + reach) as i32 + 1).min(tiles as i32)
        };
        let columns = span(self.centre[0], world.walls().width());
        let rows = span(self.centre[1], world.walls().height());
        rows.flat_map(move |y| columns.clone().map(move |x| TilePos::new(x, y)))
    }

    /// On a map with north at the top, hands `paint` each row of a tile that shows, with the place
    /// of its first pixel within the tile.
    pub fn tile(
        &mut self,
        tile: TilePos,
        side: usize,
        mut paint: impl FnMut(usize, usize, &mut [u32]),
    ) {
        let ([left, top], side) =
            (self.pixel_at([0.0; 2]).map(|at| at.round() as isize), side as isize);
        let (left, top) = (left + tile.x as isize * side, top + tile.y as isize * side);
        let (start, end) = (left.max(0), (left + side).min(self.frame.width() as isize));
        for y in
            (top.max(0)..(top + side).min(self.frame.height() as isize)).filter(|_| start < end)
        {
            let row = &mut self.frame.row(y as usize)[start as usize..end as usize];
            paint((start - left) as usize, (y - top) as usize, row);
        }
    }

    /// Fills a rectangle that lies square to the map. It is never thinner than a pixel.
    pub fn block(&mut self, [x, y]: [f32; 2], size: [f32; 2], colour: u8) {
        let [across, down] = size.map(|size| size.max(1.0 / self.scale) / 2.0);
        let (west, east, north, south) = (x - across, x + across, y - down, y + down);
        self.polygon(&[[west, north], [east, north], [east, south], [west, south]], colour);
    }

    /// Fills a convex polygon.
    pub fn polygon<const CORNERS: usize>(&mut self, corners: &[[f32; 2]; CORNERS], colour: u8) {
        let (corners, pixel) =
            (corners.map(|corner| self.pixel_at(corner)), self.colours.pixel(colour));
        let covered = |(low, high): (f32, f32), limit: usize| {
            let end = ((high + 0.5) as usize).min(limit);
            ((low + 0.5) as usize).min(end)..end
        };
        let widen = |(low, high): (f32, f32), at: f32| (low.min(at), high.max(at));
        let nothing = (f32::MAX, f32::MIN);
        for y in covered(
            corners.iter().map(|corner| corner[1]).fold(nothing, widen),
            self.frame.height(),
        ) {
            let middle = y as f32 + 0.5;
            let crossings = (0..CORNERS).filter_map(|at| {
                let ([x0, y0], [x1, y1]) = (corners[at], corners[(at + 1) % CORNERS]);
                ((y0 < middle) != (y1 < middle)).then(|| x0 + (x1 - x0) * (middle - y0) / (y1 - y0))
            });
            let columns = covered(crossings.fold(nothing, widen), self.frame.width());
            self.frame.row(y)[columns].fill(pixel);
        }
    }
}
