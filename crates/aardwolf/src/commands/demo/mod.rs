//! `aardwolf demo`: watching, measuring and exporting recorded play.

mod export;
mod list;
mod open;
mod play;
mod stats;

use std::process::ExitCode;

use aardwolf_game::Listing;
use anyhow::Result;
use open::Demo;

/// Watch, measure or export a demo
#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Args),
    Stats(stats::Args),
    /// List the state of the game after each frame of a demo
    ///
    /// The first frame lists everything, and later ones only what changed.
    #[command(after_help = "Examples:
  aardwolf demo trace attract:1 --data ~/wolf3d
  aardwolf demo trace fast.dem --tics 1 --difficulty 0")]
    Trace(Demo),
    /// List checksums of the classic screen after each frame of a demo
    ///
    /// A line has the frame's number and the CRC-32 of the view, the whole screen and the palette.
    #[command(after_help = "Example:\n  aardwolf demo frames attract:1 --data ~/wolf3d")]
    Frames(Demo),
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Play(args) => args.run(),
            Self::Stats(args) => args.run(),
            Self::Trace(demo) => demo.list(Listing::Trace),
            Self::Frames(demo) => demo.list(Listing::Frames),
            Self::Export(args) => args.run(),
        }
    }
}
