//! The web site: the page's files, the engine as WebAssembly, and some of the free game's art.

mod engine;
mod serve;

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::output::workspace;

/// The free game's files that the page shows, which go in `art/`.
const ART: [&str; 4] =
    ["pictures/title.png", "pictures/menu-backdrop.png", "pictures/face-1.png", "walls/iron.png"];

/// Builds the web site in target/site
#[derive(clap::Args)]
pub struct Args {
    /// Then serve it to this machine alone; port 0 takes any that is free
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8080")]
    serve: Option<u16>,
    /// Serve the site as it was last built
    #[arg(long, requires = "serve")]
    no_build: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let site = workspace().join("target/site");
        if !self.no_build {
            build(&site)?;
            eprintln!("Built {}", site.display());
        }
        self.serve.map_or(Ok(()), |port| serve::serve(&site, port))
    }
}

fn build(site: &Path) -> Result<()> {
    let module = engine::compile(workspace())?;
    let named = || site.display().to_string();
    if site.exists() {
        fs::remove_dir_all(site).with_context(named)?;
    }
    fs::create_dir_all(site.join("art")).with_context(named)?;
    engine::bind(&module, &site.join("engine"))?;

    let crates = workspace().join("crates");
    for file in fs::read_dir(crates.join("aardwolf-web/page"))? {
        copy_into(&file?.path(), site)?;
    }
    for name in ART {
        copy_into(&crates.join("aardwolf-content/packs/game").join(name), &site.join("art"))?;
    }
    Ok(())
}

fn copy_into(file: &Path, folder: &Path) -> Result<()> {
    let copy = folder.join(file.file_name().unwrap_or_default());
    fs::copy(file, copy).map(drop).with_context(|| file.display().to_string())
}
