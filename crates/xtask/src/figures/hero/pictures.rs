//! The status bar's and the tally's pictures of the hero and what he carries.

use aardwolf_data::{Pic, PicId, Picture};

use super::{Mood, face, holding};
use crate::figures::{
    body::{Grip, Pose, STILL},
    fittings::key,
    kit::*,
    weapons,
};

/// The colour behind faces and icons.
const PANEL: u8 = 31;
/// The colour of the tally screen.
const TALLY: u8 = 127;

/// Every picture with its name.
pub fn pictures() -> Vec<(PicId, Picture)> {
    let series = |series: Pic, background: u8, canvases: Vec<Canvas>| {
        (0..).zip(canvases).map(move |(n, canvas)| (series.nth(n), canvas.on(background)))
    };
    [
        series(Pic::Face, PANEL, face::living()),
        series(Pic::FaceDead, PANEL, vec![face::dead()]),
        series(Pic::FaceGrin, PANEL, vec![face::grin()]),
        series(Pic::FaceMutated, PANEL, vec![face::mutated()]),
        series(Pic::SkillFace, PANEL, face::skills()),
        series(Pic::WeaponIcon, PANEL, weapon_icons()),
        series(Pic::KeyIcon, PANEL, [SOOT, GOLD, STEEL].map(key_icon).into()),
        series(
            Pic::HeroBreathing,
            TALLY,
            vec![breathing(Mood::Grim, 0.0), breathing(Mood::Panting, 0.7)],
        ),
        series(Pic::HeroVictorious, TALLY, vec![victorious()]),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn weapon_icons() -> Vec<Canvas> {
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

fn key_icon(metal: Material) -> Canvas {
    Camera::new(8, 16).looking_at(v(0, -6.7, 0)).zoomed(0.72).render(&key(metal))
}

/// From the waist up, with the pistol raised and his chest `swell` units up.
fn breathing(mood: Mood, swell: f32) -> Canvas {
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
fn victorious() -> Canvas {
    let hero = holding(Mood::Joyful, weapons::spanner().pitch(-90), 0.5);
    let pose = Pose {
        trunk: STILL.roll(-4),
        head: STILL.yaw(-22).pitch(-3),
        hands: [Grip::at(0.45, 0.7, 0.2), Grip::at(0.22, -0.1, 0.5)],
        ..hero.stand()
    };
    Camera::new(88, 88).looking_at(v(0, 46, 0)).zoomed(2.2).render(&hero.posed(pose))
}
