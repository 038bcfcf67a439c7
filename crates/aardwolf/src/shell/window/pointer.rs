//! Capturing the mouse, so that it turns the player.

use aardwolf_game::InputEvent;
use winit::{
    raw_window_handle::{HasWindowHandle, RawWindowHandle},
    window::{CursorGrabMode, Window},
};

#[derive(Default)]
pub struct Pointer {
    /// While it is captured: how many times each motion is reported.
    echoes: Option<f32>,
}

impl Pointer {
    pub fn is_captured(&self) -> bool {
        self.echoes.is_some()
    }

    /// Captures or frees the pointer. Another program may hold it, so ask at every turn.
    pub fn capture(&mut self, window: &Window, wanted: bool) {
        if wanted == self.is_captured() {
            return;
        }
        if wanted {
            // Each window system has only one of the two.
            let grab = (window.set_cursor_grab(CursorGrabMode::Locked))
                .or_else(|_| window.set_cursor_grab(CursorGrabMode::Confined));
            self.echoes = grab.is_ok().then(|| if is_on_x11(window) { 2.0 } else { 1.0 });
        } else {
            _ = window.set_cursor_grab(CursorGrabMode::None);
            self.echoes = None;
        }
        window.set_cursor_visible(!self.is_captured());
    }

    /// What a raw motion means to the game.
    pub fn motion(&self, (x, y): (f64, f64)) -> Option<InputEvent> {
        let echoes = self.echoes?;
        Some(InputEvent::MouseMotion { x: x as f32 / echoes, y: y as f32 / echoes })
    }
}

/// X11 reports a raw motion to the holder of a grab, and again to all who listen.
fn is_on_x11(window: &Window) -> bool {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    matches!(handle, Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)))
}
