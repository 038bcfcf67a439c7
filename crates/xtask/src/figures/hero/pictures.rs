//! The status bar's and the tally's pictures of the hero and what he carries.

use aardwolf_data::{Pic, PicId, Picture};

use super::{Mood, face, holding};
use crate::{
    colours::{FIELD, TEAL},
    figures::{
        body::{Grip, Pose, STILL},
        fittings::key,
        weapons,
    },
    sculpt::*,
};

/// Every picture with its name.
pub fn pictures() -> Vec<(PicId, Picture)> {
    let series = |series: Pic, background: u8, cutouts: Vec<Cutout>| {
        (0..).zip(cutouts).map(move |(n, cutout)| (series.nth(n), cutout.on(background)))
    };
    [
        series(Pic::Face, FIELD, face::living()),
        series(Pic::FaceDead, FIELD, vec![face::dead()]),
        series(Pic::FaceGrin, FIELD, vec![face::grin()]),
        series(Pic::FaceMutated, FIELD, vec![face::mutated()]),
        series(Pic::SkillFace, FIELD, face::skills()),
        series(Pic::WeaponIcon, FIELD, weapon_icons()),
        series(Pic::KeyIcon, FIELD, [SOOT, GOLD, STEEL].map(key_icon).into()),
        series(
            Pic::HeroBreathing,
            TEAL,
            vec![breathing(Mood::Grim, 0.0), breathing(Mood::Panting, 0.7)],
        ),
        series(Pic::HeroVictorious, TEAL, vec![victorious()]),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn weapon_icons() -> Vec<Cutout> {
    let sides = [
        (weapons::spanner().roll(90), 1.05),
        (weapons::pistol(), 1.2),
        (weapons::repeater().roll(-14), 0.88),
        (weapons::rotary_gun(), 1.05),
    ];
    let icon = |(model, zoom): (Model, f32)| {
        let side = model.yaw(90);
        Camera::new(48, 24).looking_at(side.bounds().centre()).zoomed(zoom).render(&side)
    };
    sides.map(icon).into()
}

fn key_icon(metal: Material) -> Cutout {
    Camera::new(8, 16).looking_at(v(0, -6.7, 0)).zoomed(0.72).render(&key(metal))
}

/// From the waist up, with the pistol raised and his chest `swell` units up.
fn breathing(mood: Mood, swell: f32) -> Cutout {
    let hero = holding(mood, weapons::pistol(), 0.66);
    let pose = Pose {
        trunk: STILL.at(0, swell, 0),
        head: STILL.yaw(8).pitch(-5.0 * swell),
        hands: [Grip::at(0.36, -0.15, 0.4).pointing(-76, 70), Grip::at(0.05, -0.68, 0.15)],
        ..hero.stand()
    };
    Camera::new(104, 88).looking_at(v(-2, 44.5, 0)).zoomed(2.6).render(&hero.posed(pose).yaw(14))
}

/// Waving the spanner.
fn victorious() -> Cutout {
    let hero = holding(Mood::Joyful, weapons::spanner().pitch(-90), 0.5);
    let pose = Pose {
        trunk: STILL.roll(-4),
        head: STILL.yaw(-22).pitch(-3),
        hands: [Grip::at(0.45, 0.7, 0.2), Grip::at(0.22, -0.1, 0.5)],
        ..hero.stand()
    };
    Camera::new(88, 88).looking_at(v(0, 46, 0)).zoomed(2.2).render(&hero.posed(pose))
}
