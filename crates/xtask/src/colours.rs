//! Backgrounds that pictures made by different parts must agree on, as palette indices.

/// Behind the status bar's digits, faces and icons.
pub const FIELD: u8 = 31;
/// Of menu panels, and of the screens between floors.
pub const TEAL: u8 = 127;
