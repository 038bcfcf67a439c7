//! The events that front ends send.

use strum::{IntoStaticStr, VariantArray};

use super::{Action, Key};

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputEvent {
    /// A key went down or up. The system's own repeats may be sent, and are ignored.
    Key {
        /// The key, by its position.
        key: Key,
        /// Whether it is now held.
        down: bool,
    },
    /// A character was typed, in the player's own layout. Send it after the key that made it.
    Text(char),
    /// A mouse button went down or up. A tap is a [`Pointer`](Self::Pointer), then the left button.
    MouseButton {
        /// The button.
        button: MouseButton,
        /// Whether it is now held.
        down: bool,
    },
    /// The captured mouse moved, in its own counts.
    MouseMotion {
        /// To the right.
        x: f32,
        /// Toward the player.
        y: f32,
    },
    /// The free pointer moved to here, in pixels of the frame last drawn.
    Pointer {
        /// From the left.
        x: f32,
        /// From the top.
        y: f32,
    },
    /// The wheel turned by this many notches, positive away from the player. Fractions add up.
    Wheel(f32),
    /// A pad's button went down or up.
    PadButton {
        /// The button.
        button: PadButton,
        /// Whether it is now held.
        down: bool,
    },
    /// A pad's stick or trigger moved. Send it as it is: the game applies the dead zone.
    PadAxis {
        /// The stick's axis, or the trigger.
        axis: PadAxis,
        /// −1 to 1 for a stick, positive to the right and down; 0 to 1 for a trigger.
        value: f32,
    },
    /// A pad was plugged in or, letting go of all that it held, pulled out.
    PadConnected(bool),
    /// A control that needs no binding, such as a button on a touch screen, changed.
    Action {
        /// What it does.
        action: Action,
        /// How far it is pressed, from 0 to 1.
        amount: f32,
    },
    /// The game gained or lost the player's attention. Losing it pauses and lets go of everything.
    Focus(bool),
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum MouseButton {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

/// A button of a gamepad. The four face buttons go by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

/// An axis of a gamepad's stick, or a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum PadAxis {
    LeftX,
    LeftY,
    RightX,
    RightY,
    LeftTrigger,
    RightTrigger,
}
