//! Draws a reel's frames at a steady rate.

use aardwolf_render::{FrameBuffer, PixelOrder};

use super::reel::Reel;

/// How the pixels of a frame are laid out.
pub const ORDER: PixelOrder = PixelOrder::Argb;

pub struct Camera {
    pub fps: u32,
    buffer: FrameBuffer,
    frames_taken: u32,
}

impl Camera {
    pub fn new((width, height): (usize, usize), fps: u32) -> Self {
        Self { fps, buffer: FrameBuffer::new(width, height), frames_taken: 0 }
    }

    pub fn size(&self) -> (usize, usize) {
        self.buffer.size()
    }

    /// The pixels of the next frame, row by row, until the reel ends.
    pub fn next_frame(&mut self, reel: &mut Reel) -> Option<&[u32]> {
        let seconds = reel.wanted.start + f64::from(self.frames_taken) / f64::from(self.fps);
        reel.wind_to(seconds).then(|| {
            self.frames_taken += 1;
            reel.draw(seconds, &mut self.buffer.frame());
            self.buffer.pixels()
        })
    }
}
