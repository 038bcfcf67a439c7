//! Gamepads on Windows and macOS.

use std::thread;

use aardwolf_game::{InputEvent, PadAxis, PadButton};
use gilrs::{Axis, Button, EventType, Gilrs};

/// Sends what every pad does, from now on.
pub fn listen(send: impl Fn(InputEvent) + Send + Sync + 'static) {
    thread::spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        pads.gamepads().for_each(|_| send(InputEvent::PadConnected(true)));
        loop {
            // Nothing comes back when an event is filtered out.
            let event = pads.next_event_blocking(None);
            event.and_then(|event| translate(event.event)).into_iter().for_each(&send);
        }
    });
}

fn translate(event: EventType) -> Option<InputEvent> {
    let moved = |axis, value| InputEvent::PadAxis { axis, value };
    let switched = |button, down| Some(InputEvent::PadButton { button: position(button)?, down });
    Some(match event {
        EventType::Connected => InputEvent::PadConnected(true),
        EventType::Disconnected => InputEvent::PadConnected(false),
        EventType::ButtonPressed(button, _) => switched(button, true)?,
        EventType::ButtonReleased(button, _) => switched(button, false)?,
        EventType::ButtonChanged(Button::LeftTrigger2, by, _) => moved(PadAxis::LeftTrigger, by),
        EventType::ButtonChanged(Button::RightTrigger2, by, _) => moved(PadAxis::RightTrigger, by),
        EventType::AxisChanged(Axis::LeftStickX, right, _) => moved(PadAxis::LeftX, right),
        EventType::AxisChanged(Axis::LeftStickY, up, _) => moved(PadAxis::LeftY, -up),
        EventType::AxisChanged(Axis::RightStickX, right, _) => moved(PadAxis::RightX, right),
        EventType::AxisChanged(Axis::RightStickY, up, _) => moved(PadAxis::RightY, -up),
        _ => return None,
    })
}

fn position(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
