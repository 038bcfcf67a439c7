//! The modders' commands, run as a user runs them.

mod check;
mod desk;
mod round_trips;
mod safety;
