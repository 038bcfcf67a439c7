//! `aardwolf bench`.

use std::{
    hint::black_box,
    io::{self, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use aardwolf_render::{FrameBuffer, Labels, Look, PixelOrder, Scene, Simd, Viewer};
use aardwolf_sim::Playback;
use anyhow::{Result, ensure};

use crate::{choice, source::Source};

/// How many plain fills are timed.
const FILLS: u32 = 200;

/// Time whole frames of the game's attract demos
///
/// Each frame is simulated and drawn into a 32-bit buffer, flat out and once. fill_ms is the time
/// of a plain fill of that buffer.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  aardwolf bench --data ~/wolf3d --size 3840x2160 --threads 2")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The frame's size
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = choice::size)]
    size: (usize, usize),
    /// The most threads to draw with
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// The widest vector instructions to use
    #[arg(long, default_value = "best", value_parser = choice::named::<Simd>(), ignore_case = true)]
    simd: Simd,
    /// How to draw
    #[arg(long, default_value = "modern", value_parser = choice::named::<Look>(), ignore_case = true)]
    look: Look,
    /// Only simulate
    #[arg(long)]
    no_picture: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        ensure!(self.simd.is_available(), "this processor lacks {}", <&str>::from(self.simd));
        let game = self.source.load()?;
        ensure!(!game.demos.is_empty(), "{} has no attract demos that can be played", game.name);
        let mut buffer = FrameBuffer::new(self.size.0, self.size.1);
        let mut viewer = Viewer::new(self.simd, self.threads.into(), PixelOrder::Argb);

        let (mut frames, mut playing) = (0, Duration::ZERO);
        for demo in &game.demos {
            let mut playback = Playback::attract(&game, demo)?;
            let start = Instant::now();
            while playback.step(&game) {
                if !self.no_picture {
                    let labels = Labels { demo: true };
                    let scene =
                        Scene { look: self.look, labels, ..Scene::new(&game, playback.world()) };
                    viewer.draw(&scene, black_box(&mut buffer.frame()));
                }
                frames += 1;
            }
            playing += start.elapsed();
        }

        let start = Instant::now();
        for colour in 0..FILLS {
            black_box(&mut buffer.frame()).fill(black_box(colour));
        }
        let each = |time: Duration, count: u32| time.as_secs_f64() * 1e3 / f64::from(count);
        let (frame_ms, fill_ms) = (each(playing, frames), each(start.elapsed(), FILLS));
        writeln!(io::stdout(), "ms_per_frame={frame_ms:.5} frames={frames} fill_ms={fill_ms:.5}")?;
        Ok(ExitCode::SUCCESS)
    }
}
