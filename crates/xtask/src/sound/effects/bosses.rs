//! The great machines. Each has a voice, and a signal that opens its challenge and its fall.

use super::{Effect, parts::*, speech::Throat};
use crate::sound::wave::{Wave, mix};

const GATEKEEPER: Throat = Throat { hertz: 62.0, size: 1.2, pace: 0.8, rasp: (33.0, 0.5) };
const DOCTOR: Throat = Throat { hertz: 190.0, size: 0.9, pace: 0.9, rasp: (9.0, 0.45) };
const DECOY: Throat = Throat { hertz: 260.0, size: 0.82, pace: 1.0, rasp: (170.0, 0.7) };
const TYRANT: Throat = Throat { hertz: 52.0, size: 1.25, pace: 0.85, rasp: (26.0, 0.55) };
const ROCKETEER: Throat = Throat { hertz: 118.0, size: 1.02, pace: 1.0, rasp: (70.0, 0.6) };
const WARDEN: Throat = Throat { hertz: 172.0, size: 0.92, pace: 0.8, rasp: (43.0, 0.4) };
const GENERAL: Throat = Throat { hertz: 88.0, size: 1.1, pace: 0.95, rasp: (44.0, 0.5) };

fn challenge(signal: Wave, words: Wave) -> Wave {
    mix([(0.0, 0.7, signal), (0.22, 1.0, words)]).driven(1.5).in_hall(0.28, 0.35)
}

fn downfall(signal: Wave, throat: &Throat, phonemes: &str) -> Wave {
    let words = throat.run_down(phonemes);
    let falls = words.seconds() - 0.05;
    mix([
        (0.0, 0.7, blast(0.25, 70.0)),
        (0.0, 0.4, signal.warped(&[1.0, 0.6])),
        (0.12, 0.9, words),
        (falls, 1.0, blast(0.7, 42.0)),
        (falls + 0.1, 0.5, clatter(0.6, 14, throat.hertz * 2.5)),
    ])
    .driven(1.5)
}

fn gong() -> Wave {
    clank(98.0, 1.0)
}

fn drill() -> Wave {
    motor(0.4, &[250.0, 560.0, 600.0])
}

fn great_clock() -> Wave {
    bell(196.0, 1.4)
}

fn siren() -> Wave {
    whistle(0.4, &[500.0, 1300.0, 1500.0])
}

fn keys() -> Wave {
    clatter(0.3, 12, 1300.0)
}

fn bugle() -> Wave {
    phrase(&[55, 62, 67], 0.09, |hertz| horn(0.13, &[hertz]))
}

pub const ALL: &[Effect] = &[
    ("gatekeeper-alert", -6.0, || {
        challenge(gong(), GATEKEEPER.say("n ow w ey , aw t", &[1.2, 1.3, 1.1, 1.25, 0.8]))
    }),
    ("gatekeeper-dies", -5.0, || downfall(gong(), &GATEKEEPER, "ah n l aa k t")),
    ("doctor-alert", -7.0, || {
        challenge(drill(), DOCTOR.say("h ow l d s t ih l l", &[1.1, 1.4, 1.0, 1.5, 0.9]))
    }),
    ("doctor-dies", -5.0, || downfall(drill(), &DOCTOR, "n ow k y uw r")),
    ("decoy-alert", -8.0, || DECOY.say("ow v er h iy r", &[1.2, 1.0, 1.5, 1.1]).echoed(0.16, 0.6)),
    ("decoy-dies", -7.0, || {
        mix([
            (0.0, 0.6, sparks(0.3)),
            (0.05, 1.0, DECOY.run_down("f uw l d y uw")),
            (0.6, 0.5, steam(0.6, &[3000.0, 700.0])),
        ])
    }),
    ("tyrant-alert", -6.0, || {
        challenge(great_clock(), TYRANT.say("y ao r t ay m ih z ah p", &[1.1, 1.4, 1.2, 1.3, 0.85]))
    }),
    ("tyrant-dies", -5.0, || downfall(great_clock(), &TYRANT, "m ay k l aa k s")),
    ("rocketeer-alert", -7.0, || {
        challenge(siren(), ROCKETEER.say("f y uw z ih z l ih t", &[1.2, 1.3, 1.0, 1.4, 1.1]))
    }),
    ("rocketeer-dies", -5.0, || downfall(siren(), &ROCKETEER, "m ih s f ay er")),
    ("warden-alert", -7.0, || {
        challenge(keys(), WARDEN.say("l ay t s , aw t", &[1.2, 1.35, 1.1, 0.75]))
    }),
    ("warden-dies", -5.0, || downfall(keys(), &WARDEN, "m ay k iy z")),
    ("general-alert", -6.0, || {
        challenge(bugle(), GENERAL.say("ao l g ah n z , f ay er", &[1.1, 1.2, 1.0, 1.55, 1.2]))
    }),
    ("general-dies", -5.0, || downfall(bugle(), &GENERAL, "r ih t r iy t")),
    ("armour-stomps", -7.0, || {
        mix([
            (0.0, 1.0, thump(48.0, 0.32)),
            (0.0, 0.6, clank(135.0, 0.3)),
            (0.12, 0.16, steam(0.22, &[2800.0, 1900.0])),
        ])
        .driven(2.0)
    }),
    ("armour-breaks", -5.0, || {
        mix([
            (0.0, 1.0, blast(0.45, 56.0)),
            (0.08, 0.5, spring(0.6, &[110.0, 150.0, 80.0])),
            (0.15, 0.3, steam(0.9, &[3800.0, 1500.0])),
            (0.3, 0.8, clatter(0.8, 13, 150.0)),
        ])
        .driven(1.8)
    }),
];
