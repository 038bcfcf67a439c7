//! Hands each event to whatever is on top.

use super::{App, Attraction};
use crate::{
    Action, Activity, InputEvent, Key, MouseButton,
    context::Running,
    input::{Command, Control, Device},
    order::Order,
    pages::{Listening, MenuId},
    session::Press,
    settings::Section,
    stored::Slot,
};

impl App {
    /// Takes in something that the player did.
    pub fn handle(&mut self, event: InputEvent) {
        let pressed = self.context.held.update(event);
        if let Some(session) = &mut self.session
            && self.pages.is_empty()
        {
            self.is_stale |= session.event(event, &mut self.context);
        }
        match event {
            InputEvent::Text(letter) if !self.skips_text => self.command(Command::Typed(letter)),
            InputEvent::Pointer { x, y } => self.point(self.grid.locate(x, y)),
            InputEvent::Action { action, amount }
                if self.context.held.set_direct(action, amount) =>
            {
                self.press(Press {
                    control: None,
                    command: Command::of_action(action),
                    actions: vec![action],
                });
            }
            InputEvent::Focus(has_focus) => {
                self.has_focus = has_focus;
                self.pause_if(!has_focus);
            }
            InputEvent::PadConnected(is_there) => {
                self.notify(if is_there { "Gamepad connected" } else { "Gamepad disconnected" });
                self.pause_if(!is_there && self.context.held.device == Device::Pad);
            }
            _ => {}
        }
        for control in pressed {
            let command = Some(Command::of(control, self.pointer));
            let actions = self.context.settings.bindings.actions_of(control);
            self.press(Press { control: Some(control), command, actions });
        }
        self.repeater.follow(&self.context.held);
        self.settle();
    }

    fn pause_if(&mut self, should: bool) {
        if should && self.pages.is_empty() && self.context.running != Running::Nothing {
            self.carry_out(Order::Pause);
        }
    }

    fn point(&mut self, (x, y): (i32, i32)) {
        if std::mem::replace(&mut self.pointer, (x, y)) != (x, y) {
            let is_dragging = self.context.held.is_down(Control::Mouse(MouseButton::Left));
            self.command(if is_dragging { Command::Drag(x, y) } else { Command::Point(x, y) });
        }
    }

    fn press(&mut self, mut press: Press) {
        (self.has_focus, self.is_stale, self.skips_text) = (true, true, false);
        let held = &self.context.held;
        let is_key = |key| press.control == Some(Control::Key(key));
        if is_key(Key::Enter) && (held.has_keys(&[Key::AltLeft]) || held.has_keys(&[Key::AltRight]))
        {
            return self.act(Action::FullScreen);
        }
        if is_key(Key::Escape) {
            press.actions = vec![Action::Menu];
        }
        let is_click = matches!(press.command, Some(Command::Click(..))) && !self.wants_pointer();
        if is_click
            || press.command == Some(Command::Back) && self.activity() != Activity::Playing
            || press.actions == [Action::Menu]
        {
            self.context.notices.error = None;
        }
        let depth = self.pages.len();
        match (&mut self.session, depth, self.attraction) {
            (Some(session), 0, None) => {
                let order = session.press(&mut press, &mut self.context);
                if let Some(order) = order {
                    self.carry_out(order);
                }
                press.actions.iter().for_each(|&action| self.act(action));
                if self.activity() == Activity::Watching {
                    self.start_repeating(&press);
                }
            }
            _ => self.press_on_page(&press),
        }
        self.skips_text |= self.pages.len() != depth;
    }

    fn start_repeating(&mut self, press: &Press) {
        if let Some((control, command)) = press.control.zip(press.command) {
            self.repeater.start(control, command);
        }
    }

    fn press_on_page(&mut self, press: &Press) {
        if let Some(control) = press.control {
            self.context.held.spend(control);
        }
        let listening = self.pages.last().map_or(Listening::Commands, |page| page.listening());
        let is_free = matches!(press.command, None | Some(Command::Other(_)));
        let works_anywhere = |action: &&Action| {
            matches!(action, Action::Screenshot | Action::FullScreen | Action::QuickLoad)
        };
        match (listening, press.control, press.actions.iter().find(works_anywhere)) {
            (Listening::AnyControl, Some(control), _) => {
                self.command(Command::Other(control));
                self.skips_text = true;
            }
            (Listening::Typing, Some(Control::Key(Key::Space)), _) => {}
            (Listening::Commands, _, Some(&action)) if is_free => self.act(action),
            _ if self.attraction.is_some() => {
                if press.command.is_none_or(Command::is_press) {
                    self.leave_title_loop();
                }
            }
            _ => {
                let depth = self.pages.len();
                if let Some(command) = press.command {
                    self.command(command);
                }
                if self.pages.len() == depth {
                    self.start_repeating(press);
                }
            }
        }
    }

    fn leave_title_loop(&mut self) {
        if self.attraction == Some(Attraction::Rating) {
            return self.attract(Attraction::Title);
        }
        self.carry_out(Order::Menu(MenuId::Main));
        self.skips_text = true;
    }

    /// Gives a held control's command again.
    pub(super) fn repeat(&mut self, command: Command) {
        if let (Activity::Watching, Some(session)) = (self.activity(), &mut self.session) {
            session.press(
                &mut Press { command: Some(command), ..Press::default() },
                &mut self.context,
            );
        }
        self.command(command);
    }

    fn command(&mut self, command: Command) {
        if let (Some(page), None) = (self.pages.last_mut(), self.attraction) {
            self.is_stale = true;
            if let Some(order) = page.command(command, &mut self.context) {
                self.carry_out(order);
            }
        }
    }

    /// Does what an action means to the game as a whole.
    fn act(&mut self, action: Action) {
        let settings = |section| Order::Menu(MenuId::Section(section));
        self.carry_out(match action {
            Action::Menu => Order::Menu(MenuId::Main),
            Action::Pause => Order::Pause,
            Action::Help => Order::Help,
            Action::Save => Order::SavePage,
            Action::Load => Order::LoadPage,
            Action::QuickSave => Order::Save(Slot::Quick, "Quick save".to_owned()),
            Action::QuickLoad => Order::QuickLoad,
            Action::SoundSettings => settings(Section::Sound),
            Action::DisplaySettings => settings(Section::Display),
            Action::ControlSettings => settings(Section::Controls),
            Action::EndGame => Order::AskToEndGame,
            Action::Quit if self.context.can_quit => Order::AskToQuit,
            Action::Screenshot => return self.wants_screenshot = true,
            Action::FullScreen => {
                self.context.change_settings(|settings| settings.options.full_screen.toggle());
                return self.refresh_page();
            }
            _ => return,
        });
    }
}
