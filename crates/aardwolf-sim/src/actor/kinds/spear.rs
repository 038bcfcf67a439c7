//! The bosses and spectres of Spear of Destiny.

use super::words::*;

const KEY_HOLDER: Kind = Kind { loot: Loot::GoldKey, firing_sound: Some(SoundId(58)), ..BOSS };

#[rustfmt::skip]
pub static TRANS: Kind = Kind {
    number: 23,
    alert_sound: Some(SoundId(70)),
    death_sound: Some(SoundId(71)),
    script: script(&[
        (Stand, &stand(326, One)),
        (Chase, &stride(326, One, CHASING, Behaviour::Gunner)),
        (Attack, &barrage(330)),
        (Die, &[
            show(326, 1).then(Cry), show(326, 1).or_speaking(105),
            show(334, 15), show(335, 15), show(336, 15), show(333, 0),
        ]),
    ]),
    ..KEY_HOLDER
};

#[rustfmt::skip]
pub static WILHELM: Kind = Kind {
    number: 25,
    hit_points: [950, 1050, 1150, 1300],
    haste: Haste::To(2048),
    alert_sound: Some(SoundId(72)),
    death_sound: Some(SoundId(73)),
    projectile: Some((Class::Rocket, SoundId(8))),
    script: script(&[
        (Stand, &stand(337, One)),
        (Chase, &stride(337, One, CHASING, Behaviour::Skirmisher)),
        (Attack, &rocket_and_gun(341)),
        (Die, &[
            show(337, 1).then(Cry), show(337, 10).or_speaking(70),
            show(345, 10), show(346, 10), show(347, 10), show(348, 20),
        ]),
    ]),
    ..KEY_HOLDER
};

#[rustfmt::skip]
pub static UBERMUTANT: Kind = Kind {
    number: 24,
    hit_points: [1050, 1150, 1250, 1400],
    haste: Haste::To(3000),
    death_sound: Some(SoundId(74)),
    script: script(&[
        (Stand, &stand(349, One)),
        (Chase, &stride(349, One, CHASING, Behaviour::Gunner)),
        (Attack, &[
            show(353, 30), show(354, 12).then(Maul), show(355, 12).then(Maul),
            show(356, 12).then(Maul), show(355, 12).then(Maul), show(354, 12).then(Maul),
            show(353, 12),
        ]),
        (Die, &[
            show(349, 1).then(Cry), show(349, 1).or_speaking(70),
            show(357, 15), show(358, 15), show(359, 15), show(360, 15), show(361, 0),
        ]),
    ]),
    ..KEY_HOLDER
};

#[rustfmt::skip]
pub static DEATH_KNIGHT: Kind = Kind {
    number: 26,
    hit_points: [1250, 1350, 1450, 1600],
    haste: Haste::To(2048),
    alert_sound: Some(SoundId(75)),
    death_sound: Some(SoundId(76)),
    projectile: Some((Class::KnightRocket, SoundId(78))),
    script: script(&[
        (Stand, &stand(362, One)),
        (Chase, &stride(362, One, CHASING, Behaviour::Skirmisher)),
        (Attack, &[
            show(366, 30),
            show(367, 10).then(Salvo(-4)), show(369, 10).then(Shoot),
            show(368, 10).then(Salvo(4)), show(369, 10).then(Shoot),
        ]),
        (Die, &[
            show(362, 1).then(Cry), show(362, 10).or_speaking(105),
            show(370, 10), show(371, 10), show(372, 10), show(373, 10), show(374, 10), show(375, 10),
            show(376, 0),
        ]),
    ]),
    ..KEY_HOLDER
};

const PANTING: Step = show(391, 40).then(Pant);
const GASPING: Step = show(392, 40);

#[rustfmt::skip]
pub static ANGEL: Kind = Kind {
    number: 22,
    hit_points: [1450, 1550, 1650, 2000],
    alert_sound: Some(SoundId(65)),
    death_sound: Some(SoundId(77)),
    projectile: Some((Class::Spark, SoundId(69))),
    script: script(&[
        (Stand, &stand(385, One)),
        (Chase, &stride(385, One, CHASING, Behaviour::Skirmisher)),
        (Attack, &[
            show(389, 10).then(BeginVolley),
            show(390, 20).then(Launch),
            show(389, 10).then(ContinueVolley).back_to(Attack, 1),
        ]),
        (Tired, &[PANTING, GASPING, PANTING, GASPING, PANTING, GASPING, PANTING]),
        (Die, &[
            show(385, 1).then(Cry), show(385, 1).or_speaking(105), show(393, 10).then(Slurp),
            show(394, 10), show(395, 10), show(396, 10), show(397, 10), show(398, 10), show(399, 10),
            show(400, 130).then(Win),
        ]),
    ]),
    ..BOSS
};

#[rustfmt::skip]
pub static SPECTRE: Kind = Kind {
    number: 21,
    hit_points: [5, 10, 15, 25],
    haste: Haste::To(800),
    points: 200,
    alert_sound: Some(SoundId(3)),
    script: script(&[
        (Stand, &series::<4>(show(377, 10).doing(Behaviour::Watch))),
        (Chase, &series::<4>(show(377, 10).doing(Behaviour::Haunt))),
        (Die, &[show(381, 10), show(382, 10), show(383, 10), show(384, 300), show(384, 10).then(Revive)]),
    ]),
    ..Kind::PLAIN
};
