//! Makes the figures.

pub mod sculpt;

use anyhow::Result;

use crate::output::Output;

pub fn make(_: &Output) -> Result<()> {
    Ok(())
}
