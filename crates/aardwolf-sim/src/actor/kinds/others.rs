//! Projectiles, and the actors that are not enemies.

use super::words::*;

pub static INERT: Kind = Kind { number: 2, ..Kind::PLAIN };

#[rustfmt::skip]
pub static RUNNER: Kind = Kind {
    number: 14,
    script: script(&[
        (Chase, &stride(408, One, [12, 3, 8], Behaviour::HeroRun)),
        (Leap, &[
            show(412, 14).doing(Behaviour::HeroLeap),
            show(413, 14).doing(Behaviour::HeroLeap).then(Shout),
            show(414, 14).doing(Behaviour::HeroLeap),
            show(415, 300).then(Win),
        ]),
    ]),
    ..Kind::PLAIN
};

const MISSILE: Kind = Kind { speed: 8192, damage: 30, ..Kind::PLAIN };

const fn spinning(first: u16) -> [Step; 4] {
    series(show(first, 6).doing(Behaviour::Fly))
}

const fn trailing_smoke(first: u16) -> [Step; 1] {
    [show(first, 3).seen(Eight).doing(Behaviour::Fly).then(Puff)]
}

pub static SYRINGE: Kind =
    Kind { number: 12, damage: 20, script: script(&[(Fly, &spinning(317))]), ..MISSILE };

pub static SPARK: Kind = Kind { number: 28, script: script(&[(Fly, &spinning(322))]), ..MISSILE };

pub static FLAME: Kind = Kind {
    number: 13,
    speed: 4608,
    script: script(&[(Fly, &series::<2>(show(326, 6).doing(Behaviour::Waft).then(Lurch)))]),
    ..Kind::PLAIN
};

pub static ROCKET: Kind = Kind {
    number: 20,
    spear_sprite_shift: -78,
    script: script(&[
        (Fly, &trailing_smoke(370)),
        (Smoke, &series::<4>(show(378, 3))),
        (Blast, &series::<3>(show(382, 6))),
    ]),
    ..MISSILE
};

pub static KNIGHT_ROCKET: Kind = Kind {
    number: 27,
    script: script(&[
        (Fly, &trailing_smoke(307)),
        (Smoke, &series::<4>(show(315, 3))),
        (Blast, &series::<3>(show(319, 6))),
    ]),
    ..MISSILE
};
