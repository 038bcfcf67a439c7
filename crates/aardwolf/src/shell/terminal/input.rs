//! The terminal's keys and mouse as the game's events.
//!
//! Most terminals report only presses. There a key is held for a moment after each press, and
//! the keyboard's own repeats keep it held.

use std::time::{Duration, Instant};

use aardwolf_game::{Activity, InputEvent, Key, MouseButton};
use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode, MouseEventKind,
};

/// A tap turns by about seven degrees, which is fine enough to aim with.
const TAP: Duration = Duration::from_millis(60);
/// A tap forward walks about a tile, and shortens the wait for the first repeat.
const STRIDE: Duration = Duration::from_millis(180);
/// Presses closer than this are the keyboard's repeats.
const SLOWEST_REPEAT: Duration = Duration::from_millis(110);

#[derive(Default)]
pub struct Controls {
    /// Whether the terminal has been seen to report a release.
    reports_releases: bool,
    /// The keys that are taken to be held, and until when.
    held: Vec<(Key, Instant)>,
    last_press: Option<(Key, Instant)>,
}

impl Controls {
    /// What a key or a change of focus means to the game.
    pub fn translate(&mut self, event: Event, doing: Activity, now: Instant) -> Vec<InputEvent> {
        match event {
            Event::FocusGained => vec![InputEvent::Focus(true)],
            Event::FocusLost => vec![InputEvent::Focus(false)],
            Event::Key(event) => self.keyboard(event, doing, now),
            _ => Vec::new(),
        }
    }

    /// When a key is next to be let go.
    pub fn next_release(&self) -> Option<Instant> {
        self.held.iter().map(|&(_, until)| until).min()
    }

    /// Lets go of the keys whose time is up.
    pub fn release_due(&mut self, now: Instant) -> Vec<InputEvent> {
        let due = self.held.extract_if(.., |(_, until)| *until <= now);
        due.map(|(key, _)| InputEvent::Key { key, down: false }).collect()
    }

    fn keyboard(&mut self, event: KeyEvent, doing: Activity, now: Instant) -> Vec<InputEvent> {
        self.reports_releases |= event.kind != KeyEventKind::Press;
        let down = event.kind != KeyEventKind::Release;
        let key = position(event.code);
        let mut events = Vec::from_iter(key.map(|key| InputEvent::Key { key, down }));
        let is_chord = event.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
        events.extend(event.code.as_char().filter(|_| down && !is_chord).map(InputEvent::Text));
        let Some(key) = key else { return events };

        self.held.retain(|&(held, _)| held != key);
        if self.reports_releases {
            return events;
        }
        if doing != Activity::Playing {
            events.push(InputEvent::Key { key, down: false });
            return events;
        }
        let until = now + self.hold_time(key, now);
        self.held.push((key, until));
        // Shift is only ever reported along with another key.
        if event.modifiers.contains(KeyModifiers::SHIFT) && key != Key::ShiftLeft {
            self.held.retain(|&(held, _)| held != Key::ShiftLeft);
            self.held.push((Key::ShiftLeft, until));
            events.insert(0, InputEvent::Key { key: Key::ShiftLeft, down: true });
        }
        events
    }

    fn hold_time(&mut self, key: Key, now: Instant) -> Duration {
        let last = self.last_press.replace((key, now)).filter(|&(last, _)| last == key);
        match last.map(|(_, then)| now - then) {
            // Long enough to outlast one late repeat.
            Some(gap) if gap < SLOWEST_REPEAT => (gap * 2).max(TAP),
            _ if matches!(key, Key::W | Key::ArrowUp) => STRIDE,
            _ => TAP,
        }
    }
}

/// Whether this is Ctrl-C, which raw mode delivers as a key.
pub fn is_interrupt(event: &Event) -> bool {
    let is_control_c =
        |key: KeyEvent| key.code.is_char('c') && key.modifiers.contains(KeyModifiers::CONTROL);
    event.as_key_press_event().is_some_and(is_control_c)
}

/// What the mouse did, at a point of the game's frame if it is over one.
pub fn mouse(kind: MouseEventKind, at: Option<(f32, f32)>) -> impl Iterator<Item = InputEvent> {
    let switched = |button, down| {
        let button = match button {
            event::MouseButton::Left => MouseButton::Left,
            event::MouseButton::Right => MouseButton::Right,
            event::MouseButton::Middle => MouseButton::Middle,
        };
        InputEvent::MouseButton { button, down }
    };
    let action = match kind {
        MouseEventKind::Down(button) => at.map(|_| switched(button, true)),
        MouseEventKind::Up(button) => Some(switched(button, false)),
        MouseEventKind::ScrollUp => Some(InputEvent::Wheel(1.0)),
        MouseEventKind::ScrollDown => Some(InputEvent::Wheel(-1.0)),
        _ => None,
    };
    at.map(|(x, y)| InputEvent::Pointer { x, y }).into_iter().chain(action)
}

fn position(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) => Key::from_char(letter)?,
        KeyCode::F(number) => Key::from_code(&format!("F{number}"))?,
        KeyCode::Up => Key::ArrowUp,
        KeyCode::Down => Key::ArrowDown,
        KeyCode::Left => Key::ArrowLeft,
        KeyCode::Right => Key::ArrowRight,
        KeyCode::Esc => Key::Escape,
        KeyCode::BackTab => Key::Tab,
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => Key::ShiftLeft,
        KeyCode::Modifier(ModifierKeyCode::RightShift) => Key::ShiftRight,
        KeyCode::Modifier(ModifierKeyCode::LeftControl) => Key::ControlLeft,
        KeyCode::Modifier(ModifierKeyCode::RightControl) => Key::ControlRight,
        KeyCode::Modifier(ModifierKeyCode::LeftAlt) => Key::AltLeft,
        KeyCode::Modifier(ModifierKeyCode::RightAlt) => Key::AltRight,
        // Enter, Home, PageUp and their like have the same names here as in the game.
        named => Key::from_code(&format!("{named:?}"))?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn event(code: KeyCode, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn press(code: KeyCode) -> Event {
        event(code, KeyEventKind::Press)
    }

    fn state(key: Key, down: bool) -> InputEvent {
        InputEvent::Key { key, down }
    }

    #[test]
    fn repeats_hold_a_key_and_their_end_lets_it_go() {
        let (mut controls, start) = (Controls::default(), Instant::now());
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        for now in (0..=400).step_by(40).map(at) {
            assert_eq!(controls.release_due(now), []);
            controls.translate(press(KeyCode::Left), Activity::Playing, now);
        }
        assert_eq!(controls.next_release(), Some(at(480)));
        assert_eq!(controls.release_due(at(480)), [state(Key::ArrowLeft, false)]);
    }

    #[test]
    fn in_a_menu_each_press_is_a_whole_stroke() {
        let mut controls = Controls::default();
        let events =
            controls.translate(press(KeyCode::Char('a')), Activity::Typing, Instant::now());
        assert_eq!(events, [state(Key::A, true), InputEvent::Text('a'), state(Key::A, false)]);
    }

    #[test]
    fn real_releases_end_the_guessing() {
        let (mut controls, now) = (Controls::default(), Instant::now());
        controls.translate(event(KeyCode::Enter, KeyEventKind::Release), Activity::Menu, now);
        let events = controls.translate(press(KeyCode::PageUp), Activity::Playing, now);
        assert_eq!((events, controls.next_release()), (vec![state(Key::PageUp, true)], None));
    }
}
