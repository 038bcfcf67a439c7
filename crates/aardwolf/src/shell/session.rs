//! A running game with its devices and files: all that the window and the terminal share.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use aardwolf_game::{App, InputEvent, LoadedGame, MemoryStorage, Request, Setup, Storage, Wake};
use anyhow::{Context, Result};

use super::{Errands, RecordingFiles, load, pacer::Pacer, watch::watch};
use crate::{
    console,
    devices::{gamepad, speaker::Speaker},
    home::Home,
    input,
    source::Source,
};

/// News from another thread.
pub enum Message {
    Pad(InputEvent),
    SoundLost(anyhow::Error),
    Reloaded(Box<Result<LoadedGame>>),
    /// Ctrl-C, or a signal to end.
    Interrupted,
}

/// Delivers a message to the main thread, waking it.
pub type Post = Arc<dyn Fn(Message) + Send + Sync>;

pub struct Session {
    pub app: App,
    /// Whether the game wants the full screen, if that has changed.
    pub full_screen: Option<bool>,
    /// Lines for standard error, which the front end prints when it can.
    pub complaints: Vec<String>,
    /// Whether it is time to [`close`](Self::close).
    pub is_over: bool,
    home: Option<Home>,
    offers: Vec<PathBuf>,
    record: Option<RecordingFiles>,
    /// Whether every write of the recording has succeeded.
    recorded: Result<()>,
    speaker: Option<Speaker>,
    _watcher: Option<notify::RecommendedWatcher>,
    pacer: Pacer,
    /// The moment that the game has been advanced to.
    clock: Instant,
}

impl Session {
    /// Starts the game, without its devices.
    pub fn new(setup: Setup, errands: Errands, post: &Post) -> Result<Self> {
        let home = Home::locate();
        let storage: Box<dyn Storage> = match &home {
            Ok(home) => Box::new(home.clone()),
            Err(_) => Box::new(MemoryStorage::default()),
        };
        let mut app = App::new(setup, storage)?;
        if let Some(files) = errands.open {
            app.open_dropped(files)?;
        }
        let now = Instant::now();
        let mut session = Self {
            app,
            full_screen: None,
            complaints: Vec::new(),
            is_over: false,
            home: None,
            offers: errands.offers,
            record: errands.record,
            recorded: Ok(()),
            speaker: None,
            _watcher: errands.watch.map(|source| reload_on_change(source, post)).transpose()?,
            pacer: Pacer::new(now),
            clock: now,
        };
        session.home = home.map_err(|error| session.warn("nothing will be kept", &error)).ok();
        Ok(session)
    }

    /// Starts the sound and the gamepads, and takes over the signals that end a program.
    pub fn connect(&mut self, post: &Post) -> Result<()> {
        let [sound, pads, signals] = [(); 3].map(|()| Arc::clone(post));
        let lost = move |error| sound(Message::SoundLost(error));
        match Speaker::open(|rate| self.app.sound_output(rate), lost) {
            Ok(speaker) => self.speaker = Some(speaker),
            Err(error) => self.receive(Message::SoundLost(error)),
        }
        gamepad::listen(move |event| pads(Message::Pad(event)));
        Ok(ctrlc::set_handler(move || signals(Message::Interrupted))?)
    }

    /// Passes on what the player did.
    pub fn input(&mut self, event: InputEvent) {
        self.stir();
        self.app.handle(event);
    }

    /// Acts on news from another thread.
    pub fn receive(&mut self, message: Message) {
        self.stir();
        match message {
            Message::Pad(event) => self.app.handle(event),
            Message::SoundLost(error) => {
                self.speaker = None;
                self.complaints.push(format!("playing without sound: {error}"));
            }
            Message::Reloaded(game) => match *game {
                Ok(game) => self.app.reload_game(game),
                // An editor can jump to a line that is named on the console.
                Err(error) => {
                    self.show(&error);
                    self.complaints.push(format!("{error:#}"));
                }
            },
            Message::Interrupted => self.is_over = true,
        }
    }

    /// Opens a file or folder that was dropped on the window.
    pub fn open(&mut self, path: &Path) {
        self.stir();
        match input::files(path) {
            // The game shows its own faults.
            Ok(files) => _ = self.app.open_dropped(files),
            Err(error) => self.show(&error),
        }
    }

    /// Brings the next turn forward. Time spent asleep passes first, so that it is not played.
    pub fn stir(&mut self) {
        if self.app.wake() != Wake::NextFrame {
            self.pass_time();
        }
        self.pacer.hurry();
    }

    /// Advances the game to the present.
    pub fn pass_time(&mut self) {
        let now = Instant::now();
        self.app.advance(now - self.clock);
        self.clock = now;
    }

    /// When the next turn is due, or `None` if only input can bring one.
    pub fn due(&self) -> Option<Instant> {
        self.pacer.due()
    }

    /// Takes a turn if one is due, in which `show` may draw. Turns come `rate` times a second.
    pub fn turn(&mut self, rate: f64, show: impl FnOnce(&mut App) -> Result<()>) -> Result<()> {
        if self.due().is_none_or(|due| due > Instant::now()) {
            return Ok(());
        }
        self.pass_time();
        self.serve_requests();
        show(&mut self.app)?;
        // Drawing is what makes a screenshot.
        let served = self.serve_requests();
        let wake = if served { Wake::NextFrame } else { self.app.wake() };
        self.pacer.turned(self.clock, Duration::from_secs_f64(1.0 / rate.max(1.0)), wake);
        if let Some(speaker) = &self.speaker {
            speaker.rouse();
        }
        Ok(())
    }

    /// Writes what is unwritten, and prints the remaining complaints.
    pub fn close(mut self) -> Result<()> {
        self.app.close();
        self.serve_requests();
        self.complaints.iter().for_each(console::complain);
        self.recorded
    }

    /// Says whether there were any.
    fn serve_requests(&mut self) -> bool {
        let requests = self.app.take_requests();
        let any = !requests.is_empty();
        for request in requests {
            match request {
                Request::Quit => self.is_over = true,
                Request::FullScreen(wanted) => self.full_screen = Some(wanted),
                Request::LoadGame(index) => self.load_offer(index),
                Request::Screenshot(png) => match self.keep_screenshot(&png) {
                    Ok(path) => self.app.notify(&format!("Saved {}", path.display())),
                    Err(error) => self.warn("no screenshot was saved", &error),
                },
                Request::Recording { take, is_spare, bytes } => {
                    self.write_recording(take, is_spare, &bytes)
                }
                Request::Report(line) => self.complaints.push(line),
            }
        }
        any
    }

    fn load_offer(&mut self, index: usize) {
        match load(&Source { data: self.offers.get(index).cloned(), mods: Vec::new() }) {
            Ok(game) => self.app.open_game(game),
            Err(error) => self.show(&error),
        }
    }

    fn keep_screenshot(&self, png: &[u8]) -> Result<PathBuf> {
        let home = self.home.as_ref().context("there is no home folder")?;
        home.keep_screenshot(png).with_context(|| home.screenshots().display().to_string())
    }

    fn write_recording(&mut self, take: usize, is_spare: bool, bytes: &[u8]) {
        let Some(files) = &mut self.record else { return };
        match files.write(take, is_spare, bytes) {
            Ok(Some(path)) if is_spare => {
                let path = path.display().to_string();
                self.tell(format!("A DOS demo holds one life on one floor; {path} has it all"));
            }
            Ok(_) => {}
            Err(error) => {
                self.show(&error);
                self.recorded = Err(error);
            }
        }
    }

    fn show(&mut self, error: &anyhow::Error) {
        self.app.show_error(&format!("{error:#}"));
    }

    fn warn(&mut self, outcome: &str, error: &anyhow::Error) {
        self.tell(format!("{outcome}: {error:#}"));
    }

    /// Puts a line on the screen for a while, and on standard error.
    fn tell(&mut self, line: String) {
        self.app.notify(&line);
        self.complaints.push(line);
    }
}

fn reload_on_change(source: Source, post: &Post) -> Result<notify::RecommendedWatcher> {
    let (post, watched) = (Arc::clone(post), source.clone());
    let reload = move || post(Message::Reloaded(Box::new(load(&source))));
    watch(watched.data.iter().chain(&watched.mods), reload)
}
