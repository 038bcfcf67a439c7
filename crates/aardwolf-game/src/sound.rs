//! The game's sound, shared with the thread that plays it.

/// Where a front end pulls sound from. It may be sent to another thread.
#[derive(Clone)]
pub struct SoundOutput {}

impl SoundOutput {
    /// Writes the next samples: left and right in turn, from −1 to 1.
    pub fn fill(&self, samples: &mut [f32]) {
        samples.fill(0.0);
    }
}
