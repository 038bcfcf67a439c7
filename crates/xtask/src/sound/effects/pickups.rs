//! Things taken. Treasure chimes, longer the more it is worth; supplies sound like what they are.

use super::{Effect, parts::*};
use crate::sound::wave::{Wave, mix, noise};

fn chime(keys: &[u8], gap: f32) -> Wave {
    phrase(keys, gap, |hertz| tine(hertz, 0.45))
}

/// A bolt drawn back and let go.
fn cocking(hertz: f32, seconds: f32) -> Wave {
    let slide = noise(seconds).around(&[hertz * 2.0, hertz * 3.5], 3.0).swell(0.02, 0.01);
    mix([
        (0.0, 0.7, clank(hertz, 0.06)),
        (0.01, 0.35, slide),
        (seconds, 1.0, clank(hertz * 0.75, 0.12)),
    ])
    .driven(2.0)
}

pub const ALL: &[Effect] = &[
    ("cross-taken", -14.0, || chime(&[81, 86], 0.06)),
    ("chalice-taken", -13.0, || chime(&[78, 81, 88], 0.06)),
    ("chest-taken", -12.0, || {
        mix([
            (0.0, 0.7, knock(190.0)),
            (0.02, 0.6, clatter(0.3, 14, 1400.0)),
            (0.06, 1.0, chime(&[74, 81, 86, 90], 0.06)),
        ])
    }),
    ("crown-taken", -11.0, || {
        mix([(0.0, 1.0, chime(&[74, 78, 81, 85, 88, 93], 0.055)), (0.28, 0.7, bell(587.3, 0.75))])
    }),
    ("key-taken", -11.0, || {
        mix([
            (0.0, 0.6, clatter(0.16, 7, 1500.0)),
            (0.1, 1.0, phrase(&[76, 83], 0.14, |hertz| bell(hertz, 0.65))),
        ])
    }),
    ("clip-taken", -14.0, || cocking(980.0, 0.075)),
    ("machine-gun-taken", -11.0, || {
        let salute = phrase(&[57, 64], 0.11, |hertz| horn(0.2, &[hertz]));
        mix([(0.0, 1.0, cocking(620.0, 0.14)), (0.22, 0.7, salute)])
    }),
    ("chain-gun-taken", -9.0, || {
        let chord = phrase(&[50, 57, 62, 66], 0.07, |hertz| horn(0.55, &[hertz]));
        mix([
            (0.0, 1.0, cocking(400.0, 0.16)),
            (0.16, 0.4, motor(0.5, &[60.0, 190.0, 235.0])),
            (0.3, 1.0, chord),
        ])
    }),
    ("food-taken", -15.0, || {
        let bite = |hertz: f32| {
            noise(0.09).around(&[hertz * 2.0, hertz], 1.5).flutter(&[110.0], 0.9).struck()
        };
        mix([
            (0.0, 1.0, phrase(&[83, 79], 0.12, bite).driven(2.5)),
            (0.22, 0.35, whistle(0.11, &[390.0, 590.0])),
        ])
    }),
    ("first-aid-taken", -13.0, || {
        let relief = phrase(&[67, 71, 74], 0.08, |hertz| {
            whistle(0.26, &[hertz * 0.97, hertz, hertz, hertz])
        });
        mix([(0.0, 0.6, steam(0.14, &[1800.0, 3800.0])), (0.06, 1.0, relief)])
    }),
    ("extra-life", -9.0, || {
        let call = phrase(&[62, 69, 67, 69], 0.1, |hertz| horn(0.12, &[hertz]));
        let held = phrase(&[66, 69, 74], 0.0, |hertz| horn(0.5, &[hertz]));
        mix([(0.0, 0.7, call), (0.4, 1.0, held), (0.4, 0.5, chime(&[86, 90, 93, 98], 0.07))])
    }),
];
