//! What lies behind pages, carried on to the edges of a frame of any shape.

use aardwolf_data::{Family, Pic, PicId, Picture};
use aardwolf_render::Draw;

use super::{Align, Bounds, Canvas, HEIGHT, Theme, WIDTH, colour};

impl Theme {
    pub fn menu_backdrop(&self, canvas: &mut Canvas) {
        match self.game.picture(Pic::MenuBackdrop).filter(|_| self.scheme.has_backdrop) {
            Some(picture) => canvas.mirrored_tiles(picture),
            None => canvas.clear(self.scheme.background),
        }
    }

    /// The black stripe with a banner on it, or with `title` if the game has no such banner.
    pub fn banner(&self, canvas: &mut Canvas, banner: Option<PicId>, title: &str) {
        let Bounds { x, width, .. } = canvas.visible();
        canvas.fill(x, 10, width, 24, colour::BLACK);
        canvas.fill(x, 32, width, 1, self.scheme.rule);
        match banner.and_then(|id| self.game.picture(id)) {
            Some(picture) => {
                // The art around a banner matches a backdrop picture only at the DOS game's place.
                let x = (WIDTH - picture.width() as i32) / 2;
                let x = if self.game.family == Family::Spear { (x + 4) / 8 * 8 } else { x };
                canvas.blit(x, 0, picture);
            }
            None => {
                let pen = self.large(self.scheme.emphasised[1]);
                pen.aligned(Align::Centre).write(canvas, 160, 15, title);
            }
        }
    }
}

impl Canvas<'_> {
    /// Draws `picture` centred, with its outermost columns drawn out to the frame's sides.
    pub fn blit_extended(&mut self, y: i32, picture: &Picture) {
        let (visible, width) = (self.visible(), picture.width() as i32);
        let left = (WIDTH - width) / 2;
        for (row, pixels) in (y..).zip(picture.pixels().chunks(picture.width().max(1))) {
            self.fill(visible.x, row, left - visible.x, 1, pixels[0]);
            self.fill(left + width, row, visible.width, 1, pixels[pixels.len() - 1]);
        }
        self.blit(left, y, picture);
    }

    /// Covers the frame with a pattern, mirrored so that its copies meet without seams.
    pub fn mirrored_tiles(&mut self, pattern: &Picture) {
        let Bounds { x, y, width, height } = self.visible();
        if pattern.pixels().is_empty() {
            return self.clear(colour::BLACK);
        }
        let fold = |at: i32, length: usize| {
            let at = at.rem_euclid(2 * length as i32) as usize;
            at.min(2 * length - 1 - at)
        };
        let whole = Picture::from_fn(width as usize, height as usize, |column, row| {
            pattern.row(fold(y + row as i32, pattern.height()))
                [fold(x + column as i32, pattern.width())]
        });
        self.blit(x, y, &whole);
    }

    /// Draws a whole page. Plain sides are carried on; those of a scene glow out into the dark.
    pub fn blit_page(&mut self, page: &Picture) {
        const MARGIN: usize = 3;
        let is_plain = |row: &[u8]| {
            row.iter().take(MARGIN).chain(row.iter().rev().take(MARGIN)).all(|&it| it == row[0])
        };
        self.clear(colour::BLACK);
        if (0..page.height()).all(|y| is_plain(page.row(y))) {
            self.blit_extended(0, page);
        } else {
            self.blit_glowing(page);
        }
    }

    fn blit_glowing(&mut self, page: &Picture) {
        /// How far a side's colours are averaged inward and up and down, and how far they reach.
        const DEPTH: usize = 24;
        const SPREAD: usize = 16;
        const REACH: f32 = 90.0;
        self.blit(0, 0, page);
        let (visible, order) = (self.visible(), self.colours.order());
        let (width, height) = (page.width(), page.height().min(HEIGHT as usize));
        let sides = [
            (0..DEPTH.min(width), visible.x..0),
            (width.saturating_sub(DEPTH)..width, WIDTH..visible.right()),
        ];
        for (columns, beyond) in sides.into_iter().filter(|(_, beyond)| !beyond.is_empty()) {
            let light = |row: usize| {
                let pixels = page.row(row)[columns.clone()].iter();
                pixels.map(|&index| order.unpack(self.colours.pixel(index))).fold([0.0; 3], add)
            };
            let rows: Vec<[f32; 3]> = (0..height).map(light).collect();
            for y in 0..height {
                let near = &rows[y.saturating_sub(SPREAD)..height.min(y + SPREAD + 1)];
                let sum = near.iter().copied().fold([0.0; 3], add);
                for x in beyond.clone() {
                    let distance = if x < 0 { -x } else { x - WIDTH + 1 } as f32;
                    let strength = 0.5 * (1.0 - distance / REACH).max(0.0).powi(2);
                    let glow = sum.map(|sum| (sum * strength / (near.len() * DEPTH) as f32) as u8);
                    self.part(Bounds::new(x, y as i32, 1, 1)).fill(order.pack(glow));
                }
            }
        }
    }
}

fn add(sum: [f32; 3], colour: [impl Into<f32> + Copy; 3]) -> [f32; 3] {
    std::array::from_fn(|part| sum[part] + colour[part].into())
}
