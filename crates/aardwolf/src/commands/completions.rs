//! `aardwolf completions`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::CommandLine;

/// Print a script that makes a shell complete commands and options
#[derive(clap::Args)]
#[command(after_help = "Examples:
  aardwolf completions bash > ~/.local/share/bash-completion/completions/aardwolf
  aardwolf completions fish > ~/.config/fish/completions/aardwolf.fish")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut CommandLine::command(), "aardwolf", &mut script);
        io::stdout().write_all(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}
