//! A small synthesiser: oscillators, noise, filters and envelopes that chain.
//!
//! A *curve* is a list of frequencies, spread evenly over a wave's length and glided between.

use std::f32::consts::{PI, TAU};

use libm::{expf, powf, sinf, tanf, tanhf};

use crate::dice::Dice;

/// Four times the rate of the files, so that distortion has room above what is kept.
pub const RATE: f32 = 44_100.0;

/// A mono sound in the making.
#[derive(Clone, Default)]
pub struct Wave(pub Vec<f32>);

#[derive(Clone, Copy)]
pub enum Shape {
    Sine,
    Saw,
    Square,
}

/// A two-pole filter that stays stable while its frequency moves.
#[derive(Default)]
pub struct Filter([f32; 2]);

pub struct Filtered {
    pub low: f32,
    /// As loud as the input at the filter's frequency.
    pub band: f32,
    pub high: f32,
}

impl Filter {
    pub fn pass(&mut self, value: f32, hertz: f32, sharpness: f32) -> Filtered {
        let (tuning, damping) = (tanf(PI * hertz / RATE), 1.0 / sharpness);
        let [first, second] = self.0;
        let high =
            (value - (damping + tuning) * first - second) / (1.0 + tuning * (tuning + damping));
        let band = tuning * high + first;
        let low = tuning * band + second;
        self.0 = [tuning * high + band, tuning * band + low];
        Filtered { low, band: band * damping, high }
    }
}

pub fn count(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// A curve's frequency, `part` of the way along it.
pub fn along(curve: &[f32], part: f32) -> f32 {
    let place = part.min(1.0) * (curve.len() - 1) as f32;
    let from = curve[place as usize];
    curve.get(place as usize + 1).map_or(from, |to| from * powf(to / from, place.fract()))
}

pub fn tone(shape: Shape, seconds: f32, curve: &[f32]) -> Wave {
    let mut phase = 0.0_f32;
    Wave(vec![0.0; count(seconds)]).shape(|_, part| {
        let step = along(curve, part) / RATE;
        phase = (phase + step).fract();
        // The drop is spread over two values, which takes most of the aliasing out of it.
        let saw = |phase: f32| (2.0 * phase - 1.0).min((1.0 - phase) / step).max(-phase / step);
        match shape {
            Shape::Sine => sinf(TAU * phase),
            Shape::Saw => saw(phase),
            Shape::Square => saw(phase) - saw((phase + 0.5).fract()),
        }
    })
}

/// White noise, which differs with its length.
pub fn noise(seconds: f32) -> Wave {
    let mut dice = Dice(count(seconds) as u32);
    Wave((0..count(seconds)).map(|_| dice.between(-1.0, 1.0)).collect())
}

/// Lays waves over each other, each from a time in seconds and brought to a peak level.
pub fn mix(layers: impl IntoIterator<Item = (f32, f32, Wave)>) -> Wave {
    let mut sum = Vec::new();
    for (start, level, wave) in layers {
        let (start, gain) = (count(start), level / wave.peak());
        sum.resize(sum.len().max(start + wave.0.len()), 0.0);
        sum[start..].iter_mut().zip(wave.0).for_each(|(sum, value)| *sum += value * gain);
    }
    Wave(sum)
}

impl Wave {
    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |peak, value| value.abs().max(peak))
    }

    /// Replaces each value, given it and how far along it is, from 0 to 1.
    pub fn shape(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        let length = self.0.len() as f32;
        for (index, value) in self.0.iter_mut().enumerate() {
            *value = change(*value, index as f32 / length);
        }
        self
    }

    fn filter(self, curve: &[f32], sharpness: f32, output: fn(Filtered) -> f32) -> Self {
        let mut filter = Filter::default();
        self.shape(|value, part| output(filter.pass(value, along(curve, part), sharpness)))
    }

    pub fn below(self, curve: &[f32]) -> Self {
        self.filter(curve, 0.8, |filtered| filtered.low)
    }

    pub fn above(self, hertz: f32) -> Self {
        self.filter(&[hertz], 0.7, |filtered| filtered.high)
    }

    pub fn around(self, curve: &[f32], sharpness: f32) -> Self {
        self.filter(curve, sharpness, |filtered| filtered.band)
    }

    /// Dies away like something struck, to nothing at its end.
    pub fn struck(self) -> Self {
        self.shape(|value, part| value * expf(-3.5 * part) * (1.0 - part))
    }

    /// Fades in and out over these times in seconds.
    pub fn swell(self, rise: f32, fall: f32) -> Self {
        let seconds = self.seconds();
        self.shape(|value, part| {
            value * (part * seconds / rise).min(1.0) * ((1.0 - part) * seconds / fall).min(1.0)
        })
    }

    /// Beats at the curve's rate. At an audible rate this is the rasp of a machine's voice.
    pub fn flutter(self, curve: &[f32], depth: f32) -> Self {
        let beat = tone(Shape::Sine, self.seconds() + 0.001, curve);
        Self(
            self.0
                .iter()
                .zip(beat.0)
                .map(|(value, beat)| value * (1.0 - depth * (1.0 - beat) / 2.0))
                .collect(),
        )
    }

    /// Overloads it by this factor, which thickens the body and holds the peak.
    pub fn driven(self, amount: f32) -> Self {
        let gain = amount / self.peak();
        self.shape(|value, _| tanhf(value * gain))
    }

    /// Feeds it back on itself after `delay`, so that it falls by 40 dB in `ring` more seconds.
    pub fn echoed(mut self, delay: f32, ring: f32) -> Self {
        let (feedback, delay) = (powf(0.01, delay / ring), count(delay));
        self.0.resize(self.0.len() + count(ring), 0.0);
        for index in delay..self.0.len() {
            self.0[index] += self.0[index - delay] * feedback;
        }
        self
    }

    /// Puts it in a stone hall that rings for this long.
    pub fn in_hall(self, level: f32, ring: f32) -> Self {
        let dull = self.clone().below(&[2400.0]).above(180.0);
        let walls = [0.0233, 0.0297, 0.0371, 0.0437, 0.0539, 0.0671];
        let echoes = mix(walls.map(|delay| (delay, 1.0, dull.clone().echoed(delay, ring))));
        mix([(0.0, 1.0, self), (0.0, level, echoes)])
    }

    /// Plays it at a changing speed, like a gramophone that runs down.
    pub fn warped(self, speeds: &[f32]) -> Self {
        let (mut place, mut warped) = (0.0_f64, Vec::new());
        while let Some(&[from, to]) = self.0.get(place as usize..place as usize + 2) {
            warped.push(from + (to - from) * place.fract() as f32);
            place += f64::from(along(speeds, place as f32 / self.0.len() as f32));
        }
        Self(warped)
    }
}

/// The frequency of a key, where 69 is the A of 440 Hz.
pub fn hertz_of(key: f32) -> f32 {
    440.0 * powf(2.0, (key - 69.0) / 12.0)
}
