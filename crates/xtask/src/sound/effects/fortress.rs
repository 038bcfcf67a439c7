//! Doors, walls and the lift, and the hero, who is the only living thing among them.

use super::{Effect, parts::*};
use crate::sound::wave::{Shape::Saw, Wave, mix, noise, tone};

/// An aardwolf's call. `jaw` is the curve of its mouth's resonance.
fn cry(seconds: f32, curve: &[f32], jaw: &[f32]) -> Wave {
    let throat = mix([(0.0, 1.0, tone(Saw, seconds, curve)), (0.0, 0.25, noise(seconds))]);
    throat.around(jaw, 2.0).below(&[2600.0]).driven(1.5).swell(0.015, seconds * 0.4)
}

pub const ALL: &[Effect] = &[
    ("bump", -20.0, || {
        mix([(0.0, 1.0, thump(80.0, 0.16)), (0.0, 0.4, rumble(0.08, &[600.0]).struck())])
    }),
    ("nothing-to-use", -22.0, || phrase(&[54, 52], 0.085, knock)),
    ("refusal", -12.0, || {
        let rattle = phrase(&[59, 57], 0.13, |hertz| clank(hertz, 0.12));
        let buzzer = phrase(&[46, 43], 0.13, |hertz| horn(0.12, &[hertz]));
        mix([(0.0, 1.0, rattle), (0.0, 0.6, buzzer)]).driven(1.5)
    }),
    ("door-opens", -12.0, || {
        mix([
            (0.0, 1.0, clank(260.0, 0.16)),
            (0.03, 0.45, steam(0.4, &[3600.0, 2200.0])),
            (0.07, 0.5, motor(0.8, &[52.0, 78.0, 90.0, 92.0])),
            (0.1, 0.42, ratchet(0.72, &[13.0, 24.0, 27.0], 720.0)),
        ])
        .in_hall(0.15, 0.2)
    }),
    ("door-closes", -10.0, || {
        // The slam comes as the door meets its frame, 64 tics on.
        mix([
            (0.0, 0.3, motor(0.92, &[88.0, 80.0, 70.0, 56.0])),
            (0.0, 0.24, ratchet(0.86, &[26.0, 22.0, 14.0], 610.0)),
            (0.88, 1.0, thump(62.0, 0.24)),
            (0.88, 0.7, clank(175.0, 0.3)),
        ])
        .driven(1.4)
        .in_hall(0.18, 0.2)
    }),
    ("pushwall", -9.0, || {
        let grinding =
            rumble(1.9, &[420.0, 620.0, 480.0, 660.0, 380.0]).flutter(&[9.0, 13.0, 8.0], 0.6);
        let grit = noise(1.8).around(&[1500.0, 1900.0, 1300.0], 2.0).flutter(&[23.0, 31.0], 0.9);
        mix([
            (0.0, 0.9, clank(140.0, 0.3)),
            (0.1, 1.0, grinding.swell(0.15, 0.5)),
            (0.15, 0.2, grit.swell(0.2, 0.6)),
            (0.15, 0.35, ratchet(1.6, &[6.0, 8.0, 6.0], 300.0)),
            (0.25, 0.22, phrase(&[74, 77, 81, 88], 0.14, |hertz| tine(hertz, 0.7))),
        ])
        .driven(1.6)
    }),
    ("elevator", -9.0, || {
        mix([
            (0.0, 0.6, ratchet(0.13, &[40.0], 800.0)),
            (0.14, 1.0, thump(66.0, 0.22)),
            (0.14, 0.8, clank(210.0, 0.25)),
            (0.2, 0.4, motor(0.95, &[36.0, 70.0, 110.0, 135.0])),
            (0.42, 0.7, bell(1175.0, 0.85)),
        ])
        .driven(1.4)
    }),
    ("player-dies", -8.0, || {
        let yelp = cry(0.16, &[520.0, 900.0, 700.0], &[1000.0, 1800.0, 1200.0]);
        let moan = cry(0.8, &[690.0, 640.0, 500.0, 330.0, 190.0], &[1400.0, 900.0, 400.0]);
        let moan = moan.flutter(&[8.0, 5.0], 0.4);
        mix([
            (0.0, 1.0, yelp),
            (0.17, 0.8, moan),
            (0.75, 0.9, thump(58.0, 0.3)),
            (0.78, 0.4, bell(147.0, 0.9)),
        ])
    }),
    ("hero-shouts", -8.0, || {
        let yip = |hertz: f32| cry(0.1, &[hertz, hertz * 1.7, hertz * 1.4], &[900.0, 2000.0]);
        let howl = cry(
            0.85,
            &[330.0, 620.0, 700.0, 690.0, 710.0, 660.0, 520.0],
            &[500.0, 1300.0, 900.0, 600.0],
        );
        mix([(0.0, 0.8, yip(430.0)), (0.15, 0.9, yip(490.0)), (0.32, 1.0, howl)])
            .in_hall(0.25, 0.35)
    }),
    ("slurp", -14.0, || {
        let lap = |hertz: f32| {
            noise(0.1).around(&[hertz, hertz * 1.5, hertz * 3.2], 9.0).swell(0.03, 0.03)
        };
        let gulp = tone(Saw, 0.11, &[210.0, 110.0, 260.0]).below(&[450.0]).swell(0.01, 0.04);
        mix([(0.0, 1.0, phrase(&[72, 74, 71], 0.14, lap)), (0.44, 0.8, gulp)])
    }),
];
