//! The command line. Each command has a module with its `Args`.

mod bench;
mod check;
mod crawl;
mod demo;
mod extract;
mod info;
mod map;
mod pack;
mod play;
mod shot;

use std::process::ExitCode;

use anyhow::Result;

/// Plays Wolfenstein 3D, Spear of Destiny and a free game of its own.
#[derive(clap::Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Args),
    Crawl(crawl::Args),
    Shot(shot::Args),
    #[command(subcommand)]
    Demo(demo::Command),
    Info(info::Args),
    Extract(extract::Args),
    Pack(pack::Args),
    Map(map::Args),
    Check(check::Args),
    Bench(bench::Args),
}

impl CommandLine {
    /// Does what was asked.
    pub fn run(self) -> Result<ExitCode> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(args) => args.run(),
            Command::Crawl(args) => args.run(),
            Command::Shot(args) => args.run(),
            Command::Demo(command) => command.run(),
            Command::Info(args) => args.run(),
            Command::Extract(args) => args.run(),
            Command::Pack(args) => args.run(),
            Command::Map(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Bench(args) => args.run(),
        }
    }
}
