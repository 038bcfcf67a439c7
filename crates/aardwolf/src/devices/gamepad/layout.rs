//! What a Linux event device's codes mean on a standard gamepad.

use std::ops::RangeInclusive;

use aardwolf_game::{InputEvent, PadAxis, PadButton};
use evdev::{AbsoluteAxisCode as Abs, AttributeSetRef, EventSummary, KeyCode};

/// Sony and Nintendo, whose drivers name the upper face buttons by position. Others follow the
/// Xbox pad, whose X, on the west, has the code for north.
const POSITIONAL_VENDORS: [u16; 2] = [0x054C, 0x057E];

/// The quirks of one pad.
pub struct Layout {
    ranges: Vec<(Abs, RangeInclusive<i32>)>,
    is_positional: bool,
}

impl Layout {
    /// The layout of a device with these keys and axes, unless it is no pad or joystick.
    pub fn of(
        vendor: u16,
        keys: &AttributeSetRef<KeyCode>,
        ranges: impl Iterator<Item = (Abs, RangeInclusive<i32>)>,
    ) -> Option<Self> {
        let is_pad = keys.contains(KeyCode::BTN_SOUTH) || keys.contains(KeyCode::BTN_TRIGGER);
        is_pad.then(|| Self {
            ranges: ranges.filter(|(_, range)| range.start() < range.end()).collect(),
            is_positional: POSITIONAL_VENDORS.contains(&vendor),
        })
    }

    /// What an event means to the game.
    pub fn translate(&self, event: evdev::InputEvent) -> Vec<InputEvent> {
        match event.destructure() {
            EventSummary::Key(_, code, value) => Vec::from_iter(self.key(code, value != 0)),
            EventSummary::AbsoluteAxis(_, Abs::ABS_HAT0X, value) => {
                hat([PadButton::Left, PadButton::Right], value)
            }
            EventSummary::AbsoluteAxis(_, Abs::ABS_HAT0Y, value) => {
                hat([PadButton::Up, PadButton::Down], value)
            }
            EventSummary::AbsoluteAxis(_, code, value) => Vec::from_iter(self.axis(code, value)),
            _ => Vec::new(),
        }
    }

    fn range(&self, axis: Abs) -> Option<&RangeInclusive<i32>> {
        self.ranges.iter().find(|(code, _)| *code == axis).map(|(_, range)| range)
    }

    /// The axes that the sticks and triggers have. Without RX, Z and RZ are the right stick.
    fn axes(&self) -> [(Abs, PadAxis); 6] {
        use PadAxis::*;
        let [right_x, right_y, left_trigger, right_trigger] = match self.range(Abs::ABS_RX) {
            Some(_) => [Abs::ABS_RX, Abs::ABS_RY, Abs::ABS_Z, Abs::ABS_RZ],
            None => [Abs::ABS_Z, Abs::ABS_RZ, Abs::ABS_BRAKE, Abs::ABS_GAS],
        };
        [
            (Abs::ABS_X, LeftX),
            (Abs::ABS_Y, LeftY),
            (right_x, RightX),
            (right_y, RightY),
            (left_trigger, LeftTrigger),
            (right_trigger, RightTrigger),
        ]
    }

    fn axis(&self, code: Abs, value: i32) -> Option<InputEvent> {
        let (_, axis) = self.axes().into_iter().find(|(has, _)| *has == code)?;
        let range = self.range(code)?;
        let (low, high) = (*range.start() as f32, *range.end() as f32);
        let along = ((value as f32 - low) / (high - low)).clamp(0.0, 1.0);
        let is_trigger = matches!(axis, PadAxis::LeftTrigger | PadAxis::RightTrigger);
        Some(InputEvent::PadAxis {
            axis,
            value: if is_trigger { along } else { along * 2.0 - 1.0 },
        })
    }

    /// Some triggers are only switches. One that also has an axis is left to that.
    fn switched_trigger(&self, axis: PadAxis, down: bool) -> Option<InputEvent> {
        let is_analogue = |&(code, role): &_| role == axis && self.range(code).is_some();
        let event = InputEvent::PadAxis { axis, value: f32::from(u8::from(down)) };
        (!self.axes().iter().any(is_analogue)).then_some(event)
    }

    fn key(&self, code: KeyCode, down: bool) -> Option<InputEvent> {
        let button = match code {
            KeyCode::BTN_TL2 | KeyCode::BTN_BASE => {
                return self.switched_trigger(PadAxis::LeftTrigger, down);
            }
            KeyCode::BTN_TR2 | KeyCode::BTN_BASE2 => {
                return self.switched_trigger(PadAxis::RightTrigger, down);
            }
            KeyCode::BTN_SOUTH | KeyCode::BTN_TRIGGER => PadButton::South,
            KeyCode::BTN_EAST | KeyCode::BTN_THUMB => PadButton::East,
            KeyCode::BTN_NORTH if self.is_positional => PadButton::North,
            KeyCode::BTN_WEST if self.is_positional => PadButton::West,
            KeyCode::BTN_NORTH | KeyCode::BTN_THUMB2 => PadButton::West,
            KeyCode::BTN_WEST | KeyCode::BTN_TOP => PadButton::North,
            KeyCode::BTN_TL | KeyCode::BTN_TOP2 => PadButton::LeftBumper,
            KeyCode::BTN_TR | KeyCode::BTN_PINKIE => PadButton::RightBumper,
            KeyCode::BTN_SELECT | KeyCode::BTN_BASE3 => PadButton::Select,
            KeyCode::BTN_START | KeyCode::BTN_BASE4 => PadButton::Start,
            KeyCode::BTN_THUMBL | KeyCode::BTN_BASE5 => PadButton::LeftStick,
            KeyCode::BTN_THUMBR | KeyCode::BTN_BASE6 => PadButton::RightStick,
            KeyCode::BTN_DPAD_UP | KeyCode::BTN_TRIGGER_HAPPY3 => PadButton::Up,
            KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_TRIGGER_HAPPY4 => PadButton::Down,
            KeyCode::BTN_DPAD_LEFT | KeyCode::BTN_TRIGGER_HAPPY1 => PadButton::Left,
            KeyCode::BTN_DPAD_RIGHT | KeyCode::BTN_TRIGGER_HAPPY2 => PadButton::Right,
            _ => return None,
        };
        Some(InputEvent::PadButton { button, down })
    }
}

/// A direction pad that reports as an axis is two buttons.
fn hat([negative, positive]: [PadButton; 2], value: i32) -> Vec<InputEvent> {
    let states = [(negative, value < 0), (positive, value > 0)];
    states.map(|(button, down)| InputEvent::PadButton { button, down }).into()
}

#[cfg(test)]
mod tests {
    use evdev::{AttributeSet, EventType};

    use super::*;

    const MICROSOFT: u16 = 0x045E;

    fn pad(vendor: u16, axes: &[Abs]) -> Layout {
        let keys = AttributeSet::from_iter([KeyCode::BTN_SOUTH]);
        Layout::of(vendor, &keys, axes.iter().map(|&axis| (axis, 0..=200))).unwrap()
    }

    fn moved(pad: &Layout, axis: Abs, value: i32) -> Vec<InputEvent> {
        pad.translate(evdev::InputEvent::new(EventType::ABSOLUTE.0, axis.0, value))
    }

    fn pressed(pad: &Layout, key: KeyCode) -> Vec<InputEvent> {
        pad.translate(evdev::InputEvent::new(EventType::KEY.0, key.0, 1))
    }

    #[test]
    fn a_keyboard_is_no_pad() {
        let keys = AttributeSet::from_iter([KeyCode::KEY_A]);
        assert!(Layout::of(MICROSOFT, &keys, [].into_iter()).is_none());
    }

    #[test]
    fn z_is_a_trigger_unless_it_must_be_the_right_stick() {
        let wired = pad(MICROSOFT, &[Abs::ABS_RX, Abs::ABS_Z]);
        let trigger = InputEvent::PadAxis { axis: PadAxis::LeftTrigger, value: 0.25 };
        assert_eq!(moved(&wired, Abs::ABS_Z, 50), [trigger]);
        let wireless = pad(MICROSOFT, &[Abs::ABS_Z]);
        let stick = InputEvent::PadAxis { axis: PadAxis::RightX, value: -0.5 };
        assert_eq!(moved(&wireless, Abs::ABS_Z, 50), [stick]);
    }

    #[test]
    fn a_trigger_that_is_only_a_switch_is_pulled_all_the_way() {
        let pulled = InputEvent::PadAxis { axis: PadAxis::RightTrigger, value: 1.0 };
        assert_eq!(pressed(&pad(0, &[Abs::ABS_RX]), KeyCode::BTN_TR2), [pulled]);
        assert_eq!(pressed(&pad(0, &[Abs::ABS_RX, Abs::ABS_RZ]), KeyCode::BTN_TR2), []);
    }

    #[test]
    fn face_buttons_go_by_position() {
        let down = |button| [InputEvent::PadButton { button, down: true }];
        assert_eq!(pressed(&pad(MICROSOFT, &[]), KeyCode::BTN_NORTH), down(PadButton::West));
        let sony = pad(POSITIONAL_VENDORS[0], &[]);
        assert_eq!(pressed(&sony, KeyCode::BTN_NORTH), down(PadButton::North));
    }

    #[test]
    fn a_hat_swung_across_lets_go_of_the_other_side() {
        let state = |button, down| InputEvent::PadButton { button, down };
        let expected = [state(PadButton::Left, false), state(PadButton::Right, true)];
        assert_eq!(moved(&pad(0, &[]), Abs::ABS_HAT0X, 1), expected);
    }
}
