//! Opening other games, mods, demos, saves and dungeons.

use aardwolf_data::{Cause, Difficulty, Files, LoadError, gather};
use aardwolf_sim::{Playback, Rules};

use super::{App, Attraction};
use crate::{
    Activity, FileKind, LoadedDungeon, LoadedGame,
    loaded::{only_file, path_of},
    session::{Explore, Play, Recorder, Watch},
    stored::{Opened, SaveFile},
};

impl App {
    /// Adds a game to the picker, and gives the number by which
    /// [`Request::LoadGame`](crate::Request::LoadGame) asks for it.
    pub fn offer(&mut self, name: String) -> usize {
        self.context.offers.push(name);
        self.refresh_page();
        self.context.offers.len() - 1
    }

    /// Changes to another game, at its title.
    pub fn open_game(&mut self, game: LoadedGame) {
        Recorder::end_take(&mut self.context);
        self.context.set_game(game);
        self.context.notices.error = None;
        self.attract(Attraction::Title);
        self.settle();
    }

    /// Changes to an edited copy of the same game, keeping the player's place. If the floor can no
    /// longer be played, the error is shown and the game goes on as it was.
    pub fn reload_game(&mut self, game: LoadedGame) {
        let (old, old_checksum) = (self.context.loaded.clone(), self.context.stamp.checksum);
        self.context.set_game(game);
        self.context.notices.error = None;
        let is_same_play = self.context.stamp.checksum == old_checksum;
        match self.session.as_mut().map_or(Ok(()), |it| it.reload(is_same_play, &mut self.context))
        {
            Ok(()) => self.notify("Reloaded"),
            Err(fault) => {
                self.context.set_game(old);
                self.context.report(fault);
            }
        }
        self.refresh_page();
        self.settle();
    }

    /// Opens what the player dropped, and tells what it was.
    ///
    /// # Errors
    /// If it is faulty or of no known kind. The fault is on the screen too, and nothing has changed.
    pub fn open_dropped(&mut self, files: Files) -> Result<FileKind, LoadError> {
        let opened =
            self.open_files(files).inspect_err(|fault| self.show_error(&fault.to_string()));
        self.settle();
        opened
    }

    fn open_files(&mut self, files: Files) -> Result<FileKind, LoadError> {
        let (kind, path) = (FileKind::of(&files), path_of(&files));
        let bytes = only_file(&files).map_or_default(|(_, bytes)| bytes);
        match kind {
            FileKind::Save => {
                let opened = Opened::from_bytes(bytes, &self.context);
                self.resume(opened.map_err(|cause| cause.in_file(&path))?, &path)?;
            }
            FileKind::Demo => self.watch(&path, bytes, Rules::DOS_DEMO, Difficulty::Hard)?,
            FileKind::Dungeon => return self.open_dungeon_or_level(files, &path),
            FileKind::Game => self.open_named(LoadedGame::load(files, Vec::new())?),
            FileKind::Mod => {
                let blame = |fault: LoadError| match fault.cause {
                    Cause::NoGame => fault.cause.in_file(&path),
                    _ => fault,
                };
                self.open_named(self.context.loaded.with_mod(files).map_err(blame)?);
            }
        }
        Ok(kind)
    }

    /// A typed grid could be either, and is a dungeon if it reads as one.
    fn open_dungeon_or_level(&mut self, files: Files, path: &str) -> Result<FileKind, LoadError> {
        let as_dungeon = match LoadedDungeon::load(&files, self.context.free_game()?.game()) {
            Ok(dungeon) => return self.enter_dungeon(Some(dungeon)).map(|()| FileKind::Dungeon),
            Err(fault) => fault,
        };
        if only_file(&files).is_none_or(|(name, _)| gather::is_dungeon(name)) {
            return Err(as_dungeon);
        }
        match self.context.loaded.with_mod(files) {
            Ok(game) => {
                self.open_named(game);
                Ok(FileKind::Mod)
            }
            Err(fault) if fault.line.is_some() => Err(neither(&fault, &as_dungeon).in_file(path)),
            Err(_) => Err(as_dungeon),
        }
    }

    fn open_named(&mut self, game: LoadedGame) {
        self.open_game(game);
        self.notify(&self.context.stamp.name());
    }

    /// A DOS demo needs `rules` and `difficulty`; ours have their own.
    pub(super) fn watch(
        &mut self,
        name: &str,
        demo: &[u8],
        rules: Rules,
        difficulty: Difficulty,
    ) -> Result<(), LoadError> {
        let playback = Playback::open(self.context.game(), name, demo, rules, difficulty)?;
        self.begin(Watch::new(name, playback, &self.context));
        Ok(())
    }

    pub(super) fn load(&mut self, file: &SaveFile) -> Result<(), LoadError> {
        self.resume(file.open(&self.context)?, &file.path(&self.context))
    }

    fn resume(&mut self, opened: Opened, path: &str) -> Result<(), LoadError> {
        self.context.sound.with_mixer(|mixer| mixer.stop_effects());
        match opened {
            Opened::Run { run, warning } => {
                let play = Play::resume(*run, &mut self.context);
                self.begin(play);
                self.notify(warning.unwrap_or("Loaded"));
            }
            Opened::Crawl(state) => {
                self.begin(Explore::resume(path, &state, &self.context)?);
                self.notify("Loaded");
            }
        }
        Ok(())
    }

    pub(super) fn enter_dungeon(
        &mut self,
        dungeon: Option<LoadedDungeon>,
    ) -> Result<(), LoadError> {
        let dungeon = dungeon.map_or_else(LoadedDungeon::built_in, Ok)?;
        self.begin(Explore::begin(dungeon, &self.context)?);
        Ok(())
    }

    pub(super) fn is_crawling(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.activity() == Activity::Crawling)
    }
}

/// Both faults of a typed grid, since only its author knows which it was meant to be.
fn neither(as_level: &LoadError, as_dungeon: &LoadError) -> Cause {
    let [level, dungeon] = [as_level, as_dungeon].map(|fault| match fault.line {
        Some(line) => format!("line {line}: {}", fault.cause),
        None => fault.cause.to_string(),
    });
    Cause::invalid(format!("as a level, {level}; as a dungeon, {dungeon}"))
}
