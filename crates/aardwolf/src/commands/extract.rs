//! `aardwolf extract`.

use std::{path::PathBuf, process::ExitCode};

use aardwolf_data::{MapFormat, pack};
use anyhow::Result;

use super::map::tile_set_files;
use crate::{choice, output::Overwrite, source::Source};

/// Write a game, with its mods, as a pack that ordinary editors can open
#[derive(clap::Args)]
#[command(after_help = "Examples:
  aardwolf extract -o mine                 the free game, to start a game of your own from
  aardwolf extract --data wolf3d -o wolf   then open wolf/maps/e1m1.tmx in Tiled
  aardwolf extract --data wolf3d --maps text -o wolf")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The folder to write
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The form of the maps: Tiled's two, or a grid of characters
    #[arg(long, default_value = "tmx", ignore_case = true, value_parser = choice::named::<MapFormat>())]
    maps: MapFormat,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let game = self.source.load_bare()?;
        let mut files = pack::write(&game, self.maps)?;
        if self.maps != MapFormat::Text {
            // An editor should show what play will, so here the free game stands in.
            for (name, bytes) in tile_set_files(&self.source.load()?, "") {
                files.insert(format!("{}{name}", pack::TILE_SETS), bytes);
            }
        }
        self.overwrite.write_folder(&self.output, &files)?;
        Ok(ExitCode::SUCCESS)
    }
}
