//! One source on its way into the mix.

use crate::{
    BLOCK, StereoBlock,
    ramp::Ramp,
    source::{Source, Stage},
};

/// How long a change from full level to silence takes.
const GLIDE_SECONDS: f32 = 0.008;

/// A source whose level in each ear only ever glides.
pub struct Voice {
    source: Box<dyn Source>,
    rate: u32,
    /// `None` until it is first heard: a sound begins at its level, so that its attack is kept.
    ears: Option<[Ramp; 2]>,
}

impl Voice {
    pub fn new(source: Box<dyn Source>, rate: u32) -> Self {
        Self { source, rate, ears: None }
    }

    pub fn stage(&self) -> Stage {
        self.source.stage()
    }

    /// Whether dropping it now would be heard.
    pub fn is_audible(&self) -> bool {
        self.stage() != Stage::Over
            && self.ears.is_some_and(|ears| !ears.iter().all(|ear| ear.is_zero()))
    }

    /// Adds its next block to `mix`, gliding towards `gains`.
    pub fn add_to(&mut self, mix: &mut StereoBlock, gains: [f32; 2]) {
        let mut block = [0.0; BLOCK];
        self.source.render(&mut block);
        let ears =
            self.ears.get_or_insert(gains.map(|gain| Ramp::new(gain, GLIDE_SECONDS, self.rate)));
        for (frame, value) in mix.iter_mut().zip(block) {
            frame[0] += value * ears[0].towards(gains[0]);
            frame[1] += value * ears[1].towards(gains[1]);
        }
    }
}
