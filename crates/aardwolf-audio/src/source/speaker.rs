//! The PC speaker.

use std::f32::consts::TAU;

use super::{EFFECT_HERTZ, Metronome, Source, Stage};
use crate::{MonoBlock, ramp::Ramp};

/// The pitch of tone 1: the timer's clock, divided by the 60 that the game multiplies tones by.
const HIGHEST_HERTZ: f32 = 1_193_182.0 / 60.0;
/// About where a small paper cone gives up.
const CONE_HERTZ: f32 = 12_000.0;
const LEVEL: f32 = 0.16;
const GATE_SECONDS: f32 = 0.001;

/// A square wave summed from only those harmonics that the rate can hold, so that it cannot alias.
pub struct Speaker {
    tones: std::vec::IntoIter<u8>,
    metronome: Metronome,
    rate: f32,
    /// In turns.
    phase: f32,
    phase_step: f32,
    /// The amplitudes of harmonics 1, 3, 5 and so on.
    harmonics: Vec<f32>,
    gate: Ramp,
    sounding: bool,
    finished: bool,
}

impl Speaker {
    pub fn new(tones: &[u8], rate: u32) -> Self {
        Self {
            tones: Vec::from(tones).into_iter(),
            metronome: Metronome::new(EFFECT_HERTZ, rate),
            rate: rate as f32,
            phase: 0.0,
            phase_step: 0.0,
            harmonics: Vec::new(),
            gate: Ramp::new(0.0, GATE_SECONDS, rate),
            sounding: false,
            finished: false,
        }
    }

    fn step(&mut self) {
        let tone = self.tones.next();
        self.finished = tone.is_none();
        self.sounding = tone.is_some_and(|tone| tone > 0);
        if let Some(tone @ 1..) = tone {
            let hertz = HIGHEST_HERTZ / f32::from(tone);
            let highest = (CONE_HERTZ.min(0.45 * self.rate) / hertz) as u16;
            self.phase_step = hertz / self.rate;
            self.harmonics.clear();
            self.harmonics.extend((1..=highest).step_by(2).map(|number| LEVEL / f32::from(number)));
        }
    }

    fn wave(&self) -> f32 {
        // sin((n + 2)x) = 2 cos(2x) sin(nx) - sin((n - 2)x), which saves a sine per harmonic.
        let first = (self.phase * TAU).sin();
        let twice_cos = 2.0 - 4.0 * first * first;
        let (mut below, mut sine, mut sum) = (-first, first, 0.0);
        for amplitude in &self.harmonics {
            sum += amplitude * sine;
            (below, sine) = (sine, twice_cos * sine - below);
        }
        sum
    }
}

impl Source for Speaker {
    fn render(&mut self, block: &mut MonoBlock) {
        for value in block {
            if self.metronome.tick() {
                self.step();
            }
            *value = self.wave() * self.gate.towards(f32::from(self.sounding));
            self.phase = (self.phase + self.phase_step).fract();
        }
    }

    fn stage(&self) -> Stage {
        match (self.finished, self.gate.is_zero()) {
            (false, _) => Stage::Playing,
            (true, false) => Stage::Ringing,
            (true, true) => Stage::Over,
        }
    }
}
