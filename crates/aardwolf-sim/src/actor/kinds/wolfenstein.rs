//! The bosses and ghosts of Wolfenstein 3D.

use super::words::*;

const FACING_SOUTH: Kind = Kind { speed: 512, faces: Some(Compass::South), ..BOSS };
const FACING_NORTH: Kind = Kind { faces: Some(Compass::North), ..FACING_SOUTH };

/// Stands for its last words, falls over four pictures, and is then replayed.
const fn fall_on_camera(standing: u16, cry_tics: i16, falling: u16) -> [Step; 6] {
    let [first, second, third] = series(show(falling, 10));
    let (cry, speak) = (show(standing, cry_tics).then(Cry), show(standing, 5).or_speaking(140));
    [cry, speak, first, second, third, show(falling + 3, 20).then(ReplayDeath)]
}

/// Raises two guns and fires five bursts.
const fn five_bursts(raised: u16) -> [Step; 6] {
    let [raise, left, right, ..] = barrage(raised);
    [raise, left, right, left, right, left]
}

const fn drift(sprite: u16) -> Step {
    show(sprite, 10).doing(Behaviour::Haunt)
}

/// Each of its four looks is a loop of two steps.
#[rustfmt::skip]
pub static GHOST: Kind = Kind {
    number: 15,
    speed: 1500,
    faces: Some(Compass::East),
    script: script(&[
        (Chase, &[
            drift(288), drift(289).back_to(Chase, 0),
            drift(292), drift(293).back_to(Chase, 2),
            drift(290), drift(291).back_to(Chase, 4),
            drift(294), drift(295).back_to(Chase, 6),
        ]),
    ]),
    ..Kind::PLAIN
};

#[rustfmt::skip]
pub static GATEKEEPER: Kind = Kind {
    number: 7,
    loot: Loot::GoldKey,
    marksman: true,
    alert_sound: Some(SoundId(55)),
    firing_sound: Some(SoundId(59)),
    death_sound: Some(SoundId(50)),
    script: script(&[
        (Stand, &stand(296, One)),
        (Chase, &stride(296, One, CHASING, Behaviour::Gunner)),
        (Attack, &barrage(300)),
        (Die, &[show(304, 15).then(Cry), show(305, 15), show(306, 15), show(303, 0)]),
    ]),
    ..FACING_SOUTH
};

#[rustfmt::skip]
pub static WARDEN: Kind = Kind {
    number: 17,
    loot: Loot::GoldKey,
    alert_sound: Some(SoundId(82)),
    firing_sound: Some(SoundId(58)),
    death_sound: Some(SoundId(83)),
    script: script(&[
        (Stand, &stand(385, One)),
        (Chase, &stride(385, One, CHASING, Behaviour::Gunner)),
        (Attack, &barrage(389)),
        (Die, &[show(393, 15).then(Cry), show(394, 15), show(395, 15), show(392, 0)]),
    ]),
    ..FACING_NORTH
};

#[rustfmt::skip]
pub static DOCTOR: Kind = Kind {
    number: 8,
    hit_points: [850, 950, 1550, 2400],
    cries_at_once: true,
    alert_sound: Some(SoundId(64)),
    death_sound: Some(SoundId(63)),
    projectile: Some((Class::Syringe, SoundId(8))),
    script: script(&[
        (Stand, &stand(307, One)),
        (Chase, &stride(307, One, CHASING, Behaviour::Skirmisher)),
        (Attack, &[show(311, 30), show(312, 10).then(Launch)]),
        (Die, &fall_on_camera(307, 10, 313)),
        (Replay, &[show(307, 1)]),
    ]),
    ..FACING_SOUTH
};

#[rustfmt::skip]
pub static ROCKETEER: Kind = Kind {
    number: 18,
    alert_sound: Some(SoundId(80)),
    death_sound: Some(SoundId(79)),
    projectile: Some((Class::Rocket, SoundId(85))),
    script: script(&[
        (Stand, &stand(360, One)),
        (Chase, &stride(360, One, CHASING, Behaviour::Skirmisher)),
        (Attack, &[show(364, 30), show(365, 10).then(Launch)]),
        (Die, &fall_on_camera(360, 1, 366)),
        (Replay, &[show(360, 1)]),
    ]),
    ..FACING_NORTH
};

#[rustfmt::skip]
pub static GENERAL: Kind = Kind {
    number: 19,
    alert_sound: Some(SoundId(81)),
    firing_sound: Some(SoundId(85)),
    death_sound: Some(SoundId(84)),
    projectile: Some((Class::Rocket, SoundId(85))),
    script: script(&[
        (Stand, &stand(396, One)),
        (Chase, &stride(396, One, CHASING, Behaviour::Skirmisher)),
        (Attack, &rocket_and_gun(400)),
        (Die, &fall_on_camera(396, 1, 404)),
        (Replay, &[show(396, 1)]),
    ]),
    ..FACING_SOUTH
};

const BLAZE: Step = show(325, 8).then(Launch);

#[rustfmt::skip]
pub static DECOY: Kind = Kind {
    number: 9,
    hit_points: [200, 300, 400, 500],
    points: 2000,
    opens_doors: false,
    alert_sound: Some(SoundId(62)),
    death_sound: Some(SoundId(65)),
    projectile: Some((Class::Flame, SoundId(69))),
    script: script(&[
        (Stand, &stand(321, One)),
        (Chase, &stride(321, One, CHASING, Behaviour::Drifter)),
        (Attack, &[BLAZE, BLAZE, BLAZE, BLAZE, BLAZE, BLAZE, BLAZE, BLAZE, show(325, 8)]),
        (Die, &[
            show(328, 10).then(Cry), show(329, 10), show(330, 10), show(331, 10), show(332, 10),
            show(333, 0),
        ]),
    ]),
    ..FACING_NORTH
};

const STOMPING: [Step; 6] = {
    let [left, pause, lift, right, rest, drop] = stride(334, One, [10, 6, 8], Behaviour::Gunner);
    [left.then(Stomp), pause, lift, right.then(Stomp), rest, drop]
};

#[rustfmt::skip]
pub static ARMOURED_TYRANT: Kind = Kind {
    number: 10,
    hit_points: [800, 950, 1050, 1200],
    alert_sound: Some(SoundId(53)),
    firing_sound: Some(SoundId(59)),
    death_sound: Some(SoundId(57)),
    script: script(&[
        (Stand, &stand(334, One)),
        (Chase, &STOMPING),
        (Attack, &five_bursts(338)),
        (Die, &[show(342, 10).then(Cry), show(343, 10), show(344, 10).then(Unsuit), show(341, 0)]),
    ]),
    ..FACING_SOUTH
};

#[rustfmt::skip]
pub static TYRANT: Kind = Kind {
    number: 16,
    hit_points: [500, 700, 800, 900],
    speed: 2560,
    haste: Haste::To(2560),
    cries_at_once: true,
    alert_sound: Some(SoundId(53)),
    firing_sound: Some(SoundId(59)),
    death_sound: Some(SoundId(54)),
    script: script(&[
        (Chase, &stride(345, One, [6, 4, 2], Behaviour::Gunner)),
        (Attack, &five_bursts(349)),
        (Die, &[
            show(345, 1).then(Cry), show(345, 5).or_speaking(140), show(353, 10).then(Slurp),
            show(354, 10), show(355, 10), show(356, 10), show(357, 10), show(358, 10), show(359, 10),
            show(352, 20).then(ReplayDeath),
        ]),
        (Replay, &[show(345, 10)]),
    ]),
    ..BOSS
};
