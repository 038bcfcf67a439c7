//! The files of the DOS games. A release is told by its structure, and is a table, not a code path.

mod audio;
mod file;
mod graphics;
mod huffman;
mod levels;
mod maps;
mod numbering;
mod pages;
mod planes;
mod release;
mod set;
mod write;

pub(crate) use set::default_set;
pub use set::{Part, extensions, is_save, set_of};
use strum::VariantArray;
pub use write::{Target, changed_groups, limits_passed, losses, write, write_groups};

use crate::{Family, Files, Game, LoadError};
use audio::Audio;
use file::File;
use graphics::Graphics;
use pages::Pages;
use set::Set;

/// The DOS files laid down so far. A mod may replace one file of a group and rely on the others.
#[derive(Default)]
pub(crate) struct Stack<'a> {
    below: Set<'a>,
}

impl<'a> Stack<'a> {
    /// Makes `game` from a release, which needs all of its files.
    pub(crate) fn lay_base(&mut self, files: &'a Files, game: &mut Game) -> Result<(), LoadError> {
        let set = Set::find(files);
        let pages = Pages::open(set.need(Part::Pages)?)?;
        let graphics = Graphics::open(&set)?;
        let audio = Audio::open(&set, graphics.family())?;
        game.family = graphics.family();
        game.episodes = levels::episodes(game.family);
        maps::lay(&set, game)?;
        pages.lay(game)?;
        graphics.lay(game)?;
        audio.lay(game)?;
        (game.name, game.edition) =
            release::identify(game, &graphics, &pages, set.need(Part::Maps)?);
        self.below = set;
        Ok(())
    }

    /// Lays whichever DOS files are among `files` over `game`.
    pub(crate) fn lay_mod(&mut self, files: &'a Files, game: &mut Game) -> Result<(), LoadError> {
        let mut set = Set::find(files);
        let [pages, maps, graphics, audio] =
            Part::GROUPS.map(|group| group.iter().any(|&part| set.need(part).is_ok()));
        set.fill_from(&self.below);
        if maps {
            maps::lay(&set, game)?;
        }
        if pages {
            Pages::open(set.need(Part::Pages)?)?.lay(game)?;
        }
        if graphics {
            Graphics::open(&set)?.lay(game)?;
        }
        if audio {
            Audio::open(&set, game.family)?.lay(game)?;
        }
        self.below = set;
        Ok(())
    }
}

/// Refuses a file whose numbering is that of the other family of games.
fn check_family(file: &File, found: Family, game: &Game) -> Result<(), LoadError> {
    found.check_against(game.family).map_err(|cause| file.fault(cause))
}

/// Whether any of `files` is a DOS file.
pub(crate) fn any_in(files: &Files) -> bool {
    files.iter().any(|(name, _)| Part::of(name).is_some())
}

/// Whether `files` have all the parts of a release.
pub(crate) fn is_whole_game(files: &Files) -> bool {
    default_set(files.iter().map(|(name, _)| name)).len() == Part::VARIANTS.len()
}
