//! What controls mean in menus. This is fixed, so that no binding can lock the player out.

use super::{Action, Control, Held, Key, MouseButton, PadAxis, PadButton};

/// An order to a menu or another page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Accept,
    Back,
    Delete,
    Backspace,
    /// The wheel turned by a notch: 1 is down the page.
    Scroll(i32),
    Typed(char),
    /// The pointer moved to this place on the 320×200 page.
    Point(i32, i32),
    Click(i32, i32),
    /// The pointer moved with its button held.
    Drag(i32, i32),
    /// A control with no meaning of its own, or any control while one is being asked for.
    Other(Control),
}

impl Command {
    /// What `control` means with the pointer at `x`, `y`.
    pub fn of(control: Control, (x, y): (i32, i32)) -> Self {
        use Control::{AxisMinus, AxisPlus, Key as K, Mouse, Pad};
        match control {
            K(Key::ArrowUp) | Pad(PadButton::Up) | AxisMinus(PadAxis::LeftY) => Self::Up,
            K(Key::ArrowDown) | Pad(PadButton::Down) | AxisPlus(PadAxis::LeftY) => Self::Down,
            K(Key::ArrowLeft) | Pad(PadButton::Left) | AxisMinus(PadAxis::LeftX) => Self::Left,
            K(Key::ArrowRight) | Pad(PadButton::Right) | AxisPlus(PadAxis::LeftX) => Self::Right,
            K(Key::PageUp) | Pad(PadButton::LeftBumper) => Self::PageUp,
            K(Key::PageDown) | Pad(PadButton::RightBumper) => Self::PageDown,
            K(Key::Home) => Self::Home,
            K(Key::End) => Self::End,
            K(Key::Enter | Key::NumpadEnter | Key::Space) | Pad(PadButton::South) => Self::Accept,
            K(Key::Escape) | Pad(PadButton::East | PadButton::Start) => Self::Back,
            Mouse(MouseButton::Right | MouseButton::Back) => Self::Back,
            K(Key::Delete) | Pad(PadButton::West) | Mouse(MouseButton::Middle) => Self::Delete,
            K(Key::Backspace) => Self::Backspace,
            Mouse(MouseButton::Left) => Self::Click(x, y),
            Control::WheelUp => Self::Scroll(-1),
            Control::WheelDown => Self::Scroll(1),
            _ => Self::Other(control),
        }
    }

    /// What an action means when the front end presses it with no control.
    pub fn of_action(action: Action) -> Option<Self> {
        Some(match action {
            Action::Forward => Self::Up,
            Action::Back => Self::Down,
            Action::StepLeft | Action::TurnLeft => Self::Left,
            Action::StepRight | Action::TurnRight => Self::Right,
            Action::Fire | Action::Use => Self::Accept,
            Action::Menu | Action::Pause => Self::Back,
            _ => return None,
        })
    }

    /// Whether it answers "press any key". Keys that only modify others do not, so that switching
    /// windows dismisses nothing.
    pub fn is_press(self) -> bool {
        use Key::{AltLeft, AltRight, ShiftLeft, ShiftRight};
        !matches!(
            self,
            Self::Typed(_)
                | Self::Point(..)
                | Self::Drag(..)
                | Self::Scroll(_)
                | Self::Other(Control::Key(AltLeft | AltRight | ShiftLeft | ShiftRight))
        )
    }

    fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Up | Down | Left | Right | PageUp | PageDown | Backspace)
    }
}

/// Gives a command again while its control is held, alike for keys and pads.
#[derive(Debug, Default)]
pub(crate) struct Repeater {
    held: Option<(Control, Command)>,
    wait: u32,
}

impl Repeater {
    const FIRST_WAIT: u32 = 24;
    const LATER_WAIT: u32 = 5;

    pub fn start(&mut self, control: Control, command: Command) {
        self.held = command.repeats().then_some((control, command));
        self.wait = Self::FIRST_WAIT;
    }

    /// Stops if the control has been let go.
    pub fn follow(&mut self, held: &Held) {
        self.held = self.held.filter(|&(control, _)| held.is_down(control));
    }

    pub fn tic(&mut self) -> Option<Command> {
        let (_, command) = self.held?;
        self.wait -= 1;
        (self.wait == 0).then(|| {
            self.wait = Self::LATER_WAIT;
            command
        })
    }

    /// The tics until it next needs attention.
    pub fn rest(&self) -> Option<u32> {
        self.held.map(|_| self.wait)
    }
}
