//! The common machines. Each kind has its own voice and metal, so that it is known unseen.

use super::{Effect, parts::*, speech::Throat};
use crate::sound::wave::{Shape::Saw, Wave, mix, noise, tone};

const SENTRY: Throat = Throat { hertz: 150.0, size: 0.97, pace: 1.15, rasp: (55.0, 0.35) };
const HEAVY: Throat = Throat { hertz: 72.0, size: 1.16, pace: 1.05, rasp: (29.0, 0.6) };
const DUELLIST: Throat = Throat { hertz: 225.0, size: 0.87, pace: 1.3, rasp: (110.0, 0.3) };

/// A sentry is hit, makes this noise, and falls to pieces.
fn sentry_dies(last_noise: Wave, pieces: u32) -> Wave {
    let falls = (last_noise.seconds() * 0.7).min(0.45);
    mix([
        (0.0, 0.8, clank(480.0 + 14.0 * pieces as f32, 0.22)),
        (0.03, 0.9, last_noise),
        (falls, 0.5, thump(85.0, 0.16)),
        (falls, 0.6, clatter(0.38, pieces, 540.0)),
    ])
    .driven(1.5)
}

/// A hound's voice: a klaxon in a tin muzzle.
fn bark(seconds: f32, curve: &[f32]) -> Wave {
    let throat = mix([(0.0, 1.0, tone(Saw, seconds, curve)), (0.0, 0.8, noise(seconds))]);
    let jaw = throat.clone().around(&[450.0, 950.0, 800.0, 420.0], 3.0);
    let muzzle = throat.around(&[1300.0, 1900.0, 1100.0], 5.0);
    mix([(0.0, 1.0, jaw), (0.0, 0.6, muzzle)])
        .flutter(&[75.0], 0.5)
        .driven(3.0)
        .swell(0.008, seconds * 0.55)
}

pub const ALL: &[Effect] = &[
    ("guard-alert", -9.0, || {
        let intruder = SENTRY.say("ih n t r uw d er", &[1.0, 1.0, 1.5, 1.45, 1.05]);
        mix([(0.0, 0.45, bell(1320.0, 0.25)), (0.07, 1.0, intruder)]).in_hall(0.18, 0.2)
    }),
    ("guard-dies-1", -9.0, || sentry_dies(SENTRY.run_down("eh r er"), 7)),
    ("guard-dies-2", -9.0, || sentry_dies(spring(0.55, &[190.0, 240.0, 150.0]), 8)),
    ("guard-dies-3", -9.0, || sentry_dies(motor(0.6, &[330.0, 210.0, 45.0]), 6)),
    ("guard-dies-4", -9.0, || sentry_dies(SENTRY.run_down("f ao l t"), 9)),
    ("guard-dies-5", -9.0, || sentry_dies(whistle(0.55, &[2100.0, 1700.0, 600.0]), 10)),
    ("guard-dies-6", -9.0, || sentry_dies(sparks(0.5), 5)),
    ("guard-dies-7", -9.0, || sentry_dies(ratchet(0.6, &[70.0, 35.0, 7.0], 950.0), 4)),
    ("guard-dies-8", -9.0, || sentry_dies(SENTRY.run_down("ow n ow"), 11)),
    ("rare-scream", -9.0, || {
        let cuckoo = || phrase(&[79, 75], 0.17, |hertz| whistle(0.15, &[hertz]));
        let calls = mix([
            (0.0, 0.5, spring(0.25, &[220.0, 300.0])),
            (0.12, 1.0, cuckoo()),
            (0.55, 1.0, cuckoo()),
        ]);
        sentry_dies(calls.warped(&[1.0, 1.0, 1.0, 0.6]), 3)
    }),
    ("trooper-alert", -8.0, || {
        let stand_down = HEAVY.say("s t ae n d aw n", &[1.15, 1.2, 1.1, 0.85]);
        mix([(0.0, 0.6, clank(150.0, 0.3)), (0.02, 1.0, stand_down)]).in_hall(0.22, 0.22)
    }),
    ("trooper-dies", -7.0, || {
        mix([
            (0.0, 0.8, clank(190.0, 0.4)),
            (0.03, 0.8, HEAVY.run_down("b r ow k")),
            (0.1, 0.35, steam(0.8, &[3400.0, 1300.0])),
            (0.55, 1.0, thump(52.0, 0.4)),
            (0.55, 0.7, clatter(0.45, 6, 170.0)),
        ])
        .driven(1.8)
    }),
    ("officer-alert", -9.0, || {
        let blade = noise(0.16).around(&[2200.0, 4300.0], 9.0).swell(0.1, 0.03);
        let on_guard = DUELLIST.say("aa n g aa r d", &[1.0, 0.95, 1.45, 1.2]);
        mix([(0.0, 0.5, blade), (0.13, 0.35, clank(1750.0, 0.4)), (0.16, 1.0, on_guard)])
            .in_hall(0.16, 0.2)
    }),
    ("officer-dies", -9.0, || {
        mix([
            (0.0, 0.7, clank(1100.0, 0.2)),
            (0.02, 1.0, DUELLIST.run_down("w eh l s t r ah k")),
            (0.55, 0.45, ratchet(0.5, &[7.0, 14.0, 45.0], 1600.0).swell(0.001, 0.3)),
        ])
    }),
    ("mutant-dies", -9.0, || {
        let rusty_hinge =
            tone(Saw, 0.5, &[60.0, 95.0, 50.0, 24.0]).around(&[1500.0, 2300.0, 900.0], 12.0);
        mix([
            (0.0, 0.7, sparks(0.22)),
            (0.04, 0.9, rusty_hinge.swell(0.02, 0.2)),
            (0.25, 1.0, clatter(0.65, 22, 330.0)),
        ])
        .driven(2.0)
    }),
    ("dog-alert", -8.0, || {
        let barks = [
            (0.0, 0.9, bark(0.14, &[250.0, 400.0, 230.0])),
            (0.2, 1.0, bark(0.19, &[270.0, 440.0, 330.0, 190.0])),
        ];
        mix([(0.0, 1.0, mix(barks)), (0.15, 0.3, click(1700.0)), (0.39, 0.3, click(1700.0))])
            .in_hall(0.2, 0.22)
    }),
    ("dog-bites", -8.0, || {
        let snarl = bark(0.2, &[85.0, 130.0, 150.0]).flutter(&[34.0], 0.8);
        mix([(0.0, 0.7, snarl), (0.15, 1.0, clank(720.0, 0.13)), (0.15, 0.7, thump(130.0, 0.07))])
            .driven(2.0)
    }),
    ("dog-dies", -10.0, || {
        let whimper = whistle(0.45, &[1250.0, 1100.0, 420.0]).flutter(&[26.0, 10.0], 0.7);
        mix([
            (0.0, 1.0, bark(0.15, &[600.0, 1050.0, 800.0])),
            (0.12, 0.6, whimper),
            (0.34, 0.55, clatter(0.3, 6, 800.0)),
        ])
    }),
];
