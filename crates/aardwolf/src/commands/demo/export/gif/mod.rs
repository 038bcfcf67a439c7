//! An animated GIF, in which each frame holds only what has changed.

mod patch;

use std::io::Write;

use anyhow::Result;
use rayon::prelude::*;

use super::{camera::Camera, reel::Reel};

/// Browsers show anything quicker than 1/50 s for 1/10 s.
pub const MOST_FPS: u32 = 50;
/// How many pixels are drawn ahead, to be compressed in parallel.
const BATCH_PIXELS: usize = 1 << 22;

pub fn write(reel: &mut Reel, mut camera: Camera, output: impl Write) -> Result<()> {
    let ((width, height), fps) = (camera.size(), u64::from(camera.fps));
    let mut encoder = gif::Encoder::new(output, width as u16, height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    // A frame is written once the next change shows how long it lasts.
    let mut showing: Option<gif::Frame> = None;
    let mut frames_done = 0;
    // Every drawn pixel is opaque, so none is equal to these.
    let mut batch = vec![vec![0; width * height]];
    loop {
        let drawn = std::iter::from_fn(|| camera.next_frame(reel).map(<[u32]>::to_vec));
        batch.extend(drawn.take(BATCH_PIXELS.div_ceil(width * height).min(256)));
        if batch.len() == 1 {
            break;
        }
        let patches: Vec<_> =
            batch.par_windows(2).map(|pair| patch::between(&pair[0], &pair[1], width)).collect();
        batch.drain(..patches.len());

        for patch in patches {
            // Rounding the running total, not each delay, keeps the pace true.
            let delay = ((frames_done + 1) * 100 / fps - frames_done * 100 / fps) as u16;
            frames_done += 1;
            let is_full = showing.as_ref().is_some_and(|frame| frame.delay > u16::MAX - delay);
            if let Some(next) = patch.or_else(|| is_full.then(patch::nothing))
                && let Some(done) = showing.replace(next)
            {
                encoder.write_lzw_pre_encoded_frame(&done)?;
            }
            if let Some(frame) = &mut showing {
                frame.delay += delay;
            }
        }
    }
    if let Some(last) = showing {
        encoder.write_lzw_pre_encoded_frame(&last)?;
    }
    encoder.into_inner()?;
    Ok(())
}
