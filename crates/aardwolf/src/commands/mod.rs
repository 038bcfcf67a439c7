//! The command line. Each command has a module with its `Args`.

mod bench;
mod check;
mod completions;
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

const EXAMPLES: &str = "Examples:
  aardwolf                                   play the free game, or one that was found
  aardwolf ~/games/wolf3d --level E1M3       play your own copy, from the third floor
  aardwolf --terminal                        play in this terminal
  aardwolf crawl                             explore the dungeon
  aardwolf shot --size 1920x1080 -o view.png save one frame
  aardwolf demo play attract:1               watch a demo
  aardwolf info                              list the games found

Exit status: 0; 1 for bad data or a failed check; 2 for bad usage.";

#[derive(clap::Parser)]
#[command(version, about, long_about = None, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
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
    Completions(completions::Args),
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
            Command::Completions(args) => args.run(),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn no_two_options_clash() {
        CommandLine::command().debug_assert();
    }
}
