//! The program as a player meets it: on the command line, in a terminal and in a window.

mod command_line;
mod player;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod window;
