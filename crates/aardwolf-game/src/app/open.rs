//! Opening other games, mods, demos, saves and dungeons.

use aardwolf_data::{Cause, Difficulty, Files, LoadError, gather};
use aardwolf_sim::{Playback, Recording, Rules};

use super::{App, Attraction};
use crate::{
    Activity, LoadedGame,
    crawl::LoadedDungeon,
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

    /// Opens what the player dropped: a game, a mod, a demo, a save or a dungeon.
    ///
    /// # Errors
    /// If it is none of those, or is faulty. The fault is on the screen too, and nothing has changed.
    pub fn open_dropped(&mut self, files: Files) -> Result<(), LoadError> {
        let opened =
            self.open_files(files).inspect_err(|fault| self.show_error(&fault.to_string()));
        self.settle();
        opened
    }

    fn open_files(&mut self, files: Files) -> Result<(), LoadError> {
        let path = path_of(&files);
        if let Some((name, bytes)) = only_file(&files) {
            if SaveFile::recognises(name, bytes) {
                let opened = Opened::from_bytes(bytes, &self.context)
                    .map_err(|cause| cause.in_file(&path))?;
                return self.resume(opened, &path);
            }
            if Recording::is_format_of(bytes) || is_named_as_dos_demo(name) {
                let playback = Playback::open(
                    self.context.game(),
                    &path,
                    bytes,
                    Rules::DOS_DEMO,
                    Difficulty::Hard,
                )?;
                self.begin(Watch::new(&path, playback, &self.context));
                return Ok(());
            }
        }
        // A typed grid could be a dungeon or a level, and is a dungeon if it reads as one.
        let dungeon = match LoadedDungeon::recognises(&files) {
            true => Some(LoadedDungeon::load(&files, &self.context.free_game()?.game)),
            false => None,
        };
        let dungeon_fault = match dungeon {
            Some(Ok(dungeon)) => return self.enter_dungeon(Some(dungeon)),
            other => other.and_then(Result::err),
        };
        let may_be_level = only_file(&files).is_some_and(|(name, _)| !gather::is_dungeon(name));
        let game = match files.is_whole_game() {
            true => LoadedGame::load(files, Vec::new()),
            false => self.context.loaded.with_mod(files),
        };
        self.open_game(game.map_err(|fault| match dungeon_fault {
            None if fault.cause == Cause::NoGame => fault.cause.in_file(path),
            None => fault,
            Some(as_dungeon) if may_be_level && fault.line.is_some() => {
                neither(&fault, &as_dungeon).in_file(path)
            }
            Some(as_dungeon) => as_dungeon,
        })?);
        self.notify(&self.context.stamp.name());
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

/// The DOS games call theirs `DEMO0.WL1` and the like.
fn is_named_as_dos_demo(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let numbered = name
        .strip_prefix("demo")
        .is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()));
    name.ends_with(".dem") || numbered && name.len() == "demo0.wl1".len() && !name.ends_with(".wad")
}
