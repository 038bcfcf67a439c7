//! `aardwolf demo trace`.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use aardwolf_sim::Tracer;
use anyhow::Result;

use super::Demo;

/// List the state of the game after each frame of a demo
///
/// The first frame lists everything, and later ones only what changed.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  aardwolf demo trace attract:1 --data ~/wolf3d\n  \
                        aardwolf demo trace fast.dem --tics 1 --difficulty 0")]
pub struct Args {
    #[command(flatten)]
    demo: Demo,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (game, mut playback) = self.demo.open()?;
        let mut out = BufWriter::new(io::stdout().lock());
        let mut tracer = Tracer::default();
        while playback.step(&game) {
            tracer.step(playback.world(), &mut out)?;
        }
        tracer.end(playback.world(), &mut out)?;
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
