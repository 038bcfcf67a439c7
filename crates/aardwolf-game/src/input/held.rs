//! What the player is holding down.

use std::collections::{BTreeMap, BTreeSet};

use super::{Action, Bindings, Control, Device, InputEvent, Key, PadAxis};

/// A stick or trigger counts as pressed from here, and as let go again below the second figure.
const PRESSED: f32 = 0.5;
const LET_GO: f32 = 0.35;
/// One flick of a wheel is not allowed more steps than this.
const MOST_NOTCHES: f32 = 8.0;

/// The state of every control.
#[derive(Debug, Default)]
pub(crate) struct Held {
    pressed: BTreeSet<Control>,
    axes: BTreeMap<PadAxis, f32>,
    /// Actions that the front end presses itself.
    direct: BTreeMap<Action, f32>,
    /// Controls whose press went to a menu. They do nothing in play until they are let go.
    spent: BTreeSet<Control>,
    /// Actions pressed since the last step, so that the shortest tap still counts.
    tapped: BTreeSet<Action>,
    wheel: f32,
    /// What was last pressed, for naming the right controls in hints.
    pub device: Device,
    /// How far a stick must move to count, from 0 to 1.
    pub dead_zone: f32,
}

impl Held {
    /// Takes in an event, and gives the controls that it freshly pressed.
    pub fn update(&mut self, event: InputEvent) -> Vec<Control> {
        let fresh = match event {
            InputEvent::Key { key, down } => self.set(Control::Key(key), down),
            InputEvent::MouseButton { button, down } => self.set(Control::Mouse(button), down),
            InputEvent::PadButton { button, down } => self.set(Control::Pad(button), down),
            InputEvent::PadAxis { axis, value } if value.is_finite() => self.tilt(axis, value),
            InputEvent::Wheel(notches) if notches.is_finite() => {
                self.wheel = (self.wheel + notches).clamp(-MOST_NOTCHES, MOST_NOTCHES);
                let whole = self.wheel.trunc();
                self.wheel -= whole;
                let way = if whole > 0.0 { Control::WheelUp } else { Control::WheelDown };
                vec![way; whole.abs() as usize]
            }
            InputEvent::PadConnected(false) => {
                self.axes.clear();
                self.pressed.retain(|control| control.device() != Device::Pad);
                Vec::new()
            }
            InputEvent::Focus(false) => {
                *self = Self { device: self.device, dead_zone: self.dead_zone, ..Self::default() };
                Vec::new()
            }
            _ => Vec::new(),
        };
        self.spent.retain(|control| self.pressed.contains(control));
        self.device = fresh.first().map_or(self.device, |control| control.device());
        fresh
    }

    fn set(&mut self, control: Control, down: bool) -> Vec<Control> {
        if !down {
            self.pressed.remove(&control);
        }
        Vec::from_iter((down && self.pressed.insert(control)).then_some(control))
    }

    fn tilt(&mut self, axis: PadAxis, value: f32) -> Vec<Control> {
        self.axes.insert(axis, value.clamp(-1.0, 1.0));
        let mut fresh = Vec::new();
        for (way, tilt) in [(Control::AxisPlus(axis), value), (Control::AxisMinus(axis), -value)] {
            let enough = if self.is_down(way) { LET_GO } else { PRESSED };
            fresh.extend(self.set(way, tilt >= enough.max(self.dead_zone)));
        }
        fresh
    }

    /// Presses an action without a control, and tells whether that is a fresh press.
    pub fn set_direct(&mut self, action: Action, amount: f32) -> bool {
        let amount = if amount > 0.0 { amount.min(1.0) } else { 0.0 };
        self.direct.insert(action, amount).unwrap_or(0.0) < PRESSED && amount >= PRESSED
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.pressed.contains(&control)
    }

    pub fn has_keys(&self, keys: &[Key]) -> bool {
        keys.iter().all(|&key| self.is_down(Control::Key(key)))
    }

    /// Keeps `control` from acting in play until it is let go.
    pub fn spend(&mut self, control: Control) {
        self.spent.insert(control);
    }

    pub fn tap(&mut self, action: Action) {
        self.tapped.insert(action);
    }

    /// To be called after each step of play.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// How far `action` is pressed, from 0 to 1.
    pub fn amount(&self, bindings: &Bindings, action: Action) -> f32 {
        let controls = bindings.of(action).iter().filter(|control| !self.spent.contains(control));
        let direct = self.direct.get(&action).copied().unwrap_or(0.0);
        let amount = controls.map(|&control| self.travel(control)).fold(direct, f32::max);
        if amount == 0.0 && self.tapped.contains(&action) { 1.0 } else { amount }
    }

    pub fn is_on(&self, bindings: &Bindings, action: Action) -> bool {
        self.amount(bindings, action) >= LET_GO
    }

    fn travel(&self, control: Control) -> f32 {
        match control {
            Control::AxisPlus(axis) => self.live_tilt(axis).max(0.0),
            Control::AxisMinus(axis) => (-self.live_tilt(axis)).max(0.0),
            _ => f32::from(self.is_down(control)),
        }
    }

    /// The dead zone is round, and movement starts from nothing at its rim.
    fn live_tilt(&self, axis: PadAxis) -> f32 {
        let raw = |axis| self.axes.get(&axis).copied().unwrap_or(0.0);
        let reach = raw(axis).hypot(axis.partner().map_or(0.0, raw));
        if reach <= self.dead_zone {
            return 0.0;
        }
        (raw(axis) / reach * (reach - self.dead_zone) / (1.0 - self.dead_zone)).clamp(-1.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_is_still_in_its_dead_zone_and_lets_go_when_unplugged() {
        let (mut held, bindings) =
            (Held { dead_zone: 0.2, ..Held::default() }, Bindings::default());
        for (value, wanted) in [(-0.19, 0.0), (-0.6, 0.5), (-1.0, 1.0)] {
            held.update(InputEvent::PadAxis { axis: PadAxis::LeftY, value });
            assert!((held.amount(&bindings, Action::Forward) - wanted).abs() < 1e-6, "{value}");
        }
        held.update(InputEvent::PadConnected(false));
        assert_eq!(held.amount(&bindings, Action::Forward), 0.0);
    }

    #[test]
    fn parts_of_a_notch_add_up_and_a_repeated_key_is_one_press() {
        let mut held = Held::default();
        assert_eq!(held.update(InputEvent::Wheel(-0.6)), []);
        assert_eq!(held.update(InputEvent::Wheel(-0.6)), [Control::WheelDown]);
        let press = InputEvent::Key { key: Key::W, down: true };
        assert_eq!([held.update(press).len(), held.update(press).len()], [1, 0]);
    }
}
