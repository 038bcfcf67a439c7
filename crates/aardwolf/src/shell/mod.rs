//! Runs the game in a window or a terminal.

mod pacer;
mod recording;
mod session;
mod storage;
mod terminal;
mod watch;
mod window;

use std::{path::PathBuf, process::ExitCode};

use aardwolf_data::Files;
use aardwolf_game::{LoadedGame, Setup};
use anyhow::{Result, bail};

pub use self::recording::RecordingFiles;
use crate::source::Source;

/// The option that chooses where the game is shown.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Shell {
    /// Draw in this terminal, as happens anyway where there is no display
    #[arg(long)]
    terminal: bool,
}

/// The files that a run has to do with, beside its game.
#[derive(Default)]
pub struct Errands {
    /// Where each of [`Setup::offers`] is.
    pub offers: Vec<PathBuf>,
    /// What to open at the start, as if it had been dropped on the window.
    pub open: Option<Files>,
    /// Where [`Setup::record`] goes.
    pub record: Option<RecordingFiles>,
    /// The game to load again whenever it is edited.
    pub watch: Option<Source>,
}

impl Shell {
    /// Runs the game until the player quits.
    pub fn run(self, setup: Setup) -> Result<ExitCode> {
        self.run_with(setup, Errands::default())
    }

    /// Runs the game until the player quits, seeing to `errands`.
    pub fn run_with(self, setup: Setup, errands: Errands) -> Result<ExitCode> {
        let display = if self.terminal { None } else { window::Display::connect() };
        match display {
            Some(display) => display.run(setup, errands)?,
            None if terminal::is_present() => terminal::run(setup, errands)?,
            None if self.terminal => {
                bail!("--terminal needs standard input and output to be a terminal")
            }
            None => bail!(
                "there is no display and no terminal to play in; \
                 `aardwolf shot -o view.png` draws a frame without either"
            ),
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Reads a game and its mods, for playing.
pub fn load(source: &Source) -> Result<LoadedGame> {
    let (base, mods) = source.files()?;
    Ok(LoadedGame::load(base, mods)?)
}
