//! Menus and the tally: an escapement, and a counting machine with a bell.

use super::{Effect, parts::*};
use crate::sound::wave::{Wave, mix};

fn switched(keys: &[u8]) -> Wave {
    mix([(0.0, 0.7, knock(330.0)), (0.01, 1.0, phrase(keys, 0.065, |hertz| tine(hertz, 0.26)))])
}

pub const ALL: &[Effect] = &[
    ("cursor-moves", -22.0, || knock(1050.0)),
    ("cursor-lands", -20.0, || knock(700.0)),
    ("menu-accept", -15.0, || switched(&[74, 81])),
    ("menu-back", -16.0, || switched(&[74, 67])),
    ("button-assigned", -15.0, || {
        mix([(0.0, 0.8, ratchet(0.1, &[45.0], 1100.0)), (0.1, 1.0, switched(&[86]))])
    }),
    ("tally-tick", -19.0, || clank(1250.0, 0.05)),
    ("tally-done", -13.0, || mix([(0.0, 0.8, knock(240.0)), (0.02, 1.0, bell(1568.0, 0.45))])),
    ("tally-none", -14.0, || {
        mix([
            (0.0, 1.0, horn(0.16, &[156.0, 147.0])),
            (0.18, 1.0, horn(0.34, &[139.0, 131.0, 104.0])),
        ])
    }),
    ("tally-all", -11.0, || phrase(&[79, 83, 86, 91], 0.075, |hertz| bell(hertz, 0.55))),
];
