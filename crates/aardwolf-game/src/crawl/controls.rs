//! What keys, buttons and clicks mean in the dungeon.

use aardwolf_crawl::{Input, Move};
use aardwolf_render::pane::Aim;

use super::layout::Control;
use crate::{Action, Key};

/// The number pad is laid out like the arrows, and the digits choose slots.
pub(super) fn for_key(key: Key) -> Option<Control> {
    const DIGITS: [Key; 8] = [
        Key::Digit1,
        Key::Digit2,
        Key::Digit3,
        Key::Digit4,
        Key::Digit5,
        Key::Digit6,
        Key::Digit7,
        Key::Digit8,
    ];
    Some(Control::Arrow(match key {
        Key::Numpad4 => Move::TurnLeft,
        Key::Numpad5 => Move::Forward,
        Key::Numpad6 => Move::TurnRight,
        Key::Numpad1 => Move::StepLeft,
        Key::Numpad2 => Move::Back,
        Key::Numpad3 => Move::StepRight,
        _ => return DIGITS.iter().position(|&digit| digit == key).map(Control::Slot),
    }))
}

/// The control in the panel that does the same as `action`.
pub(super) fn for_action(action: Action) -> Option<Control> {
    Some(match action {
        Action::Forward => Control::Arrow(Move::Forward),
        Action::Back => Control::Arrow(Move::Back),
        Action::StepLeft => Control::Arrow(Move::StepLeft),
        Action::StepRight => Control::Arrow(Move::StepRight),
        Action::TurnLeft => Control::Arrow(Move::TurnLeft),
        Action::TurnRight => Control::Arrow(Move::TurnRight),
        Action::Fire => Control::Strike,
        Action::Throw => Control::Throw,
        Action::Apply => Control::Apply,
        Action::Drop => Control::Drop,
        Action::Map => Control::Map,
        _ => return None,
    })
}

/// The main button works, takes and strikes. The other puts down and throws.
pub(super) fn for_click(aim: Aim, main_button: bool) -> Option<Input> {
    Some(match (aim, main_button) {
        (Aim::Item(reach), true) => Input::Take(reach),
        (Aim::Wall, true) => Input::Touch,
        (Aim::Creature, true) => Input::Strike,
        (Aim::Floor(_) | Aim::Distance, true) => return None,
        (Aim::Item(reach) | Aim::Floor(reach), false) => Input::DropAt(reach),
        (Aim::Wall, false) => Input::Drop,
        (Aim::Creature | Aim::Distance, false) => Input::Throw,
    })
}

impl Control {
    /// What pressing it asks of the party. The map asks nothing.
    pub fn input(self) -> Option<Input> {
        Some(match self {
            Self::Arrow(way) => Input::Move(way),
            Self::Strike => Input::Strike,
            Self::Throw => Input::Throw,
            Self::Apply => Input::Apply,
            Self::Drop => Input::Drop,
            Self::Slot(slot) => Input::Choose(slot),
            Self::Map => return None,
        })
    }

    /// Whether holding it does it again and again. Turns do not, as one too many loses the way.
    pub fn repeats(self) -> bool {
        match self {
            Self::Arrow(way) => !matches!(way, Move::TurnLeft | Move::TurnRight),
            other => other == Self::Strike,
        }
    }
}
