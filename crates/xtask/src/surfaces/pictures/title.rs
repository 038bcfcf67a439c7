//! The title picture: the hero, out of the gate with the guards behind him.

use aardwolf_data::Picture;

use super::{fortress::DUSK, plaque::GILT};
use crate::surfaces::{
    kit::{Canvas, material::*, noise::smooth, shape::*},
    lettering::Typeface,
};

pub fn draw() -> Picture {
    scenery().picture()
}

fn scenery() -> Canvas {
    let mut title = Canvas::new(320, 200, VOID);
    title.dusk(160, 0.85);
    title.in_square_pixels(|title| title.moon((92, 124), 52.0));
    title.hills(150, 14.0, DUSK.lit(0.3));
    title.hills(162, 10.0, DUSK.lit(0.16));
    title.zoomed((222, 163), 0.82, |title| {
        title.fortress();
        let road = polygon(&[(-11, 0), (11, 0), (50, 60), (-130, 60)]);
        title.level(&road, FIRE.lit(0.0), 12.0);
        title.tone_by(&road, |at| {
            (0.5 - at.y / 130.0 + 0.1 * smooth(at, (8, 2), 1))
                * (road.depth(at) / 7.0 + 0.4).min(1.0)
        });
    });
    title.in_square_pixels(|title| title.logo(9, 8));
    let small = Typeface::small();
    title.paint(&rect(0, 188, 320, 12), VOID);
    title.write_centred(&small, (160, 190), "THE  CLOCKWORK  FORTRESS", GILT);
    title
}
