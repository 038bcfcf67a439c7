//! What the player does, from the front end's events to actions and menu commands.

mod action;
mod bindings;
mod command;
mod control;
mod event;
mod held;
mod key;

pub use action::Action;
pub(crate) use bindings::Bindings;
pub(crate) use command::{Command, Repeater};
pub(crate) use control::{Control, ControlNames, Device};
pub use event::{InputEvent, MouseButton, PadAxis, PadButton};
pub(crate) use held::Held;
pub use key::Key;
