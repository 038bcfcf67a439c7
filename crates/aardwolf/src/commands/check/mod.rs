//! `aardwolf check`.

mod art;
mod building;
mod finding;
mod goals;
mod reach;
mod survey;

use std::process::ExitCode;

use aardwolf_data::{Game, LevelId};
use anyhow::Result;
use serde::Serialize;

use crate::{console, source::Source};
use finding::{Finding, Severity};
use survey::{Cast, Survey};

/// Find faults in levels
#[derive(clap::Args)]
#[command(after_help = "\
Errors give exit status 1; warnings do not. Tiles are x,y from the north-west corner, counted from 0.

Examples:
  aardwolf check --mod cellar.txt --level 1
  aardwolf check --data wolf3d --mod my-maps --json")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Only this level, as 3 or E1M3
    #[arg(long, value_name = "N|E1M3")]
    level: Option<LevelId>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    format: u32,
    levels: usize,
    errors: usize,
    warnings: usize,
    findings: Vec<Finding<'a>>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let (bare, game) = (self.source.load_bare()?, self.source.load()?);
        self.level.map(|id| game.level(id)).transpose()?;
        let cast = Cast::new(&game);
        let mut report =
            Report { format: 1, levels: 0, errors: 0, warnings: 0, findings: Vec::new() };
        for (&id, level) in
            game.levels.iter().filter(|(id, _)| self.level.is_none_or(|it| it == **id))
        {
            let survey = Survey::new(&game, &cast, id, level);
            let mut faults = goals::faults(&survey);
            faults.extend(building::faults(&survey));
            faults.extend(art::faults(&survey, &bare));
            faults.sort_by_key(|fault| (fault.severity, fault.kind));
            report.findings.extend(faults.into_iter().map(|fault| fault.in_level(id, level)));
            report.levels += 1;
        }
        report.errors = report.findings.iter().filter(|it| it.severity == Severity::Error).count();
        report.warnings = report.findings.len() - report.errors;
        if self.json {
            console::print_json(&report)?;
        } else {
            for finding in &report.findings {
                console::print(format_args!("{finding}\n"))?;
            }
            if !report.findings.is_empty() {
                let Report { levels, errors, warnings, .. } = report;
                console::complain(format_args!(
                    "levels: {levels}, errors: {errors}, warnings: {warnings}"
                ));
            }
        }
        Ok(if report.errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// Whether any level shows a wall or sprite that `game` does not have.
pub fn lacks_art(game: &Game) -> bool {
    let cast = Cast::new(game);
    let mut surveys = game.levels.iter().map(|(&id, level)| Survey::new(game, &cast, id, level));
    surveys.any(|survey| !art::faults(&survey, game).is_empty())
}
