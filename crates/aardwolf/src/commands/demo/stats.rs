//! `aardwolf demo stats`.

use std::{
    fmt,
    path::{Path, PathBuf},
    process::ExitCode,
};

use aardwolf_data::Game;
use aardwolf_sim::{Count, Counts, Outcome, Playback, Tics, World};
use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use super::open::DosSettings;
use crate::{console, source::Source};

/// Give each floor's time, kills, secrets and treasure in one or more demos
///
/// The exit status is 1 if a demo cannot be read or goes out of sync. Only our own format can tell
/// the latter: a DOS demo has no checksums.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  aardwolf demo stats attract:1\n  \
                        aardwolf demo stats runs/*.awdemo --data ~/wolf3d --json")]
pub struct Args {
    /// Demo files, or attract:N for the game's Nth attract demo
    #[arg(value_name = "DEMO", required = true)]
    names: Vec<PathBuf>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    dos: DosSettings,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(serialize_with = "console::json_path")]
    demo: &'a Path,
    rules: &'static str,
    difficulty: u8,
    cheated: bool,
    score: u32,
    /// The step at which a checksum failed. Nothing after it is reported.
    lost_sync_at: Option<usize>,
    /// One for each attempt at a floor.
    floors: Vec<Attempt>,
}

#[derive(Serialize)]
struct Attempt {
    /// From 1, as `--level` takes it.
    level: u32,
    tics: Tics,
    #[serde(flatten)]
    counts: Counts,
    ending: &'static str,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let game = self.source.load()?;
        let measure = |name| Ok(Report::of(&game, name, self.dos.open(&game, name)?));
        let results: Vec<Result<_>> =
            self.names.par_iter().map(PathBuf::as_path).map(measure).collect();

        let mut reports = Vec::new();
        let mut faults = Vec::new();
        for result in results {
            match result {
                Ok(report) => {
                    let demo = report.demo.display();
                    let lost = |step| format!("{demo}: out of sync by step {step}");
                    faults.extend(report.lost_sync_at.map(lost));
                    reports.push(report);
                }
                Err(error) => faults.push(format!("{error:#}")),
            }
        }
        if self.json {
            console::print_json(&reports)?;
        } else {
            reports.iter().try_for_each(console::print)?;
        }
        faults.iter().for_each(console::complain);
        Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

impl<'a> Report<'a> {
    fn of(game: &Game, demo: &'a Path, mut playback: Playback) -> Self {
        let mut floors = Vec::new();
        let mut had_ended = playback.world().outcome().is_some();
        while playback.lost_sync_at().is_none() && playback.step(game) {
            let has_ended = playback.world().outcome().is_some();
            if has_ended && !had_ended {
                floors.push(Attempt::of(playback.world()));
            }
            had_ended = has_ended;
        }
        let world = playback.world();
        floors.extend((!had_ended).then(|| Attempt::of(world)));
        Self {
            demo,
            rules: world.rules().preset().into(),
            difficulty: world.difficulty() as u8,
            cheated: world.has_cheated(),
            score: world.status().score,
            lost_sync_at: playback.lost_sync_at(),
            floors,
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { rules, difficulty, score, .. } = self;
        let (demo, cheats) = (self.demo.display(), if self.cheated { ", with cheats" } else { "" });
        writeln!(out, "{demo}: {rules} rules, difficulty {difficulty}, score {score}{cheats}")?;
        let mut row = |[level, time, kills, secrets, treasure, ending]: [&str; 6]| {
            let line =
                format!("{level:>7} {time:>9} {kills:>9} {secrets:>9} {treasure:>9}  {ending}");
            writeln!(out, "{}", line.trim_end())
        };
        row(["level", "time", "kills", "secrets", "treasure", "ending"])?;
        for Attempt { level, tics, counts, ending } in &self.floors {
            let ratio = |Count { found, total }| format!("{found}/{total}");
            let [kills, secrets, treasure] =
                [counts.kills, counts.secrets, counts.treasure].map(ratio);
            row([&level.to_string(), &tics.to_string(), &kills, &secrets, &treasure, ending])?;
        }
        if self.floors.len() > 1 {
            let total = self.floors.iter().fold(Tics(0), |total, floor| total + floor.tics);
            row(["all", &total.to_string(), "", "", "", ""])?;
        }
        Ok(())
    }
}

impl Attempt {
    fn of(world: &World) -> Self {
        Self {
            level: u32::from(world.level().0) + 1,
            tics: world.time(),
            counts: *world.counts(),
            ending: world.outcome().map_or("unfinished", Outcome::name),
        }
    }
}
