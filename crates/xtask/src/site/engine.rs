//! Compiles `aardwolf-web` and writes the JavaScript that calls it.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// Gives the path of the compiled module.
pub fn compile(workspace: &Path) -> Result<PathBuf> {
    // A folder of its own, so that the module is found wherever the usual builds go.
    let builds = workspace.join("target/web-build");
    // By way of rustup, which otherwise lets a dependency's toolchain file choose its compiler.
    let status = Command::new("cargo")
        .args(["build", "--package", "aardwolf-web", "--profile", "web", "--target", TARGET])
        .arg("--target-dir")
        .arg(&builds)
        // This outranks RUSTFLAGS, which is meant for the native build.
        .env("CARGO_ENCODED_RUSTFLAGS", "-C\x1ftarget-feature=+simd128")
        .current_dir(workspace)
        .status()
        .context("cargo")?;
    ensure!(status.success(), "the engine did not compile; it needs `rustup target add {TARGET}`");
    Ok(builds.join(TARGET).join("web/aardwolf_web.wasm"))
}

/// Writes the module, its JavaScript and its types into `folder`.
pub fn bind(module: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
