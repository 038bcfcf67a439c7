//! Which controls do what.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::{Action, Control, Device, Key, MouseButton, PadAxis, PadButton};

/// The controls of every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings(BTreeMap<Action, Vec<Control>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::VARIANTS.iter().map(|&action| (action, defaults(action).to_vec())).collect())
    }
}

/// The function keys are the DOS game's, so that its help article stays true.
#[rustfmt::skip]
fn defaults(action: Action) -> &'static [Control] {
    use Control::{AxisMinus, AxisPlus, Key as K, Mouse, Pad, WheelDown, WheelUp};
    use {PadAxis::*, PadButton::*};
    match action {
        Action::Forward => &[K(Key::W), K(Key::ArrowUp), AxisMinus(LeftY), Pad(Up)],
        Action::Back => &[K(Key::S), K(Key::ArrowDown), AxisPlus(LeftY), Pad(Down)],
        Action::StepLeft => &[K(Key::A), AxisMinus(LeftX)],
        Action::StepRight => &[K(Key::D), AxisPlus(LeftX)],
        Action::TurnLeft => &[K(Key::ArrowLeft), AxisMinus(RightX), Pad(Left)],
        Action::TurnRight => &[K(Key::ArrowRight), AxisPlus(RightX), Pad(Right)],
        Action::Fire => &[
            Mouse(MouseButton::Left), K(Key::ControlLeft), K(Key::ControlRight), K(Key::F),
            AxisPlus(RightTrigger),
        ],
        Action::Use => &[K(Key::E), K(Key::Space), Mouse(MouseButton::Right), Pad(South)],
        Action::Run => &[K(Key::ShiftLeft), K(Key::ShiftRight), AxisPlus(LeftTrigger)],
        Action::Strafe => &[K(Key::AltLeft), K(Key::AltRight)],
        Action::Knife => &[K(Key::Digit1)],
        Action::Pistol => &[K(Key::Digit2)],
        Action::MachineGun => &[K(Key::Digit3)],
        Action::ChainGun => &[K(Key::Digit4)],
        Action::NextWeapon => &[WheelUp, K(Key::BracketRight), Pad(RightBumper)],
        Action::PreviousWeapon => &[WheelDown, K(Key::BracketLeft), Pad(LeftBumper)],
        Action::Throw => &[K(Key::T), AxisPlus(LeftTrigger)],
        Action::Apply => &[K(Key::R), Pad(West)],
        Action::Drop => &[K(Key::G), Pad(East)],
        Action::DungeonLeft => &[K(Key::Q)],
        Action::DungeonRight => &[K(Key::E)],
        Action::Rewind => &[K(Key::R), Pad(West)],
        Action::Map => &[K(Key::Tab), Pad(North)],
        Action::ZoomIn => &[K(Key::Equal), K(Key::NumpadAdd)],
        Action::ZoomOut => &[K(Key::Minus), K(Key::NumpadSubtract)],
        Action::AlwaysRun => &[K(Key::CapsLock), Pad(LeftStick)],
        Action::Statistics => &[K(Key::K), Pad(RightStick)],
        Action::Help => &[K(Key::F1)],
        Action::Save => &[K(Key::F2)],
        Action::Load => &[K(Key::F3)],
        Action::SoundSettings => &[K(Key::F4)],
        Action::DisplaySettings => &[K(Key::F5)],
        Action::ControlSettings => &[K(Key::F6)],
        Action::EndGame => &[K(Key::F7)],
        Action::QuickSave => &[K(Key::F8)],
        Action::QuickLoad => &[K(Key::F9)],
        Action::Quit => &[K(Key::F10)],
        Action::FullScreen => &[K(Key::F11)],
        Action::Screenshot => &[K(Key::F12), K(Key::PrintScreen)],
        Action::Pause => &[K(Key::P), K(Key::Pause), Pad(Select)],
        Action::Menu => &[Pad(Start)],
    }
}

impl Bindings {
    pub fn of(&self, action: Action) -> &[Control] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// The controls of `action` that are on `device`.
    pub fn on(&self, device: Device, action: Action) -> impl Iterator<Item = Control> {
        self.of(action).iter().copied().filter(move |control| control.device() == device)
    }

    pub fn actions_of(&self, control: Control) -> Vec<Action> {
        let bound = self.0.iter().filter(|(_, controls)| controls.contains(&control));
        bound.map(|(&action, _)| action).collect()
    }

    /// A control that is given twice counts once.
    pub fn set(&mut self, action: Action, mut controls: Vec<Control>) {
        let mut seen = BTreeSet::new();
        controls.retain(|&control| seen.insert(control));
        self.0.insert(action, controls);
    }

    /// Binds `control` to `action`, taking it from any rival, or unbinds it if it was bound.
    pub fn toggle(&mut self, action: Action, control: Control) {
        let was_bound = self.of(action).contains(&control);
        for (other, controls) in &mut self.0 {
            if *other == action || !was_bound && other.is_for_dungeon() == action.is_for_dungeon() {
                controls.retain(|&bound| bound != control);
            }
        }
        if !was_bound {
            self.0.entry(action).or_default().push(control);
        }
    }

    pub fn clear(&mut self, device: Device, action: Action) {
        self.0.entry(action).or_default().retain(|control| control.device() != device);
    }

    /// Puts one device's controls back as they first were.
    pub fn reset(&mut self, device: Device) {
        for (&action, controls) in &mut self.0 {
            controls.retain(|control| control.device() != device);
            controls.extend(defaults(action).iter().filter(|control| control.device() == device));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_moves_to_its_new_action_but_keeps_its_job_in_the_dungeon() {
        let (mut bindings, e) = (Bindings::default(), Control::Key(Key::E));
        bindings.toggle(Action::Fire, e);
        assert_eq!(bindings.actions_of(e), [Action::Fire, Action::DungeonRight]);
        bindings.toggle(Action::Fire, e);
        assert_eq!(bindings.actions_of(e), [Action::DungeonRight]);
    }
}
