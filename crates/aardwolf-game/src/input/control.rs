//! Anything that can be bound, and its name.

use std::{collections::BTreeMap, fmt};

use strum::VariantArray;

use super::{Key, MouseButton, PadAxis, PadButton};
use crate::wording::plain;

/// A key, button, wheel step, trigger, or one direction of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Control {
    Key(Key),
    Mouse(MouseButton),
    WheelUp,
    WheelDown,
    Pad(PadButton),
    /// A stick to the right or down, or a trigger.
    AxisPlus(PadAxis),
    /// A stick to the left or up.
    AxisMinus(PadAxis),
}

/// What the player has in their hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Device {
    #[default]
    KeysAndMouse,
    Pad,
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        let axes = PadAxis::VARIANTS.iter().copied();
        (Key::VARIANTS.iter().copied().map(Self::Key))
            .chain(MouseButton::VARIANTS.iter().copied().map(Self::Mouse))
            .chain([Self::WheelUp, Self::WheelDown])
            .chain(PadButton::VARIANTS.iter().copied().map(Self::Pad))
            .chain(axes.clone().map(Self::AxisPlus))
            .chain(axes.filter(|axis| axis.partner().is_some()).map(Self::AxisMinus))
    }

    pub fn device(self) -> Device {
        match self {
            Self::Pad(_) | Self::AxisPlus(_) | Self::AxisMinus(_) => Device::Pad,
            _ => Device::KeysAndMouse,
        }
    }
}

/// Every control by its name.
pub(crate) struct ControlNames(BTreeMap<String, Control>);

impl ControlNames {
    pub fn new() -> Self {
        Self(Control::all().map(|control| (plain(&control.to_string()), control)).collect())
    }

    /// Reads a name as it is shown, whatever its case and spacing, or a key's web code.
    pub fn get(&self, name: &str) -> Option<Control> {
        self.0.get(&plain(name)).copied().or_else(|| Key::from_code(name).map(Control::Key))
    }
}

impl PadAxis {
    /// The other axis of the same stick. A trigger has none.
    pub(super) fn partner(self) -> Option<Self> {
        match self {
            Self::LeftX => Some(Self::LeftY),
            Self::LeftY => Some(Self::LeftX),
            Self::RightX => Some(Self::RightY),
            Self::RightY => Some(Self::RightX),
            Self::LeftTrigger | Self::RightTrigger => None,
        }
    }
}

/// `PageUp` as `Page Up`.
fn spaced(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if !letter.is_lowercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}

impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Key(key) => {
                let name = <&str>::from(key).trim_prefix("Arrow");
                let name = spaced(name.trim_prefix("Digit")).replace("Control", "Ctrl");
                match name.split_once(' ') {
                    Some((key, side @ ("Left" | "Right"))) => write!(out, "{side} {key}"),
                    _ => out.write_str(&name),
                }
            }
            Self::Mouse(button) => write!(out, "Mouse {}", <&str>::from(button)),
            Self::WheelUp => out.write_str("Wheel Up"),
            Self::WheelDown => out.write_str("Wheel Down"),
            Self::Pad(PadButton::LeftStick) => out.write_str("Left Stick Click"),
            Self::Pad(PadButton::RightStick) => out.write_str("Right Stick Click"),
            Self::Pad(bumper @ (PadButton::LeftBumper | PadButton::RightBumper)) => {
                out.write_str(&spaced(bumper.into()))
            }
            Self::Pad(button) => write!(out, "Pad {}", <&str>::from(button)),
            Self::AxisPlus(axis) | Self::AxisMinus(axis) => {
                let (part, ways) = match axis {
                    PadAxis::LeftX => ("Left Stick", ["Left", "Right"]),
                    PadAxis::LeftY => ("Left Stick", ["Up", "Down"]),
                    PadAxis::RightX => ("Right Stick", ["Left", "Right"]),
                    PadAxis::RightY => ("Right Stick", ["Up", "Down"]),
                    PadAxis::LeftTrigger => ("Left", ["Trigger"; 2]),
                    PadAxis::RightTrigger => ("Right", ["Trigger"; 2]),
                };
                write!(out, "{part} {}", ways[usize::from(matches!(self, Self::AxisPlus(_)))])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_has_a_name_of_its_own() {
        let names = ControlNames::new();
        for control in Control::all() {
            assert_eq!(names.get(&control.to_string()), Some(control));
        }
    }

    #[test]
    fn names_are_read_however_they_are_typed() {
        let names = ControlNames::new();
        for name in ["Left Ctrl", "left-ctrl", "LEFTCTRL", "ControlLeft"] {
            assert_eq!(names.get(name), Some(Control::Key(Key::ControlLeft)), "{name}");
        }
        assert_eq!(names.get(""), None);
    }
}
