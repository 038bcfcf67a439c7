//! `aardwolf pack`.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
    process::ExitCode,
};

use aardwolf_data::{
    Files, Game,
    dos::{self, Part, Target},
};
use anyhow::{Result, ensure};

use super::check;
use crate::{choice, console::complain, output::Overwrite, source};

/// Zip a pack, or write it as DOS-format files
#[derive(clap::Args)]
#[command(after_help = "Examples:
  aardwolf pack mine -o mine.zip
  aardwolf pack mine --dos -o dos                   a whole game: all eight files
  aardwolf pack my-maps --data wolf3d --dos -o dos  a mod: only the files that it changes")]
pub struct Args {
    /// The pack
    #[arg(value_name = "DIR")]
    pack: PathBuf,
    /// The zip to write, or with --dos the folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The game that the pack is a mod of [default: the free game]
    #[arg(long, value_name = "DIR|ZIP")]
    data: Option<PathBuf>,
    /// Write files for the DOS program and its ports
    #[arg(long)]
    dos: bool,
    /// Which DOS program [default: the one that the game is most like]
    #[arg(long, requires = "dos", ignore_case = true, value_parser = choice::named::<Target>())]
    release: Option<Target>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let pack = source::read(&self.pack)?;
        let is_mod = self.data.is_some() || !pack.is_whole_game();
        let (base, mods) = match is_mod {
            true => (self.data.as_deref().map(source::read).transpose()?, vec![pack]),
            false => (Some(pack), Vec::new()),
        };
        // A pack that does not load is not worth handing on.
        let game = aardwolf_content::load_bare(base.as_ref(), &mods)?;
        if self.dos {
            let losses = dos::losses(&game);
            let files = self.dos_files(game, base.as_ref(), &mods)?;
            self.overwrite.write_folder(&self.output, &files)?;
            if !losses.is_empty() {
                complain(format!(
                    "left out, since DOS files cannot hold them: {}",
                    losses.join("; ")
                ));
            }
        } else {
            self.overwrite.write(&self.output, &zip(&self.pack, &self.output)?)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn dos_files(&self, mut game: Game, base: Option<&Files>, mods: &[Files]) -> Result<Files> {
        // The DOS program stops at art that is not there.
        if base.is_some() && check::lacks_art(&game) {
            game = aardwolf_content::load(base, mods)?;
        }
        let target = self.release.unwrap_or(Target::fitting(&game));
        let groups = match mods {
            [] => Part::GROUPS.to_vec(),
            _ => dos::changed_groups(&aardwolf_content::load_bare(base, &[])?, &game),
        };
        let files = dos::write_groups(&game, target, &groups)?;
        ensure!(
            !groups.is_empty(),
            "{}: it changes nothing that DOS files hold",
            self.pack.display()
        );
        Ok(files)
    }
}

/// All that is in `folder`, such as its read-me and tile sets, but for hidden files and `output`.
fn zip(folder: &Path, output: &Path) -> Result<Vec<u8>> {
    ensure!(folder.is_dir(), "{}: only a folder can be zipped", folder.display());
    let mut zip = Cursor::new(Vec::new());
    source::read_all(folder, output)?.to_zip(&mut zip)?;
    Ok(zip.into_inner())
}
