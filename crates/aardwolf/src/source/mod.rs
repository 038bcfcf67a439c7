//! The options that choose a game, and reading it from disk.

mod folder;

use std::{
    fs::{self, File},
    io::BufReader,
    path::{Path, PathBuf},
};

use aardwolf_data::{Files, Game, dos, gather, pack};
use anyhow::{Context, Result, ensure};
pub use folder::read_all;

/// Which game to use.
#[derive(clap::Args, Clone, Default)]
pub struct Source {
    /// The game: a folder or zip, or one DOS file to choose its set [default: the free game]
    #[arg(long, value_name = "DIR|ZIP")]
    pub data: Option<PathBuf>,
    /// A folder, zip or file to lay over the game; may be repeated
    #[arg(long = "mod", value_name = "PATH")]
    pub mods: Vec<PathBuf>,
}

impl Source {
    /// Reads the game and its mods. Art that they leave out comes from the free game.
    pub fn load(&self) -> Result<Game> {
        let (base, mods) = self.files()?;
        Ok(aardwolf_content::load(base.as_ref(), &mods)?)
    }

    /// Reads the game and its mods, with no art standing in for what they leave out.
    pub fn load_bare(&self) -> Result<Game> {
        let (base, mods) = self.files()?;
        Ok(aardwolf_content::load_bare(base.as_ref(), &mods)?)
    }

    /// The files of the game, unless it is the free one, and of each mod.
    pub fn files(&self) -> Result<(Option<Files>, Vec<Files>)> {
        let base = self.data.as_deref().map(read).transpose()?;
        Ok((base, self.mods.iter().map(|path| read_mod(path)).collect::<Result<_>>()?))
    }
}

/// Reads the files of one game or mod. One DOS file stands for its whole set.
pub fn read(path: &Path) -> Result<Files> {
    read_parts(path, |_, _| true)
}

/// As [`read`], but one DOS file brings only those that it cannot do without.
fn read_mod(path: &Path) -> Result<Files> {
    let grouped = |group: &[_], a, b| group.contains(&a) && group.contains(&b);
    read_parts(path, |named, other| dos::Part::GROUPS.iter().any(|it| grouped(it, named, other)))
}

fn read_parts(path: &Path, goes_with: impl Fn(dos::Part, dos::Part) -> bool) -> Result<Files> {
    let shown = path.display().to_string();
    let about = fs::metadata(path).context(shown.clone())?;
    if about.is_dir() {
        return folder::read(path);
    }
    ensure!(about.is_file(), "{shown}: this is neither a file nor a folder");
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let parent = path.parent().filter(|it| !it.is_empty()).unwrap_or(Path::new("."));
    if name.eq_ignore_ascii_case(pack::MANIFEST) {
        folder::read(parent)
    } else if let Some((named, extension)) = dos::Part::of(&name) {
        folder::read_set(parent, &extension, |part| goes_with(named, part))
    } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
        Ok(Files::from_zip(&shown, BufReader::new(File::open(path).context(shown.clone())?))?)
    } else {
        gather::check_sizes("", [(shown.as_str(), about.len())])?;
        Ok(Files::from_file(&shown, fs::read(path).context(shown.clone())?)?)
    }
}
