//! Plays made-up sounds and measures what comes out.

mod effects;
mod measure;
mod music;
mod smoothness;
mod sounds;
mod stereo;
