//! Development jobs. Run them as `cargo xtask JOB`.
//!
//! All the art is made with two toolkits: [`relief`] for what is flat, and [`sculpt`] for what
//! is seen in the round.

mod bot;
mod colours;
mod dice;
mod dungeon;
mod figures;
mod output;
mod relief;
mod sculpt;
mod site;
mod sound;
mod surfaces;

use anyhow::Result;
use clap::Parser;

use crate::output::Output;

/// How much taller than wide the pixels of a 320×200 screen are shown.
const PIXEL_HEIGHT: f32 = 1.2;

#[derive(Parser)]
enum Job {
    /// Makes the built-in packs' art and sound
    Art {
        /// Only these parts [default: all]
        parts: Vec<Part>,
        /// Write nothing; fail if a committed file is not what would be made
        #[arg(long)]
        check: bool,
    },
    Bot(bot::Args),
    Site(site::Args),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// Sprites and the hero's portraits
    Figures,
    /// Walls, floors, ceilings, fonts and 2D pictures
    Surfaces,
    /// Effects and music
    Sound,
    /// The dungeon's art
    Dungeon,
}

fn main() -> Result<()> {
    match Job::parse() {
        Job::Art { parts, check } => {
            let all = <Part as clap::ValueEnum>::value_variants();
            let output = Output::new(check);
            for part in if parts.is_empty() { all } else { &parts } {
                match part {
                    Part::Figures => figures::make(&output)?,
                    Part::Surfaces => surfaces::make(&output)?,
                    Part::Sound => sound::make(&output)?,
                    Part::Dungeon => dungeon::make(&output)?,
                }
            }
            Ok(())
        }
        Job::Bot(args) => args.run(),
        Job::Site(args) => args.run(),
    }
}
