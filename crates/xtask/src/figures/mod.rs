//! Makes the figures.

use anyhow::Result;

use crate::output::Output;

pub fn make(_: &Output) -> Result<()> {
    Ok(())
}
