//! Posed figures for large pictures. Each stands on the origin and faces `+z`.

use aardwolf_data::Picture;

use super::{
    body::Grip,
    bosses,
    hero::{self, Mood},
    troops, weapons,
};
use crate::sculpt::{Camera, Model, Place};

/// Draws `figure` on `picture` with its feet at `feet`, and `zoom` pixels to one of its units.
pub fn stand(picture: &mut Picture, figure: &Model, feet: (i32, i32), zoom: f32) {
    // Room for the tallest figure, above and below the middle of the view.
    let reach = (80.0 * zoom) as i32;
    let view = Camera::new(2 * reach, 2 * reach).zoomed(zoom).render(figure);
    view.paste(picture, feet.0 - reach, feet.1 - reach);
}

/// The hero at a run, with the pistol raised. He is about 62 units tall.
pub fn hero() -> Model {
    let body = hero::holding(Mood::Panting, weapons::pistol(), 0.6);
    let mut pose = hero::run(&body, 0);
    pose.hands[0] = Grip::at(0.45, 0.0, 0.45).pointing(-72, -75);
    pose.head = pose.head.pitch(3).yaw(14);
    body.posed(pose)
}

/// A guard taking aim.
pub fn guard() -> Model {
    let body = troops::guard::body();
    body.posed(body.raise(1.0))
}

/// A trooper on the march.
pub fn trooper() -> Model {
    let body = troops::trooper::body();
    body.posed(body.walk(0))
}

/// A hound at full stretch.
pub fn hound() -> Model {
    troops::hound::running(0)
}

/// The gatekeeper with its guns level. It is about 75 units tall.
pub fn gatekeeper() -> Model {
    let body = bosses::gatekeeper::body();
    body.posed(body.raise(0.8))
}
