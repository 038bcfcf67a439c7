//! The Aardwolf game as a state machine: input and time in, frames and samples out.
//!
//! An [`App`] never blocks and touches no window, clock, disk or device. A front end gives it a
//! [`Setup`] and a [`Storage`], and then goes round this loop:
//!
//! 1. [`App::handle`] each [`InputEvent`].
//! 2. [`App::advance`] by the time that has passed.
//! 3. Carry out each of [`App::take_requests`].
//! 4. [`App::draw`] if [`App::needs_redraw`].
//! 5. Sleep as [`App::wake`] allows.
//!
//! Sound is pulled from a [`SoundOutput`], on any thread.

mod app;
mod clock;
mod context;
mod crawl;
mod file_kind;
mod input;
mod listing;
mod loaded;
mod notices;
mod order;
mod pages;
mod request;
mod session;
mod settings;
mod setup;
mod sound;
mod storage;
mod stored;
mod text_view;
mod ui;
mod wording;

pub use app::App;
pub use crawl::LoadedDungeon;
pub use file_kind::FileKind;
pub use input::{Action, InputEvent, Key, MouseButton, PadAxis, PadButton};
pub use listing::Listing;
pub use loaded::LoadedGame;
pub use request::{Activity, Request, Wake};
pub use session::Film;
pub use setup::{LookChoice, Overrides, RulesChoice, Setup, Start};
pub use sound::SoundOutput;
pub use storage::{Area, MemoryStorage, Storage, StoredFile};
pub use text_view::{LineStyle, TextLine, TextPage, TextView};
