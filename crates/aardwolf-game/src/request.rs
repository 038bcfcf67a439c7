//! What the game asks of its front end.

use std::time::Duration;

/// A job for the front end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// End the program, after [`App::close`](crate::App::close).
    Quit,
    /// Fill the screen, or go back to a window. Also sent at the start, if the settings say so.
    FullScreen(bool),
    /// Load the game at this place in [`Setup::offers`](crate::Setup::offers), and answer with
    /// [`App::open_game`](crate::App::open_game) or [`App::show_error`](crate::App::show_error).
    LoadGame(usize),
    /// Keep this PNG file, and say where with [`App::notify`](crate::App::notify).
    Screenshot(Vec<u8>),
    /// Write a file of [`Setup::record`](crate::Setup::record), in place of any of the same kind and take.
    Recording {
        /// 0 is the file that was named. A new game, or a save from outside the recording, begins
        /// the next take, which needs a file of its own.
        take: usize,
        /// Whether this is the take in Aardwolf's format, to be kept beside a DOS demo that holds
        /// only its beginning.
        is_spare: bool,
        /// The take so far.
        bytes: Vec<u8>,
    },
    /// Something went wrong, and is on the screen. Tell it to the console too, if there is one.
    Report(String),
}

/// When the game next needs [`App::advance`](crate::App::advance), unless input comes sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    /// At the display's next frame, or as [`App::frame_cap`](crate::App::frame_cap) says.
    NextFrame,
    /// After this long.
    After(Duration),
    /// Never: only input changes anything.
    OnInput,
}

/// What the player is doing, for front ends that show controls of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    /// Choosing or reading.
    Menu,
    /// Typing a name.
    Typing,
    /// Playing the ray-cast game.
    Playing,
    /// Watching a demo in the demo player.
    Watching,
    /// Exploring a dungeon.
    Crawling,
}
