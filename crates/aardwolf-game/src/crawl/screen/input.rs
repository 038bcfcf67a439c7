//! What the player's presses and clicks do.

use std::time::Duration;

use aardwolf_crawl::{Input, Party};

use super::{CrawlScreen, FLASH};
use crate::{
    Action, InputEvent, MouseButton,
    crawl::{
        controls,
        layout::{Control, Spot},
        paint::Window,
    },
};

/// How long a control must be held before it starts to repeat.
const HOLD: Duration = Duration::from_millis(280);
/// How long the last picture is safe from a press that was meant for the fight.
const LAST_LOOK: Duration = Duration::from_secs(1);

impl CrawlScreen {
    /// Takes the pointer, its buttons and the keys that need no binding. Tells whether it did.
    pub fn handle(&mut self, event: InputEvent) -> bool {
        match event {
            InputEvent::Pointer { x, y } => self.pointer = (x, y),
            InputEvent::MouseButton { button: MouseButton::Left, down: false } => {
                if let Some(control) = self.clicked.take() {
                    self.control(control, false);
                }
            }
            InputEvent::MouseButton {
                button: button @ (MouseButton::Left | MouseButton::Right),
                down,
            } => {
                if down && !self.dismisses() {
                    self.click(button == MouseButton::Left);
                }
            }
            InputEvent::Key { key, down } => {
                return controls::for_key(key).map(|control| self.control(control, down)).is_some();
            }
            _ => return false,
        }
        true
    }

    /// Takes the press or the release of a bound control.
    pub fn action(&mut self, action: Action, down: bool) {
        let chosen = self.crawl.party().chosen;
        match (controls::for_action(action), action) {
            (Some(control), _) => self.control(control, down),
            (None, Action::Use) if down && !self.dismisses() => self.play(Input::Use),
            (None, Action::NextWeapon) if down => {
                self.play(Input::Choose((chosen + 1) % Party::SLOTS))
            }
            (None, Action::PreviousWeapon) if down => {
                self.play(Input::Choose((chosen + Party::SLOTS - 1) % Party::SLOTS));
            }
            _ => {}
        }
    }

    /// Releases all that is held.
    pub fn let_go(&mut self) {
        (self.held, self.clicked) = (Vec::new(), None);
        self.refresh();
    }

    /// Whether the crawl has ended, so that a press can only leave it.
    fn dismisses(&mut self) -> bool {
        let has_ended = !self.can_save();
        self.is_over |= has_ended && self.now >= self.ended_at + LAST_LOOK;
        has_ended
    }

    fn click(&mut self, main_button: bool) {
        let spot = self.layout.spot(self.pointer.0, self.pointer.1);
        match (spot, self.scene.as_ref().map(|it| &it.window)) {
            (Some(Spot::Control(Control::Slot(slot))), _) if !main_button => {
                self.play(Input::Choose(slot));
                self.play(Input::Apply);
            }
            (Some(Spot::Control(control)), _) if main_button => {
                self.clicked = Some(control);
                self.control(control, true);
            }
            (Some(Spot::View(column, row)), Some(Window::View(view))) => {
                if let Some(input) = controls::for_click(view.aim(column, row), main_button) {
                    self.play(input);
                }
            }
            (Some(Spot::View(..)), _) => {
                self.shows_map = false;
                self.refresh();
            }
            _ => {}
        }
    }

    fn control(&mut self, control: Control, down: bool) {
        let was_down = self.held.contains(&control);
        self.held.retain(|&other| other != control);
        if down {
            self.held.push(control);
        }
        if down && !was_down && !self.dismisses() {
            self.lit = Some((control, self.now + FLASH));
            self.shows_map ^= control == Control::Map;
            if let Some(input) = control.input() {
                self.play(input);
            }
            if control.repeats() {
                self.next_tick = self.now + HOLD;
            }
        }
        self.refresh();
    }
}
