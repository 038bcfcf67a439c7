//! `aardwolf demo trace` and `aardwolf demo frames`.

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use aardwolf_game::Listing;
use anyhow::Result;

use super::Demo;

impl Demo {
    pub fn list(&self, listing: Listing) -> Result<ExitCode> {
        let game = self.source.load()?;
        let mut out = BufWriter::new(io::stdout().lock());
        listing.write(&game, self.dos.open(&game, &self.name)?, &mut out)?;
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
