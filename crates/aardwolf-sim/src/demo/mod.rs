//! Recorded play: our own format, and the playing back of that and of DOS demos.

mod digest;
mod playback;
mod recording;

pub use playback::Playback;
pub use recording::Recording;
