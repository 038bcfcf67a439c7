//! The `aardwolf` program: command line, window, terminal, settings and saves.

mod commands;
mod source;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::CommandLine::parse().run() {
        Ok(status) => status,
        Err(error) => {
            eprintln!("aardwolf: {error:#}");
            ExitCode::FAILURE
        }
    }
}
