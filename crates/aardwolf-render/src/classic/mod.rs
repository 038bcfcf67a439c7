//! The DOS game's 320×200 screen, pixel for pixel. Its drawing quirks are all in this module.

mod scale;
mod sprites;
mod walls;

use aardwolf_data::{Game, Palette, Picture};
use aardwolf_sim::{ViewSize, World};

use crate::{
    Colours, Draw, FrameBuffer, Labels, Rect, Simd, draw_status_bar,
    overlays::overlays,
    painter::{Backdrop, Painter, Sampling},
};
use scale::Scale;
use walls::Walls;

/// The original's screen: the view, its border and the status bar.
///
/// A frame can depend on the one before it, as in the original, so keep one of these for a whole
/// demo.
pub struct ClassicScreen {
    painter: Painter,
    /// Makes the painter write palette indices.
    indices: Colours,
    walls: Walls,
    view: FrameBuffer,
    screen: Picture,
}

impl Default for ClassicScreen {
    fn default() -> Self {
        Self::new()
    }
}

impl ClassicScreen {
    /// Pixels across and down.
    pub const SIZE: (usize, usize) = (320, 200);
    /// The rows above the status bar.
    pub const PLAY_ROWS: usize = 160;

    /// A black screen.
    pub fn new() -> Self {
        Self::with_simd(Simd::Best)
    }

    /// A black screen that is drawn with certain vector instructions.
    pub fn with_simd(simd: Simd) -> Self {
        Self {
            painter: Painter::new(simd),
            indices: Colours::indices(),
            walls: Walls::default(),
            view: FrameBuffer::default(),
            screen: Picture::filled(Self::SIZE.0, Self::SIZE.1, 0),
        }
    }

    /// Where a view of this size lies on the screen.
    pub fn view_rect(view: ViewSize) -> Rect {
        let (width, height) = (view.width() as usize, view.height() as usize);
        Rect { x: (Self::SIZE.0 - width) / 2, y: (Self::PLAY_ROWS - height) / 2, width, height }
    }

    /// What was last drawn.
    pub fn picture(&self) -> &Picture {
        &self.screen
    }

    /// Draws `world`, at the view size of its rules.
    pub fn draw(&mut self, game: &Game, world: &World, labels: Labels) -> &Picture {
        let rect = Self::view_rect(world.rules().view());
        if self.view.size() != (rect.width, rect.height) {
            self.view = FrameBuffer::new(rect.width, rect.height);
            Self::draw_border(&mut self.screen, rect);
        }
        self.draw_view(game, world, labels);
        for (y, row) in (rect.y..).zip(self.view.pixels().chunks(rect.width)) {
            for (index, &pixel) in self.screen.row_mut(y)[rect.x..].iter_mut().zip(row) {
                *index = pixel as u8;
            }
        }
        draw_status_bar(game, world, &mut self.screen, 0, Self::PLAY_ROWS as i32);
        &self.screen
    }

    /// The CRC-32 of the last view's palette indices, of the whole screen's, and of `palette`'s
    /// six-bit values: what is compared with recordings of the DOS game.
    pub fn checksums(&self, palette: &Palette) -> [u32; 3] {
        let view: Vec<_> = self.view.pixels().iter().map(|&pixel| pixel as u8).collect();
        [&view, self.screen.pixels(), palette.0.as_flattened()].map(crc32fast::hash)
    }

    fn draw_view(&mut self, game: &Game, world: &World, labels: Labels) {
        let scale = Scale::new(world.rules().view());
        self.painter.begin(self.view.size().1, Sampling::Last);
        self.walls.cast(game, world, scale);
        self.walls.paint(&mut self.painter, scale, |painter, walls| {
            sprites::paint(painter, game, world, scale, self.walls.hiding());
            for (sprite, _) in overlays(game, world, labels) {
                sprites::paint_overlay(painter, sprite, scale);
            }
            let backdrop = Backdrop::plain(game, world, &self.indices);
            painter.paint(&mut self.view.frame(), walls, &self.indices, &backdrop, 1);
        });
    }

    /// Draws the teal surround and the bevel of a black view at `rect`.
    pub fn draw_border(screen: &mut Picture, rect: Rect) {
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(|n| n as i32);
        screen.fill(0, 0, Self::SIZE.0 as i32, Self::PLAY_ROWS as i32, 127);
        if rect.height < Self::PLAY_ROWS {
            screen.fill(x - 1, y - 1, width + 2, height + 2, 125);
            screen.fill(x - 1, y + height, 1, 1, 124);
        }
        screen.fill(x - 1, y - 1, width + 1, height + 1, 0);
    }
}
