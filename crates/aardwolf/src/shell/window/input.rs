//! The window's keys, buttons and wheel as the game's events.

use aardwolf_game::{InputEvent, Key, MouseButton};
use winit::{
    event::{self, KeyEvent, MouseScrollDelta, WindowEvent},
    keyboard::PhysicalKey,
};

/// How far a touch pad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f64 = 50.0;

pub fn translate(event: &WindowEvent) -> Vec<InputEvent> {
    match *event {
        // Keys that were already held on gaining the focus, as after Alt+Tab, are not presses.
        WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => keyboard(event),
        WindowEvent::MouseInput { state, button, .. } => {
            let event = |button| InputEvent::MouseButton { button, down: state.is_pressed() };
            Vec::from_iter(mouse_button(button).map(event))
        }
        WindowEvent::MouseWheel { delta, .. } => vec![InputEvent::Wheel(match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(pixels) => (pixels.y / PIXELS_A_NOTCH) as f32,
        })],
        _ => Vec::new(),
    }
}

fn keyboard(event: &KeyEvent) -> Vec<InputEvent> {
    let down = event.state.is_pressed();
    let key = match event.physical_key {
        PhysicalKey::Code(code) => Key::from_code(&format!("{code:?}")),
        PhysicalKey::Unidentified(_) => None,
    };
    let typed = event.text.iter().filter(|_| down).flat_map(|text| text.chars());
    let typed = typed.filter(|letter| !letter.is_control()).map(InputEvent::Text);
    key.map(|key| InputEvent::Key { key, down }).into_iter().chain(typed).collect()
}

fn mouse_button(button: event::MouseButton) -> Option<MouseButton> {
    Some(match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Right => MouseButton::Right,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Back => MouseButton::Back,
        event::MouseButton::Forward => MouseButton::Forward,
        event::MouseButton::Other(_) => return None,
    })
}
