//! `aardwolf play`, which is also what `aardwolf` alone does.

use std::{path::PathBuf, process::ExitCode};

use aardwolf_data::{Difficulty, LevelId};
use aardwolf_game::{FileKind, LookChoice, Overrides, RulesChoice, Setup, Start};
use anyhow::Result;
use clap::ArgGroup;

use crate::{
    choice,
    home::Home,
    input,
    output::Overwrite,
    search::Search,
    shell::{self, Errands, RecordingFiles, Shell},
    source::Source,
};

/// Play a game
#[derive(clap::Args)]
#[command(group = ArgGroup::new("files").args(["path", "data", "mods"]).multiple(true))]
#[command(after_help = "Examples:
  aardwolf play ~/games/wolf3d --look classic --rules dos
  aardwolf play --level 2 --difficulty 3 --record run.awdemo
  aardwolf play --mod my-maps --level 1 --watch")]
pub struct Args {
    /// A game, or a mod, demo, save or dungeon to open
    path: Option<PathBuf>,
    #[command(flatten)]
    source: Source,
    /// Start at once on this level, counting from 1
    #[arg(long, value_name = "N|E1M3")]
    level: Option<LevelId>,
    /// Start at once at this difficulty, from 0 (easiest) to 3 [default: 2]
    #[arg(long, value_name = "0-3", value_parser = choice::difficulty())]
    difficulty: Option<Difficulty>,
    /// How the world is drawn [default: as in the settings]
    #[arg(long, ignore_case = true, value_parser = choice::named::<LookChoice>())]
    look: Option<LookChoice>,
    /// The rules of new games [default: as in the settings]
    #[arg(long, ignore_case = true, value_parser = choice::named::<RulesChoice>())]
    rules: Option<RulesChoice>,
    #[command(flatten)]
    shell: Shell,
    /// Record a demo; a name that ends in .dem gets the DOS format
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Load the game and its mods again whenever one of their files is saved
    #[arg(long, requires = "files")]
    watch: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (mut source, mut errands) = (self.source, Errands::default());
        if let Some(path) = &self.path {
            let wants_level = self.level.is_some() || self.difficulty.is_some() || self.watch;
            let files = input::files(path)?;
            match input::kind(&files) {
                FileKind::Game if source.data.is_none() => source.data = Some(path.clone()),
                FileKind::Demo | FileKind::Save => errands.open = Some(files),
                // A typed grid may be a level or a dungeon, which the game tells by trying both.
                FileKind::Dungeon if !wants_level => errands.open = Some(files),
                _ => source.mods.insert(0, path.clone()),
            }
        }
        let mut setup = Setup::new(shell::load(&source)?);
        setup.overrides = Overrides { look: self.look, rules: self.rules };

        if self.level.is_some() || self.difficulty.is_some() {
            let level = self.level.unwrap_or(setup.game.game().first_level());
            setup.start = Start::Level { level, difficulty: self.difficulty.unwrap_or_default() };
        } else if self.path.is_none() && source.data.is_none() && source.mods.is_empty() {
            let found = Search::everywhere(Home::locate().ok().as_ref()).games.into_iter();
            (setup.offers, errands.offers) = found.map(|game| (game.label, game.path)).unzip();
            if !setup.offers.is_empty() {
                setup.start = Start::Picker;
            }
        }
        if let Some(path) = self.record {
            setup.record = Some(path.display().to_string());
            errands.record = Some(RecordingFiles::new(path, self.overwrite)?);
        }
        errands.watch = self.watch.then_some(source);
        self.shell.run_with(setup, errands)
    }
}
