//! The status bar's and the tally's pictures of the hero and what he carries.

use aardwolf_data::{Pic, PicId, Picture};

use super::{Mood, body, face};
use crate::figures::{
    arms::Tool,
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
        (weapons::pistol().model, 1.2),
        (weapons::repeater().model.roll(-14), 0.92),
        (weapons::rotary_gun(0).model, 1.05),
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

/// From the waist up, with the repeater on his shoulder and his chest `swell` units up.
fn breathing(mood: Mood, swell: f32) -> Canvas {
    let mut hero = body(mood);
    let gun = weapons::repeater().model.scaled(0.62);
    hero.tools[0] = Tool::new(hero.tools[0].model.clone().and(gun), Vec3::ZERO);
    let pose = Pose {
        trunk: STILL.at(0, swell, 0),
        head: STILL.yaw(12).pitch(-5.0 * swell),
        hands: [Grip::at(0.4, -0.25, 0.45).pointing(-68, -75), Grip::at(0.05, -0.68, 0.15)],
        ..hero.stand()
    };
    Camera::new(104, 88).looking_at(v(-2, 44.5, 0)).zoomed(2.6).render(&hero.posed(pose).yaw(14))
}

/// Waving the spanner.
fn victorious() -> Canvas {
    let mut hero = body(Mood::Joyful);
    let spanner = weapons::spanner().roll(90).scaled(0.5);
    hero.tools[0] = Tool::new(hero.tools[0].model.clone().and(spanner), Vec3::ZERO);
    let pose = Pose {
        trunk: STILL.roll(-4),
        head: STILL.yaw(-16).pitch(-8),
        hands: [Grip::at(0.45, 0.75, 0.2).pointing(-85, -90), Grip::at(0.3, -0.1, 0.5)],
        ..hero.stand()
    };
    Camera::new(88, 88).looking_at(v(0, 46, 0)).zoomed(2.2).render(&hero.posed(pose))
}
