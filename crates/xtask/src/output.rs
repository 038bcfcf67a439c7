//! Where made files go: into the built-in packs, or into a comparison with what is there.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

/// The root of the checkout.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/")
}

/// The folder of the built-in packs.
pub struct Output {
    root: PathBuf,
    check: bool,
}

impl Output {
    /// With `check`, files are compared instead of written.
    pub fn new(check: bool) -> Self {
        Self { root: workspace().join("crates/aardwolf-content/packs"), check }
    }

    /// Stores one file, such as `game/walls/door.png`.
    pub fn put(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(name);
        if fs::read(&path).is_ok_and(|stored| stored == bytes) {
            return Ok(());
        }
        ensure!(!self.check, "{name}: the committed file is not what `cargo xtask` makes");
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        fs::write(&path, bytes).with_context(|| name.to_owned())
    }
}
