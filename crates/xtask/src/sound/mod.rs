//! Makes the free game's sound effects and music.

mod effects;
mod music;
#[cfg(test)]
mod tests;
mod wav;
mod wave;

use anyhow::Result;
use rayon::prelude::*;

use crate::output::Output;

pub fn make(output: &Output) -> Result<()> {
    effects::all().par_iter().try_for_each(|(name, decibels, make)| {
        output.put(&format!("game/sounds/{name}.wav"), &wav::encode(make(), *decibels)?)
    })?;
    music::TUNES.iter().try_for_each(|tune| {
        output.put(&format!("game/music/{}.imf", tune.song), &tune.score()?.to_song().to_imf())
    })
}
