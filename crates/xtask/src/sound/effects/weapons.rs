//! Guns, blades and missiles. The hero's are bright and close; the machines' are duller, with steam.

use super::{Effect, parts::*};
use crate::sound::wave::{Shape::Saw, mix, noise, tone};

pub const ALL: &[Effect] = &[
    ("knife-stabs", -13.0, || {
        let swish = noise(0.16).around(&[700.0, 2600.0, 3600.0, 1500.0], 2.5).swell(0.07, 0.08);
        mix([(0.0, 1.0, swish), (0.08, 0.3, clank(1900.0, 0.22))])
    }),
    ("pistol-fires", -4.0, || {
        let shot = blast(0.42, 95.0).in_hall(0.2, 0.3);
        mix([(0.0, 1.0, shot), (0.0, 0.15, clank(880.0, 0.16)), (0.17, 0.14, click(2800.0))])
            .driven(2.0)
    }),
    ("machine-gun-fires", -5.0, || {
        let shot = blast(0.26, 115.0).in_hall(0.18, 0.22);
        mix([(0.0, 1.0, shot), (0.07, 0.28, clank(1250.0, 0.06))]).driven(2.0)
    }),
    ("chain-gun-fires", -4.0, || {
        let barrels = motor(0.42, &[230.0, 230.0, 130.0]);
        let shots = mix([(0.0, 1.0, blast(0.28, 72.0)), (0.043, 0.6, blast(0.15, 88.0))]);
        mix([(0.0, 1.0, shots.in_hall(0.2, 0.28)), (0.0, 0.13, barrels)]).driven(1.6)
    }),
    ("guard-fires", -7.0, || {
        let barrel = blast(0.32, 80.0).echoed(0.0031, 0.04).below(&[2600.0]);
        mix([(0.0, 1.0, barrel), (0.07, 0.22, steam(0.25, &[3600.0, 2200.0]))])
            .driven(1.8)
            .in_hall(0.3, 0.3)
    }),
    ("trooper-fires", -6.0, || {
        let rivet = |time| {
            (time, 1.0, mix([(0.0, 1.0, blast(0.12, 66.0)), (0.0, 0.45, clank(310.0, 0.1))]))
        };
        mix([0.0, 0.07, 0.14].map(rivet)).driven(1.6).in_hall(0.3, 0.3)
    }),
    ("boss-fires", -4.0, || {
        let cannon = mix([(0.0, 1.0, blast(0.3, 50.0)), (0.072, 0.9, blast(0.36, 44.0))]);
        mix([(0.0, 1.0, cannon), (0.0, 0.3, clank(170.0, 0.35))]).driven(2.0).in_hall(0.3, 0.35)
    }),
    ("syringe-thrown", -12.0, || {
        mix([
            (0.0, 1.0, spring(0.18, &[260.0, 330.0])),
            (0.03, 0.5, whistle(0.32, &[3100.0, 2500.0, 1500.0])),
        ])
    }),
    ("flame-thrown", -10.0, || {
        let roar = rumble(0.5, &[500.0, 1900.0, 900.0, 400.0]).flutter(&[31.0, 19.0], 0.5);
        mix([(0.0, 0.6, thump(70.0, 0.14)), (0.0, 1.0, roar.swell(0.04, 0.35))]).driven(2.0)
    }),
    ("rocket-fired", -7.0, || {
        let exhaust = noise(0.7).around(&[500.0, 1800.0, 1400.0, 800.0], 1.5).swell(0.05, 0.55);
        let scream =
            tone(Saw, 0.6, &[300.0, 900.0, 760.0, 560.0]).below(&[2000.0]).swell(0.1, 0.45);
        mix([(0.0, 0.9, blast(0.16, 60.0)), (0.02, 1.0, exhaust), (0.04, 0.16, scream)]).driven(2.0)
    }),
    ("rocket-explodes", -3.0, || {
        let roll = rumble(1.1, &[700.0, 160.0]).struck();
        mix([(0.0, 1.0, blast(0.8, 44.0)), (0.05, 0.7, roll), (0.3, 0.16, clatter(0.6, 9, 620.0))])
            .driven(1.8)
    }),
];
