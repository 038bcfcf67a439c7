//! The arguments that name a demo, and opening it.

use std::path::{Path, PathBuf};

use aardwolf_data::{Difficulty, Game};
use aardwolf_sim::{Playback, Rules, ViewSize};
use anyhow::{Context, Result};

use crate::{choice, input, source::Source};

/// One demo, and the game to play it with.
#[derive(clap::Args)]
pub struct Demo {
    /// A demo file, or attract:N for the game's Nth attract demo
    #[arg(value_name = "DEMO")]
    pub name: PathBuf,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub dos: DosSettings,
}

/// What a DOS demo needs and does not store. Our own demos store all of it.
#[derive(clap::Args, Clone, Copy)]
pub struct DosSettings {
    /// A DOS demo's view size
    #[arg(long, value_name = "4-20", default_value = "19")]
    #[arg(value_parser = clap::value_parser!(u8).range(i64::from(ViewSize::SMALLEST.size())..=ViewSize::LARGEST.size().into()))]
    view: u8,
    /// A DOS demo's tics a frame
    #[arg(long, value_name = "1-10", default_value = "4")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(Rules::MOST_TICS)))]
    tics: u8,
    /// A DOS demo's difficulty
    #[arg(long, value_name = "0-3", default_value = "3", value_parser = choice::difficulty())]
    pub difficulty: Difficulty,
}

impl DosSettings {
    /// The rules under which to play a DOS demo.
    pub fn rules(self) -> Rules {
        Rules::dos(self.view, self.tics)
    }

    /// Starts the demo that a `DEMO` argument names.
    pub fn open(self, game: &Game, name: &Path) -> Result<Playback> {
        let (file, bytes) = (name.display().to_string(), read(game, name)?);
        Ok(Playback::open(game, &file, &bytes, self.rules(), self.difficulty)?)
    }
}

/// The bytes of the demo that a `DEMO` argument names.
pub fn read(game: &Game, name: &Path) -> Result<Vec<u8>> {
    let shown = name.display().to_string();
    let Some(number) = shown.to_ascii_lowercase().strip_prefix("attract:").map(str::parse::<usize>)
    else {
        return input::read(name).context(shown);
    };
    let demo = number.ok().and_then(|number| game.demos.get(number.checked_sub(1)?));
    let demo = demo.with_context(|| match game.demos.len() {
        0 => format!("{shown}: {} has no attract demos that can be played", game.name),
        count => format!("{shown}: the attract demos of {} go from 1 to {count}", game.name),
    })?;
    Ok(demo.to_bytes().map_err(|cause| cause.in_file(shown))?)
}
