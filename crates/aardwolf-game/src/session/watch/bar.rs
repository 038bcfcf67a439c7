//! The bar under a demo, which shows how far it has got and takes clicks for seeking.

use aardwolf_render::{Colours, Draw, Frame, Rect};

use crate::{
    context::Context,
    ui::{Align, Bounds, Canvas, Grid, colour},
};

const HEIGHT: i32 = 28;
const FILL: u8 = 0x1F;

#[derive(Default)]
pub(super) struct Bar {
    /// The one on which it was last drawn.
    grid: Grid,
    pointer: (i32, i32),
}

impl Bar {
    fn bounds(&self) -> Bounds {
        let visible = self.grid.visible();
        Bounds { y: visible.bottom() - HEIGHT, height: HEIGHT, ..visible }
    }

    fn track(&self) -> Bounds {
        Bounds::new(10, self.bounds().y + 5, self.bounds().width - 20, 5)
    }

    /// Follows the pointer, in pixels of the frame.
    pub fn point(&mut self, x: f32, y: f32) {
        self.pointer = self.grid.locate(x, y);
    }

    pub fn is_pointed_at(&self) -> bool {
        self.track().grown(8).contains(self.pointer.0, self.pointer.1)
    }

    /// How far along the pointer is, from 0 to 1.
    pub fn pointed_share(&self) -> f32 {
        let track = self.track();
        ((self.pointer.0 - track.x) as f32 / track.width.max(1) as f32).clamp(0.0, 1.0)
    }

    /// Takes its place at the foot of `frame`, and gives what is left above it.
    pub fn fit(&mut self, frame: Rect) -> Rect {
        self.grid = Grid::fit(frame).fine();
        Rect { height: self.grid.rect(self.bounds()).y, ..frame }
    }

    /// `done` is the share of the demo that has been played.
    pub fn draw(&self, done: f32, state: &str, hint: &str, frame: &mut Frame, context: &Context) {
        let colours = Colours::new(&context.game().palette(), context.pixel_order);
        let canvas = &mut Canvas::new(frame, self.grid, &colours);
        let (track, pen) = (self.track(), context.theme.small(colour::WHITE));
        let (done, text_y) = ((done * track.width as f32) as i32, track.y + 9);
        canvas.cover(self.bounds(), FILL);
        canvas.cover(track, colour::DIM);
        canvas.cover(Bounds { width: done, ..track }, colour::GOLD);
        canvas.fill(track.x + done - 1, track.y - 2, 3, 9, colour::WHITE);
        let end = pen.write(canvas, track.x, text_y, state);
        let hint = pen.shorten(hint, track.right() - end - 12);
        pen.coloured(colour::TEXT).aligned(Align::Right).write(
            canvas,
            track.right(),
            text_y,
            &hint,
        );
    }
}
