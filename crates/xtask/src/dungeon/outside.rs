//! The veld at dawn: seen through the way out, and at the end.

use aardwolf_data::Picture;

use super::{CLEAR, FACE, Pictures};
use crate::{
    figures::showcase,
    relief::{Canvas, Material, material::*, noise::pick, shape::*},
    sculpt::{Camera, Place, v},
};

const DAWN: Material =
    Material::glowing(&[158, 174, 173, 172, 189, 188, 61, 60, 59, 58, 57, 56, 161, 66, 64], 0.0)
        .blended();
const GRASS: Material =
    Material::glowing(&[0, 223, 222, 220, 218, 216, 214, 212, 209, 57], 0.5).blended();

pub fn all() -> Pictures {
    vec![("parts/daylight".into(), archway().picture()), ("parts/ending".into(), ending())]
}

/// Sky, sun, hills and thorn trees over all of `view`, with the horizon on that row.
fn veld(view: &mut Canvas, horizon: i32) {
    let (width, height) = (view.width(), view.height());
    let sun = (width * 9 / 16, horizon - 4);
    view.level(&view.all(), DAWN, 0.0);
    view.tone_by(&view.all(), |at| 0.72 * at.y / horizon as f32);
    view.halo(sun, width as f32 / 3.0, 0.3);
    view.paint(&oval(sun, 13.0, 11.0), DAWN.lit(1.0));
    for n in 0..6 {
        let centre = (pick(width, n, 3), horizon / 4 + pick(horizon / 2, n, 8));
        view.tone(&oval(centre, 26.0, 1.8).ragged(0.8, n), 0.16);
    }
    let hills =
        oval((width / 5, horizon + 2), 56.0, 11.0) | oval((width * 9 / 10, horizon + 2), 48.0, 8.0);
    view.paint(&hills.ragged(1.0, 2), VIOLET.lit(0.3));
    let plain = rect(0, horizon, width, height);
    view.level(&plain, GRASS, 0.0);
    view.tone_by(&plain, |at| 0.36 - 0.55 * (at.y - horizon as f32) / (height - horizon) as f32);
    view.grain(&plain, 0.13, (2, 2), 5);
    for (x, size) in [(width * 3 / 8, 9), (width * 3 / 4, 20)] {
        let (foot, top) = (horizon + size / 3, horizon - size);
        let limbs =
            line(&[(x, foot), (x, top + size / 2), (x - size / 2, top)], size as f32 / 9.0 + 0.4)
                | line(&[(x, top + size / 2), (x + size / 2, top)], 1.4);
        view.paint(
            &(limbs | oval((x, top - 1), size as f32, size as f32 / 5.0).ragged(1.0, x)),
            GRASS.lit(0.1),
        );
    }
}

fn archway() -> Canvas {
    let (mut wall, opening) = (Canvas::new(FACE.0, FACE.1, CLEAR), arch(24, 8, 112, 110));
    veld(&mut wall, 52);
    wall.slab(
        &(rect(-9, -9, FACE.0 + 18, FACE.1 + 18) - opening.clone()),
        STONE.toned(-0.22),
        1.0,
        0.0,
    );
    let joints = (-6..=5).map(|n| spoke((80, 64), 50.0, 70.0, (n as f32 + 0.5) / 20.0, 1.2));
    wall.slab(
        &(opening.border(11.0) - union(joints) - rect(0, 94, FACE.0, 1)),
        STONE.toned(0.04),
        3.0,
        1.6,
    );
    for (x, length) in [(36, 44), (50, 26), (118, 34)] {
        wall.vine(&[(x, 0), (x - 2, length / 2), (x + 1, length)], x);
    }
    wall
}

/// The hero, out at last.
fn ending() -> Picture {
    let mut view = Canvas::new(224, 136, CLEAR);
    veld(&mut view, 84);
    view.paint(&oval((50, 129), 26.0, 4.0), GRASS.lit(0.1));
    let mut land = view.picture();
    let camera = Camera::new(100, 136).looking_at(v(0, 46, 0)).zoomed(1.6);
    camera.render(&showcase::hero().yaw(28)).paste(&mut land, 0, 0);
    land
}
