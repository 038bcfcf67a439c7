//! A talking machine: a buzz and a hiss, shaped by three resonances as a mouth shapes them.

use crate::sound::wave::{Filter, RATE, Shape, Wave, count, mix, noise, tone};

#[derive(Clone, Copy)]
struct Mouth {
    resonances: [f32; 3],
    buzz: f32,
    hiss: f32,
    hiss_hertz: f32,
    seconds: f32,
}

/// The positions that the mouth goes through for one ARPAbet phoneme.
fn positions(phoneme: &str) -> Vec<Mouth> {
    let voiced = |resonances, buzz, seconds| Mouth {
        resonances,
        buzz,
        hiss: 0.0,
        hiss_hertz: 3000.0,
        seconds,
    };
    let vowel = |resonances| voiced(resonances, 1.0, 0.12);
    let glide = |from, to| vec![vowel(from), voiced(to, 0.8, 0.08)];
    let hissed = |second, hiss_hertz, hiss, buzz, seconds| Mouth {
        resonances: [280.0, second, 2600.0],
        buzz,
        hiss,
        hiss_hertz,
        seconds,
    };
    let stop = |second, hiss_hertz, buzz| {
        vec![
            hissed(second, hiss_hertz, 0.0, buzz, 0.045),
            hissed(second, hiss_hertz, 0.7, buzz, 0.025),
        ]
    };
    let one = match phoneme {
        "aa" => vowel([730.0, 1090.0, 2440.0]),
        "ae" => vowel([660.0, 1720.0, 2410.0]),
        "ah" => voiced([620.0, 1200.0, 2400.0], 1.0, 0.08),
        "ao" => vowel([570.0, 840.0, 2410.0]),
        "eh" => vowel([530.0, 1840.0, 2480.0]),
        "er" => vowel([490.0, 1350.0, 1690.0]),
        "ih" => voiced([390.0, 1990.0, 2550.0], 1.0, 0.08),
        "iy" => vowel([270.0, 2290.0, 3010.0]),
        "uw" => vowel([300.0, 870.0, 2240.0]),
        "aw" => return glide([720.0, 1250.0, 2500.0], [420.0, 880.0, 2350.0]),
        "ay" => return glide([720.0, 1150.0, 2500.0], [380.0, 2000.0, 2600.0]),
        "ey" => return glide([500.0, 1800.0, 2500.0], [330.0, 2200.0, 2700.0]),
        "ow" => return glide([550.0, 950.0, 2350.0], [400.0, 780.0, 2300.0]),
        "l" => voiced([340.0, 1000.0, 2850.0], 0.55, 0.06),
        "r" => voiced([330.0, 1060.0, 1400.0], 0.6, 0.06),
        "w" => voiced([290.0, 620.0, 2150.0], 0.55, 0.06),
        "y" => voiced([260.0, 2150.0, 3000.0], 0.55, 0.05),
        "m" => voiced([250.0, 950.0, 2200.0], 0.3, 0.07),
        "n" => voiced([250.0, 1500.0, 2600.0], 0.3, 0.06),
        "f" => hissed(1100.0, 2800.0, 0.2, 0.0, 0.08),
        "h" => hissed(1400.0, 1400.0, 0.3, 0.0, 0.06),
        "s" => hissed(1500.0, 4500.0, 0.45, 0.0, 0.09),
        "v" => hissed(1100.0, 2800.0, 0.15, 0.3, 0.05),
        "z" => hissed(1500.0, 4400.0, 0.4, 0.3, 0.07),
        "b" => return stop(900.0, 800.0, 0.12),
        "d" => return stop(1700.0, 3400.0, 0.12),
        "g" => return stop(1900.0, 1800.0, 0.12),
        "k" => return stop(1900.0, 1900.0, 0.0),
        "p" => return stop(900.0, 900.0, 0.0),
        "t" => return stop(1700.0, 3900.0, 0.0),
        "," => hissed(1400.0, 1400.0, 0.0, 0.0, 0.05),
        _ => panic!("the talking machine has no phoneme `{phoneme}`"),
    };
    vec![one]
}

/// What sets one speaker apart.
pub struct Throat {
    pub hertz: f32,
    /// Above 1 for a large head, whose resonances are lower.
    pub size: f32,
    /// Above 1 for quick speech.
    pub pace: f32,
    /// How fast its reed rattles, and how deeply.
    pub rasp: (f32, f32),
}

impl Throat {
    /// Speaks phonemes with spaces between them. `tune` is a curve of multiples of its pitch.
    pub fn say(&self, phonemes: &str, tune: &[f32]) -> Wave {
        let held = |mouth: Mouth| std::iter::repeat_n(mouth, count(mouth.seconds / self.pace));
        let path: Vec<_> = phonemes.split(' ').flat_map(positions).flat_map(held).collect();
        let seconds = path.len() as f32 / RATE;
        let pitches: Vec<_> = tune.iter().map(|multiple| multiple * self.hertz).collect();
        // A mouth moves more slowly than a breath is cut off.
        let follow = |now: &mut f32, target: f32, seconds: f32| {
            *now += (target - *now) * self.pace / (seconds * RATE);
            *now
        };

        let (mut resonances, mut filters) = (path[0].resonances, <[Filter; 3]>::default());
        let mut buzz_level = 0.0;
        let buzz =
            tone(Shape::Saw, seconds, &pitches).0.into_iter().zip(&path).map(|(value, mouth)| {
                let value = value * follow(&mut buzz_level, mouth.buzz, 0.006);
                let band = |index: usize| {
                    let hertz =
                        follow(&mut resonances[index], mouth.resonances[index], 0.022) / self.size;
                    filters[index].pass(value, hertz, hertz / 110.0).band * [1.0, -1.7, 1.5][index]
                };
                (0..3).map(band).sum()
            });
        let buzz = Wave(buzz.collect())
            .flutter(&[self.rasp.0], self.rasp.1)
            .driven(2.0 + 90.0 / self.hertz);

        let (mut filter, mut hiss_level) = (Filter::default(), 0.0);
        let hiss = noise(seconds).0.into_iter().zip(&path).map(|(value, mouth)| {
            filter
                .pass(value * follow(&mut hiss_level, mouth.hiss, 0.004), mouth.hiss_hertz, 2.5)
                .band
        });
        let hiss_peak = path.iter().map(|mouth| mouth.hiss).fold(0.0, f32::max);
        mix([(0.0, 1.0, buzz), (0.0, hiss_peak, Wave(hiss.collect()))]).swell(0.004, 0.03)
    }

    /// Last words, from a spring that is running down.
    pub fn run_down(&self, phonemes: &str) -> Wave {
        let words = self.say(phonemes, &[1.35, 1.2, 1.0]).warped(&[1.15, 1.05, 0.85, 0.4]);
        words.flutter(&[22.0, 8.0], 0.45).swell(0.004, 0.2)
    }
}
