//! The free game's tunes, written as text and compiled to the OPL2 chip's register writes.

mod harmony;
mod instruments;
mod notation;
mod perform;
mod score;

use anyhow::{Context, Result};
pub use score::Score;

/// A tune's text and the name of its song in the pack.
pub struct Tune {
    pub song: &'static str,
    file: &'static str,
    text: &'static str,
}

impl Tune {
    pub fn score(&self) -> Result<Score> {
        notation::read(self.text).context(self.file)
    }
}

macro_rules! tunes {
    ($($file:literal => $song:literal,)*) => {
        &[$(Tune { song: $song, file: $file, text: include_str!(concat!("tunes/", $file)) }),*]
    };
}

/// The screens find their songs by number; levels name theirs.
pub const TUNES: &[Tune] = tunes! {
    "title.tune" => "song-7",
    "menu.tune" => "song-14",
    "help.tune" => "song-0",
    "tally.tune" => "song-16",
    "scores.tune" => "song-23",
    "ending.tune" => "song-24",
    "escape.tune" => "escape",
    "foundry.tune" => "foundry",
    "stacks.tune" => "stacks",
    "vaults.tune" => "vaults",
    "gears.tune" => "gears",
    "secret.tune" => "secret",
    "boss.tune" => "boss",
};
