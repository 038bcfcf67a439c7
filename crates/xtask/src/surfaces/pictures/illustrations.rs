//! Pictures for the help and the ending.

use aardwolf_data::Picture;

use super::fortress::{self, DUSK};
use crate::surfaces::{
    kit::{Canvas, material::*, shape::*},
    walls::{doors, signs},
};

/// The fortress; the three doors; the controls; the elevator's lever; secrets; and dawn.
pub fn all() -> Vec<Picture> {
    let pictures = [
        fortress::by_night(112, 88),
        row(&[doors::door(), doors::locked(), doors::elevator_door()]),
        row(&[signs::moving(), signs::opening(), signs::firing()]),
        row(&[doors::switch(false)]),
        row(&[signs::secrets()]),
        dawn(),
    ];
    let framed = pictures.map(|mut picture| {
        picture.frame(3);
        picture.picture()
    });
    framed.into()
}

/// Walls side by side, with room for a frame.
fn row(walls: &[Canvas]) -> Canvas {
    let mut row = Canvas::new(68 * walls.len() as i32 + 4, 72, VOID);

    for (n, wall) in (0..).zip(walls) {
        row.place(wall, (4 + 68 * n, 4));
    }
    row
}

/// Sunrise over the veld, with the fortress far behind.
fn dawn() -> Canvas {
    let mut view = Canvas::new(288, 72, VOID);
    view.dusk(52, 0.9);
    view.tone(&view.all(), 0.08);
    view.in_square_pixels(|view| {
        view.halo((190, 60), 70.0, 0.3);
        view.paint(&disc((190, 58), 19.0), FIRE.lit(0.93));
    });
    view.hills(52, 6.0, DUSK.lit(0.48));
    view.zoomed((46, 52), 0.26, Canvas::fortress);
    view.hills(59, 4.0, DUSK.lit(0.3));
    view.hills(66, 2.0, VOID);
    let acacia = line(&[(254, 68), (252, 50), (240, 37)], 2.6)
        | line(&[(252, 52), (264, 36)], 2.0)
        | (oval((240, 34), 19.0, 3.6) | oval((260, 31), 20.0, 4.4)).ragged(1.4, 2);
    let mound = polygon(&[(118, 68), (123, 55), (125, 47), (128, 56), (131, 54), (136, 68)]);
    view.paint(&(acacia | mound), VOID);
    view
}
