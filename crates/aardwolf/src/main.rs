//! The `aardwolf` program: command line, window, terminal, settings and saves.

// These macros panic when a pipe is closed: use `console`, or `writeln!` with `?`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod choice;
mod commands;
mod console;
mod devices;
mod home;
mod input;
mod output;
mod output_folder;
mod search;
mod shell;
mod source;

use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

use clap::Parser;

fn main() -> ExitCode {
    // Opening an X11 display has Xlib parse the locale's table of dead keys, which takes a sixth of
    // the start-up and is never used. Given a file that does not exist, Xlib goes without, while
    // xkbcommon, which does our typing, goes on to the usual table.
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "only the environment can tell Xlib")]
    if std::env::var_os("XCOMPOSEFILE").is_none() {
        // SAFETY: there is no other thread yet.
        unsafe { std::env::set_var("XCOMPOSEFILE", "") };
    }
    match commands::CommandLine::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            console::complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Whether the reader of our output, such as `head`, has had enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut kinds = error.chain().filter_map(|cause| cause.downcast_ref().map(io::Error::kind));
    kinds.any(|kind| kind == ErrorKind::BrokenPipe)
}
