//! `aardwolf demo play`.

use std::process::ExitCode;

use aardwolf_game::{LookChoice, Setup, Start};
use anyhow::Result;

use super::{Demo, open};
use crate::{
    choice,
    shell::{self, Shell},
};

/// Watch a demo: pause, change its speed, seek, or take over
#[derive(clap::Args)]
#[command(after_help = "Examples:
  aardwolf demo play attract:1
  aardwolf demo play run.awdemo --data ~/games/wolf3d --look classic")]
pub struct Args {
    #[command(flatten)]
    demo: Demo,
    /// How the world is drawn [default: as in the settings]
    #[arg(long, ignore_case = true, value_parser = choice::named::<LookChoice>())]
    look: Option<LookChoice>,
    #[command(flatten)]
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let Demo { name, source, dos } = self.demo;
        let mut setup = Setup::new(shell::load(&source)?);
        setup.overrides.look = self.look;
        setup.start = Start::Demo {
            bytes: open::read(setup.game.game(), &name)?,
            name: name.display().to_string(),
            rules: dos.rules(),
            difficulty: dos.difficulty,
        };
        self.shell.run(setup)
    }
}
