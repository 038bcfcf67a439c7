//! `aardwolf demo frames`.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use aardwolf_render::{ClassicScreen, Labels, flash_palette};
use anyhow::Result;

use super::Demo;

/// List checksums of the classic screen after each frame of a demo
///
/// A line has the frame's number and the CRC-32 of the view, the whole screen and the palette.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  aardwolf demo frames attract:1 --data ~/wolf3d")]
pub struct Args {
    #[command(flatten)]
    demo: Demo,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (game, mut playback) = self.demo.open()?;
        let mut out = BufWriter::new(io::stdout().lock());
        let mut screen = ClassicScreen::new();
        while playback.step(&game) {
            screen.draw(&game, playback.world(), Labels { demo: true });
            let palette = flash_palette(&game.palette(), playback.world().flash(), 1.0);
            let [view, whole, palette] = screen.checksums(&palette);
            writeln!(out, "{} {view:08x} {whole:08x} {palette:08x}", playback.position() - 1)?;
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
