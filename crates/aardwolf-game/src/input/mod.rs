//! What the player does, from the front end's events to actions.

mod action;
mod event;
mod key;

pub use action::Action;
pub use event::{InputEvent, MouseButton, PadAxis, PadButton};
pub use key::Key;
