//! `aardwolf info`.

mod contents;
mod machine;

use std::{fmt::Display, process::ExitCode};

use aardwolf_data::Game;
use aardwolf_game::FileKind;
use anyhow::Result;
use serde::Serialize;

use self::{contents::Contents, machine::Machine};
use crate::{
    console, input,
    source::{self, Source},
};

/// Raised when a field of the JSON changes its meaning or goes.
const JSON_VERSION: u32 = 1;

/// List the games found and the places searched, or what one game holds
#[derive(clap::Args)]
#[command(after_help = "Examples:
  aardwolf info
  aardwolf info --data ~/games/wolf3d --json")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    report: T,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        if self.source.data.is_some() || !self.source.mods.is_empty() {
            self.print(Contents::of(&load(&self.source)?))?;
        } else {
            self.print(Machine::survey())?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn print(&self, report: impl Serialize + Display) -> Result<()> {
        if self.json {
            return console::print_json(&Versioned { version: JSON_VERSION, report });
        }
        Ok(console::print(report)?)
    }
}

/// A mod that cannot stand alone is shown laid over the free game, as it would be played.
fn load(source: &Source) -> Result<Game> {
    source.load().or_else(|error| match &source.data {
        Some(path) if source::read(path).is_ok_and(|it| input::kind(&it) != FileKind::Game) => {
            let mods = [path].into_iter().chain(&source.mods).cloned().collect();
            Source { data: None, mods }.load()
        }
        _ => Err(error),
    })
}
