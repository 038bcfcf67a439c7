//! What lies behind pages, carried on to the edges of a frame of any shape.

use aardwolf_data::{Family, Pic, PicId, Picture};
use aardwolf_render::Draw;

use super::{Align, Bounds, Canvas, HEIGHT, Theme, WIDTH, colour};

impl Theme {
    pub fn menu_backdrop(&self, canvas: &mut Canvas) {
        match self.game.picture(Pic::MenuBackdrop).filter(|_| self.scheme.has_backdrop) {
            Some(picture) => canvas.tile(picture, self.scheme.art_wraps),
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
    /// Draws `picture` centred, with its `repeat` outermost columns carried on to the frame's sides.
    pub fn blit_extended(&mut self, y: i32, picture: &Picture, repeat: i32) {
        let (visible, width) = (self.visible(), picture.width() as i32);
        let column = |x: i32| match x - (WIDTH - width) / 2 {
            x @ ..0 => x.rem_euclid(repeat),
            x if x >= width => width - repeat + (x - width) % repeat,
            x => x,
        };
        self.blit_from(
            picture,
            Bounds { y, height: picture.height() as i32, ..visible },
            column,
            |row| row - y,
        );
    }

    /// Covers the frame with a pattern. Unless it `wraps` sideways, its copies are mirrored so that
    /// they meet without seams.
    fn tile(&mut self, pattern: &Picture, wraps: bool) {
        let (width, height) = (pattern.width() as i32, pattern.height() as i32);
        let fold = |at: i32, length: i32| {
            let at = at.rem_euclid(2 * length);
            at.min(2 * length - 1 - at)
        };
        let column = |x: i32| if wraps { x.rem_euclid(width) } else { fold(x, width) };
        self.blit_from(pattern, self.visible(), column, |y| fold(y, height));
    }

    /// Fills `part` with the pixels of `picture` that `column` and `row` choose for each place.
    fn blit_from(
        &mut self,
        picture: &Picture,
        part: Bounds,
        column: impl Fn(i32) -> i32,
        row: impl Fn(i32) -> i32,
    ) {
        if picture.pixels().is_empty() {
            return self.cover(part, colour::BLACK);
        }
        let columns: Vec<_> = (part.x..part.right()).map(|x| column(x) as usize).collect();
        let mut whole = Picture::filled(columns.len(), part.height as usize, colour::BLACK);
        for (at, y) in (part.y..part.bottom()).enumerate() {
            let source = picture.row(row(y) as usize);
            whole.row_mut(at).iter_mut().zip(&columns).for_each(|(pixel, &x)| *pixel = source[x]);
        }
        self.blit(part.x, part.y, &whole);
    }

    /// Draws a whole page. Plain sides are carried on; those of a scene glow out into the dark.
    pub fn blit_page(&mut self, page: &Picture) {
        const MARGIN: usize = 3;
        let is_plain = |row: &[u8]| {
            row.iter().take(MARGIN).chain(row.iter().rev().take(MARGIN)).all(|&it| it == row[0])
        };
        self.clear(colour::BLACK);
        if (0..page.height()).all(|y| is_plain(page.row(y))) {
            self.blit_extended(0, page, 1);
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
            let rows = Vec::from_fn(height, light);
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
