//! What the tests of several crates share.

pub mod dat;

use std::path::{Path, PathBuf};

/// A folder of `../shared/data`, which holds other people's games and is not part of the project.
/// If it is not there, this says that the test is skipped.
pub fn shared_data(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    let found = folder.canonicalize();
    found.inspect_err(|_| eprintln!("skipped: there is no {}", folder.display())).ok()
}
