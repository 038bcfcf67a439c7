//! The window's icon.

use winit::window::Icon;

pub fn icon() -> Option<Icon> {
    None
}
