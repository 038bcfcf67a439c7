//! Sound for the Aardwolf engine: OPL2, PC speaker, samples and mixing.
//!
//! A [`Mixer`] is told what to play and asked for samples. It knows no device and no clock: its
//! time passes only as samples are taken.
//!
//! ```
//! use aardwolf_audio::Mixer;
//! use aardwolf_data::{Game, SongId, SoundId};
//!
//! # let game = Game::default();
//! let mut mixer = Mixer::new(48_000);
//! mixer.play_song(&game, SongId(7));
//! mixer.play_at(&game, SoundId(18), [30.5, 12.5]);
//! let mut frames = [[0.0; 2]; 480];
//! mixer.mix(&mut frames);
//! ```

mod events;
mod master;
mod mixer;
mod ramp;
mod settings;
mod source;
mod stereo;
mod voice;

use aardwolf_data::limits::SAMPLE_RATES;
pub use mixer::Mixer;
pub use settings::{Settings, Synth};
pub use stereo::Listener;

/// Mixing goes in blocks of this many frames, so that the result does not depend on how many
/// are asked for at a time.
const BLOCK: usize = 64;

type MonoBlock = [f32; BLOCK];
type StereoBlock = [[f32; 2]; BLOCK];

/// Keeps a rate to those that can be converted into each other in bounded time and space.
fn usable_rate(rate: u32) -> u32 {
    rate.clamp(*SAMPLE_RATES.start(), *SAMPLE_RATES.end())
}
