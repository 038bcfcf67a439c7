//! The folders where the program keeps its own files.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs};

/// Where settings, saves and installed games go. Nothing is created until it is written.
#[derive(Clone, Debug)]
pub struct Home {
    /// The folder of the settings file.
    pub config: PathBuf,
    /// The folder of saves, scores, screenshots and installed games.
    pub data: PathBuf,
}

impl Home {
    /// The system's usual folders, or the one that `AARDWOLF_HOME` names.
    pub fn locate() -> Result<Self> {
        if let Some(folder) = env::var_os("AARDWOLF_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Self::within(folder.into()));
        }
        let name = AppStrategyArgs { app_name: "Aardwolf".into(), ..AppStrategyArgs::default() };
        let folders = etcetera::choose_app_strategy(name)
            .context("set AARDWOLF_HOME to a folder for settings and saves")?;
        Ok(Self { config: folders.config_dir(), data: folders.data_dir() })
    }

    /// Keeps everything in one folder.
    pub fn within(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder }
    }

    /// The folder of saved games.
    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    /// The folder of screenshots.
    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    /// Where players put games for the picker to list.
    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }
}
