//! The title picture: the hero, out of the gate with the guards behind him.

use aardwolf_data::Picture;
use aardwolf_render::Draw;

use super::{fortress::DUSK, plaque::GILT};
use crate::{
    figures::showcase::{self, stand},
    relief::{Canvas, lettering::Typeface, material::*, noise::smooth, shape::*},
    sculpt::Place,
};

pub fn draw() -> Picture {
    let mut title = scenery().picture();
    stand(&mut title, &showcase::trooper().yaw(-25), (250, 192), 0.8);
    stand(&mut title, &showcase::guard().yaw(-45), (298, 204), 1.25);
    stand(&mut title, &showcase::hound().yaw(-55), (180, 190), 1.1);
    stand(&mut title, &showcase::hero().yaw(14), (84, 232), 3.3);
    title.blit(0, 188, &caption());
    title
}

fn caption() -> Picture {
    let mut strip = Canvas::new(320, 12, VOID);
    strip.paint(&rect(0, 0, 320, 1), GOLD.lit(0.4));
    strip.write_centred(&Typeface::small(), (160, 2), "THE  CLOCKWORK  FORTRESS", GILT);
    strip.picture()
}

fn scenery() -> Canvas {
    let mut title = Canvas::new(320, 200, VOID);
    title.dusk(160, 0.85);
    title.in_square_pixels(|title| title.moon((90, 118), 50.0));
    title.hills(150, 14.0, DUSK.lit(0.3));
    title.hills(162, 10.0, DUSK.lit(0.16));
    title.zoomed((226, 158), 0.8, |title| {
        title.fortress();
        let road = polygon(&[(-11, 0), (11, 0), (50, 60), (-130, 60)]);
        title.level(&road, FIRE.lit(0.0), 12.0);
        title.tone_by(&road, |at| {
            (0.55 - at.y / 90.0 + 0.1 * smooth(at, (8, 2), 1))
                * (road.depth(at) / 7.0 + 0.4).min(1.0)
        });
    });
    title.in_square_pixels(|title| title.logo(9, 8));

    title
}
