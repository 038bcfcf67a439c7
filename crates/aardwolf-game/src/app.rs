//! The whole game, as front ends see it.
#![allow(unused_variables, dead_code)]

use std::time::Duration;

use aardwolf_data::{Files, LoadError};
use aardwolf_render::Frame;

use crate::{
    Activity, InputEvent, LoadedGame, Request, Setup, SoundOutput, Storage, TextView, Wake,
};

/// The whole game: its screens, settings, saves and sound.
pub struct App {
    setup: Setup,
    storage: Box<dyn Storage>,
    requests: Vec<Request>,
}

impl App {
    /// Starts the game. It fails if the level, demo or dungeon to start with cannot be played.
    pub fn new(setup: Setup, storage: Box<dyn Storage>) -> Result<Self, LoadError> {
        Ok(Self { setup, storage, requests: Vec::new() })
    }

    /// Takes in something that the player did.
    pub fn handle(&mut self, event: InputEvent) {}

    /// Lets time pass. Call it before `handle` after a long sleep, so that the sleep is not played.
    pub fn advance(&mut self, elapsed: Duration) {}

    /// Whether the picture has changed since it was last drawn.
    pub fn needs_redraw(&self) -> bool {
        true
    }

    /// Draws every pixel of `frame`, which may have any size. Its pixels are square.
    pub fn draw(&mut self, frame: &mut Frame) {
        frame.fill(0);
    }

    /// The words on the screen, for a front end that [prints them](Setup::prints_text).
    pub fn text_view(&self) -> TextView {
        TextView::default()
    }

    /// How long the front end may sleep.
    pub fn wake(&self) -> Wake {
        Wake::NextFrame
    }

    /// The most frames a second that the player wants, or `None` for the display's own rate.
    pub fn frame_cap(&self) -> Option<u32> {
        None
    }

    /// Whether the pointer should be hidden and captured, so that the mouse turns the player.
    pub fn wants_pointer(&self) -> bool {
        false
    }

    /// What the player is doing.
    pub fn activity(&self) -> Activity {
        Activity::Menu
    }

    /// The game being played.
    pub fn game(&self) -> &LoadedGame {
        &self.setup.game
    }

    /// The jobs that have arisen for the front end since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Starts the sound, at `rate` samples a second. Until then no time is spent on it.
    pub fn sound_output(&mut self, rate: u32) -> SoundOutput {
        SoundOutput {}
    }

    /// Adds a game to the picker, and gives the number by which [`Request::LoadGame`] asks for it.
    pub fn offer(&mut self, name: String) -> usize {
        0
    }

    /// Changes to another game, at its title.
    pub fn open_game(&mut self, game: LoadedGame) {}

    /// Changes to an edited copy of the same game, keeping the player's place.
    pub fn reload_game(&mut self, game: LoadedGame) {}

    /// Opens what the player dropped: a game, a mod, a demo, a save or a dungeon. A fault is shown
    /// on the screen as well as returned.
    pub fn open_dropped(&mut self, files: Files) -> Result<(), LoadError> {
        Ok(())
    }

    /// Shows an error while the game goes on, until it is dismissed or a reload succeeds.
    pub fn show_error(&mut self, error: &str) {}

    /// Shows a passing message.
    pub fn notify(&mut self, message: &str) {}

    /// Tells the game that the front end itself entered or left the full screen.
    pub fn set_full_screen(&mut self, full_screen: bool) {}

    /// Finishes what is unwritten. Take the requests once more afterward.
    pub fn close(&mut self) {}
}
