//! The keys of a keyboard.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A key by its position, named for what a US keyboard has there, as the web's `code` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(EnumString, IntoStaticStr, VariantArray)]
#[allow(missing_docs, reason = "the names say it all")]
#[rustfmt::skip]
pub enum Key {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Digit0,
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, F1, F2, F3, F4, F5,
    F6, F7, F8, F9, F10, F11, F12, Escape, Enter, Space, Tab, Backspace, Insert, Delete, Home,
    End, PageUp, PageDown, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ShiftLeft, ShiftRight,
    ControlLeft, ControlRight, AltLeft, AltRight, CapsLock, Backquote, Minus, Equal,
    BracketLeft, BracketRight, Backslash, IntlBackslash, IntlRo, IntlYen, Semicolon, Quote,
    Comma, Period, Slash, PrintScreen, ScrollLock, Pause, ContextMenu, NumLock, Numpad0,
    Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9, NumpadAdd,
    NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadEnter,
}

impl Key {
    /// The key with this name in the web's `KeyboardEvent.code`, which winit's `KeyCode` shares.
    pub fn from_code(code: &str) -> Option<Self> {
        code.trim_prefix("Key").parse().ok()
    }

    /// The key that types `letter` on a US keyboard, for terminals, which report no positions.
    pub fn from_char(letter: char) -> Option<Self> {
        const SHIFTED_DIGITS: &str = ")!@#$%^&*(";
        Some(match letter {
            ' ' => Self::Space,
            '`' | '~' => Self::Backquote,
            '-' | '_' => Self::Minus,
            '=' | '+' => Self::Equal,
            '[' | '{' => Self::BracketLeft,
            ']' | '}' => Self::BracketRight,
            '\\' | '|' => Self::Backslash,
            ';' | ':' => Self::Semicolon,
            '\'' | '"' => Self::Quote,
            ',' | '<' => Self::Comma,
            '.' | '>' => Self::Period,
            '/' | '?' => Self::Slash,
            'a'..='z' | 'A'..='Z' => Self::from_code(&letter.to_ascii_uppercase().to_string())?,
            _ => {
                let digit = "0123456789".find(letter).or(SHIFTED_DIGITS.find(letter))?;
                Self::from_code(&format!("Digit{digit}"))?
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_found_by_web_code_and_by_character() {
        assert_eq!(Key::from_code("KeyW"), Some(Key::W));
        assert_eq!(Key::from_code("ShiftLeft"), Some(Key::ShiftLeft));
        assert_eq!(Key::from_code("MediaStop"), None);
        assert_eq!(
            ['w', '3', '#'].map(Key::from_char),
            [Key::W, Key::Digit3, Key::Digit3].map(Some)
        );
        assert_eq!(Key::from_char('é'), None);
    }
}
