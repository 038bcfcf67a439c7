//! The Aardwolf game as a state machine: input and time in, frames and samples out.
