//! Sound output and gamepads. Each works on threads of its own, and the game runs without either.

pub mod gamepad;
pub mod speaker;
