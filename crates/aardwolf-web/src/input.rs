//! The browser's events, as the game's.

use aardwolf_game::{InputEvent, Key, MouseButton, PadAxis, PadButton};
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use crate::Engine;

#[wasm_bindgen]
impl Engine {
    /// Takes a `KeyboardEvent.code`, and says whether the game knows that key.
    pub fn key(&mut self, code: &str, down: bool) -> bool {
        Key::from_code(code).map(|key| self.app.handle(InputEvent::Key { key, down })).is_some()
    }

    /// Takes typed characters.
    pub fn text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.app.handle(InputEvent::Text(letter)));
    }

    /// Takes a `MouseEvent.button`.
    #[wasm_bindgen(js_name = mouseButton)]
    pub fn mouse_button(&mut self, number: usize, down: bool) {
        use MouseButton::*;
        if let Some(&button) = [Left, Middle, Right, Back, Forward].get(number) {
            self.app.handle(InputEvent::MouseButton { button, down });
        }
    }

    /// Takes a motion of the captured mouse.
    #[wasm_bindgen(js_name = mouseMotion)]
    pub fn mouse_motion(&mut self, x: f32, y: f32) {
        self.app.handle(InputEvent::MouseMotion { x, y });
    }

    /// Takes the free pointer's place, in pixels of the frame.
    pub fn pointer(&mut self, x: f32, y: f32) {
        self.app.handle(InputEvent::Pointer { x, y });
    }

    /// Takes notches of the wheel, positive away from the player.
    pub fn wheel(&mut self, notches: f32) {
        self.app.handle(InputEvent::Wheel(notches));
    }

    /// Takes a button by its number in the standard gamepad layout, where triggers are buttons.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, number: usize, value: f32) {
        use PadButton::*;
        let press = |button| InputEvent::PadButton { button, down: value > 0.5 };
        self.app.handle(match number {
            0..6 => press([South, East, West, North, LeftBumper, RightBumper][number]),
            6 => InputEvent::PadAxis { axis: PadAxis::LeftTrigger, value },
            7 => InputEvent::PadAxis { axis: PadAxis::RightTrigger, value },
            8..16 => {
                press([Select, Start, LeftStick, RightStick, Up, Down, Left, Right][number - 8])
            }
            _ => return,
        });
    }

    /// Takes an axis of a stick by its number in the standard gamepad layout.
    #[wasm_bindgen(js_name = padAxis)]
    pub fn pad_axis(&mut self, number: usize, value: f32) {
        if let Some(&axis) = PadAxis::VARIANTS[..4].get(number) {
            self.app.handle(InputEvent::PadAxis { axis, value });
        }
    }

    /// Takes the coming or going of a gamepad.
    #[wasm_bindgen(js_name = padConnected)]
    pub fn pad_connected(&mut self, is_there: bool) {
        self.app.handle(InputEvent::PadConnected(is_there));
    }

    /// Presses an action, by its name in the settings, from 0 to 1.
    ///
    /// # Errors
    /// If there is no such action.
    pub fn act(&mut self, name: &str, amount: f32) -> Result<(), JsError> {
        self.app.handle(InputEvent::Action { action: name.parse()?, amount });
        Ok(())
    }

    /// Takes the gain or loss of the player's attention.
    pub fn focus(&mut self, has_focus: bool) {
        self.app.handle(InputEvent::Focus(has_focus));
    }
}
