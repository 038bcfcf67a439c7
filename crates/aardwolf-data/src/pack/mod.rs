//! Packs: games and mods as folders of ordinary files.

mod art;
mod entry;
mod font_sheet;
pub(crate) mod layout;
mod levels;
mod manifest;
mod settings;
mod sounds;
mod write;

use std::collections::HashSet;

pub use layout::MANIFEST;
pub use write::{TILE_SETS, write};

use crate::{
    DosDemo, Edition, Files, Game, LoadError, decode_text,
    names::{self, Lookup},
};
use art::{Art, Wanted};
use entry::Entry;
use layout::Folder;
use manifest::Manifest;
use settings::Document;

/// The name that a pack gives itself, if `manifest` is a sound `pack.toml` that has one.
pub fn name(manifest: &[u8]) -> Option<String> {
    let text = decode_text(MANIFEST, manifest).ok()?;
    let document = Document::parse(MANIFEST, &text).ok()?;
    Manifest::read(document.root()).ok()?.name.map(str::to_owned)
}

/// Whether a folder of this name, at the top of a pack, holds files that a game can use.
pub fn is_folder(name: &str) -> bool {
    Folder::named(name).is_some()
}

/// The files of one pack, sorted into their places.
pub(crate) struct Pack<'a> {
    files: &'a Files,
    entries: Vec<Entry<'a>>,
}

impl<'a> Pack<'a> {
    pub(crate) fn open(files: &'a Files) -> Result<Self, LoadError> {
        let entries: Vec<_> = Entry::all(files).collect();
        let mut places = HashSet::with_capacity(entries.len());
        match entries.iter().find(|entry| !places.insert(&entry.place)) {
            Some(second) => Err(second.doubles(&second.place.stem)),
            None => Ok(Self { files, entries }),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.files.get(MANIFEST).is_none()
    }

    /// Whether it has levels and all that it takes to show them.
    pub(crate) fn is_whole_game(&self) -> bool {
        let needed =
            [Folder::Maps, Folder::Walls, Folder::Sprites, Folder::Pictures, Folder::Fonts];
        needed.into_iter().all(|folder| self.folder(folder).next().is_some())
    }

    fn folder(&self, folder: Folder) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(move |entry| entry.place.folder == folder)
    }

    fn with_manifest<T>(
        &self,
        work: impl FnOnce(&Manifest) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        let file = self.files.path_of(MANIFEST);
        let text = decode_text(&file, self.files.get(MANIFEST).unwrap_or_default())?;
        work(&Manifest::read(Document::parse(&file, &text)?.root())?)
    }

    /// Decides what kind of game this pack is, as the lowest of a stack.
    pub(crate) fn found(&self, game: &mut Game) -> Result<(), LoadError> {
        self.with_manifest(|manifest| manifest.lay_kind(game, true))
    }

    /// Lays the pack over `game`, and returns the name that it gives itself. Its levels may
    /// name the flats of `lender`.
    pub(crate) fn lay(
        &self,
        game: &mut Game,
        lender: Option<&Pack>,
    ) -> Result<Option<String>, LoadError> {
        if self.is_empty() {
            return Ok(None);
        }
        self.with_manifest(|manifest| {
            manifest.lay_kind(game, false)?;
            manifest.lay_names(game)?;
            let mut art = Art::new(self, Wanted::All, game.family);
            art.lay_walls(&Lookup::new("wall", names::walls(game)), game)?;
            art.lay_flats(game)?;
            art.lay_sprites(game)?;
            art.lay_pictures(game)?;
            art.lay_fonts(game)?;
            sounds::lay(self, game)?;
            manifest.lay_priorities(game)?;
            manifest.lay_enemies(game)?;
            if !manifest.keep_levels {
                (game.levels, game.episodes, game.demos) = Default::default();
            }
            manifest.lay_episodes(game)?;
            levels::lay(self, manifest, lender, game)?;
            self.lay_texts(game)?;
            self.lay_demos(game)?;
            Ok(manifest.name.map(str::to_owned))
        })
    }

    /// Gives `game` whatever art it lacks, and decodes nothing else.
    pub(crate) fn stand_in(&self, game: &mut Game) -> Result<(), LoadError> {
        let mut own = Game::default();
        self.with_manifest(|manifest| manifest.lay_names(&mut own))?;
        let mut art = Art::new(self, Wanted::Missing, game.family);
        art.lay_walls(&Lookup::new("wall", names::walls(&own)), game)?;
        art.lay_flats(game)?;
        art.lay_sprites(game)?;
        // A release lacks a picture only where its screens have no use for it.
        if game.edition == Edition::Independent {
            art.lay_pictures(game)?;
            art.lay_fonts(game)?;
        }
        Ok(())
    }

    fn lay_texts(&self, game: &mut Game) -> Result<(), LoadError> {
        let endings = (0..game.episodes.len()).map(|at| (format!("ending-{}", at + 1), Some(at)));
        let first = (!game.episodes.is_empty()).then(|| ("ending".into(), Some(0)));
        let texts = Lookup::new("text", endings.chain(first).chain([("help".into(), None)]));
        for entry in self.folder(Folder::Texts) {
            let text = Some(decode_text(&entry.path(), entry.bytes)?);
            match entry.named(&texts)? {
                Some(episode) => game.episodes[episode].ending = text,
                None => game.help = text,
            }
        }
        Ok(())
    }

    fn lay_demos(&self, game: &mut Game) -> Result<(), LoadError> {
        let demos = self.folder(Folder::Demos).map(|entry| entry.parse(DosDemo::parse));
        let demos = demos.collect::<Result<Vec<_>, _>>()?;
        if !demos.is_empty() {
            game.demos = demos;
        }
        Ok(())
    }
}
