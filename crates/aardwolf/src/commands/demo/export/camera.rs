//! Draws a reel's frames at a steady rate.

use aardwolf_data::Picture;
use aardwolf_render::{
    ClassicScreen, Colours, FrameBuffer, Look, PixelOrder, Rect, Scene, Simd, Viewer,
    draw_status_bar, flash_palette, present,
};

use super::reel::Reel;

/// How the pixels of a frame are laid out.
pub const ORDER: PixelOrder = PixelOrder::Argb;

pub struct Camera {
    pub fps: u32,
    look: Look,
    /// The classic look has its own.
    status_bar: Option<Picture>,
    viewer: Viewer,
    buffer: FrameBuffer,
    frames_taken: u32,
}

impl Camera {
    pub fn new(look: Look, (width, height): (usize, usize), status_bar: bool, fps: u32) -> Self {
        let (across, down) = ClassicScreen::SIZE;
        Self {
            fps,
            look,
            status_bar: (status_bar && look != Look::Classic)
                .then(|| Picture::filled(across, down - ClassicScreen::PLAY_ROWS, 0)),
            viewer: Viewer::new(Simd::Best, 1, ORDER),
            buffer: FrameBuffer::new(width, height),
            frames_taken: 0,
        }
    }

    pub fn size(&self) -> (usize, usize) {
        self.buffer.size()
    }

    /// The pixels of the next frame, row by row, until the reel ends.
    pub fn next_frame(&mut self, reel: &mut Reel) -> Option<&[u32]> {
        let seconds = reel.wanted.start + f64::from(self.frames_taken) / f64::from(self.fps);
        reel.wind_to(seconds).then(|| {
            self.frames_taken += 1;
            self.draw(reel, seconds);
            self.buffer.pixels()
        })
    }

    fn draw(&mut self, reel: &Reel, seconds: f64) {
        let (game, world) = (reel.game, reel.world());
        let mut frame = self.buffer.frame();
        let whole = frame.rect();
        let mut view = whole;
        if let Some(bar) = &mut self.status_bar {
            let colours = Colours::new(&flash_palette(&game.palette(), world.flash(), 1.0), ORDER);
            let monitor = whole.fit(4, 3);
            view.height -= monitor.height * bar.height() / ClassicScreen::SIZE.1;
            draw_status_bar(game, world, bar, 0, 0);
            let mut strip =
                frame.part(Rect { y: view.height, height: whole.height - view.height, ..whole });
            let area = Rect { x: monitor.x, width: monitor.width, ..strip.rect() };
            strip.fill_around(area, colours.pixel(bar.row(0)[0]));
            present(bar, &colours, &mut strip.part(area));
        }
        let (screen_height, tween) = (Some(whole.height), reel.tween(seconds));
        let scene = Scene { look: self.look, screen_height, tween, ..Scene::new(game, world) };
        self.viewer.draw(&scene, &mut frame.part(view));
    }
}
