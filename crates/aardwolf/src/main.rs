//! The `aardwolf` program: command line, window, terminal, settings and saves.

// These macros panic when a pipe is closed: use `writeln!` with `?`, or `complain`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod choice;
mod commands;
mod devices;
mod home;
mod json;
mod opened;
mod output;
mod output_folder;
mod search;
mod shell;
mod source;

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use clap::Parser;

fn main() -> ExitCode {
    match commands::CommandLine::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Puts one line on standard error.
fn complain(message: impl Display) {
    // If standard error is closed there is nobody left to tell.
    _ = writeln!(io::stderr(), "aardwolf: {message}");
}

/// Whether the reader of our output, such as `head`, has had enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let direct = cause.downcast_ref().map(io::Error::kind);
        let in_json = || cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
        direct.or_else(in_json) == Some(ErrorKind::BrokenPipe)
    })
}
