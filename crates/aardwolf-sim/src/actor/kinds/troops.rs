//! The five ordinary enemies, which both families have.

use super::words::*;

const PATROLLING: [i16; 3] = [20, 5, 15];

const TROOP: Kind = Kind {
    speed: 512,
    loot: Loot::Clip,
    is_troop: true,
    firing_sound: Some(SoundId(58)),
    spear_sprite_shift: 4,
    ..Kind::PLAIN
};

/// Its dying cry is picked from several.
#[rustfmt::skip]
pub static GUARD: Kind = Kind {
    number: 3,
    hit_points: [25; 4],
    haste: Haste::Times(3),
    reaction: Reaction::RollOver(4),
    points: 100,
    alert_sound: Some(SoundId(21)),
    script: script(&[
        (Stand, &stand(50, Eight)),
        (Patrol, &stride(58, Eight, PATROLLING, Behaviour::Patrol)),
        (Chase, &stride(58, Eight, CHASING, Behaviour::Gunner)),
        (Attack, &[show(96, 20), show(97, 20).then(Shoot), show(98, 20)]),
        (PainOdd, &[show(90, 10).seen(Two)]),
        (PainEven, &[show(94, 10).seen(Two)]),
        (Die, &[show(91, 15).then(Cry), show(92, 15), show(93, 15), show(95, 0)]),
    ]),
    ..TROOP
};

#[rustfmt::skip]
pub static OFFICER: Kind = Kind {
    number: 4,
    hit_points: [50; 4],
    haste: Haste::Times(5),
    reaction: Reaction::Fixed(2),
    points: 400,
    alert_sound: Some(SoundId(66)),
    death_sound: Some(SoundId(67)),
    script: script(&[
        (Stand, &stand(238, Eight)),
        (Patrol, &stride(246, Eight, PATROLLING, Behaviour::Patrol)),
        (Chase, &stride(246, Eight, CHASING, Behaviour::Gunner)),
        (Attack, &[show(285, 6), show(286, 20).then(Shoot), show(287, 10)]),
        (PainOdd, &[show(278, 10).seen(Two)]),
        (PainEven, &[show(282, 10).seen(Two)]),
        (Die, &[show(279, 11).then(Cry), show(280, 11), show(281, 11), show(283, 11), show(284, 0)]),
    ]),
    ..TROOP
};

#[rustfmt::skip]
pub static TROOPER: Kind = Kind {
    number: 5,
    hit_points: [100; 4],
    haste: Haste::Times(4),
    reaction: Reaction::RollOver(6),
    points: 500,
    loot: Loot::Gun,
    marksman: true,
    alert_sound: Some(SoundId(51)),
    firing_sound: Some(SoundId(60)),
    death_sound: Some(SoundId(56)),
    script: script(&[
        (Stand, &stand(138, Eight)),
        (Patrol, &stride(146, Eight, PATROLLING, Behaviour::Patrol)),
        (Chase, &stride(146, Eight, CHASING, Behaviour::Gunner)),
        (Attack, &[
            show(184, 20),
            show(185, 20).then(Shoot), show(186, 10),
            show(185, 10).then(Shoot), show(186, 10),
            show(185, 10).then(Shoot), show(186, 10),
            show(185, 10).then(Shoot), show(186, 10),
        ]),
        (PainOdd, &[show(178, 10).seen(Two)]),
        (PainEven, &[show(182, 10).seen(Two)]),
        (Die, &[show(179, 15).then(Cry), show(180, 15), show(181, 15), show(183, 0)]),
    ]),
    ..TROOP
};

#[rustfmt::skip]
pub static DOG: Kind = Kind {
    number: 6,
    hit_points: [1; 4],
    speed: 1500,
    haste: Haste::Times(2),
    reaction: Reaction::RollOver(8),
    points: 200,
    loot: Loot::Nothing,
    opens_doors: false,
    alert_sound: Some(SoundId(41)),
    death_sound: Some(SoundId(10)),
    script: script(&[
        (Patrol, &stride(99, Eight, PATROLLING, Behaviour::Patrol)),
        (Chase, &stride(99, Eight, CHASING, Behaviour::Hound)),
        (Attack, &[show(135, 10), show(136, 10).then(Bite), show(137, 10), show(135, 10), show(99, 10)]),
        (Die, &[show(131, 15).then(Cry), show(132, 15), show(133, 15), show(134, 15)]),
    ]),
    ..TROOP
};

#[rustfmt::skip]
pub static MUTANT: Kind = Kind {
    number: 11,
    hit_points: [45, 55, 55, 65],
    haste: Haste::Times(3),
    reaction: Reaction::RollOver(6),
    points: 700,
    death_sound: Some(SoundId(52)),
    script: script(&[
        (Stand, &stand(187, Eight)),
        (Patrol, &stride(195, Eight, PATROLLING, Behaviour::Patrol)),
        (Chase, &stride(195, Eight, CHASING, Behaviour::Gunner)),
        (Attack, &[show(234, 6).then(Shoot), show(235, 20), show(236, 10).then(Shoot), show(237, 20)]),
        (PainOdd, &[show(227, 10).seen(Two)]),
        (PainEven, &[show(231, 10).seen(Two)]),
        (Die, &[show(228, 7).then(Cry), show(229, 7), show(230, 7), show(232, 7), show(233, 0)]),
    ]),
    ..TROOP
};
