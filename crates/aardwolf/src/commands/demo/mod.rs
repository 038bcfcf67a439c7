//! `aardwolf demo`: watching, measuring and exporting recorded play.

mod export;
mod frames;
mod open;
mod play;
mod stats;
mod trace;

use std::process::ExitCode;

use anyhow::Result;
use open::Demo;

/// Watch, measure or export a demo
#[derive(clap::Subcommand)]
pub enum Command {
    Play(play::Args),
    Stats(stats::Args),
    Trace(trace::Args),
    Frames(frames::Args),
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Play(args) => args.run(),
            Self::Stats(args) => args.run(),
            Self::Trace(args) => args.run(),
            Self::Frames(args) => args.run(),
            Self::Export(args) => args.run(),
        }
    }
}
