//! Pictures for the help and the ending.

use aardwolf_data::Picture;

use super::fortress::{self, DUSK};
use crate::{
    figures::showcase::{self, stand},
    relief::{Canvas, material::*, shape::*},
    sculpt::Place,
    surfaces::walls::{cells, doors, signs},
};

/// The fortress; the three doors; the controls; the elevator's lever; secrets; dawn; and the
/// garrison.
pub fn all() -> Vec<Picture> {
    let mut freedom = framed(dawn());
    stand(&mut freedom, &showcase::hero().yaw(65), (158, 66), 0.8);
    vec![
        framed(fortress::by_night(112, 88)),
        framed(row(&[doors::door(), doors::locked(), doors::elevator_door()])),
        framed(row(&[signs::moving(), signs::opening(), signs::firing()])),
        framed(row(&[doors::switch(false)])),
        framed(row(&[signs::secrets()])),
        freedom,
        garrison(),
    ]
}

fn framed(mut picture: Canvas) -> Picture {
    picture.frame(3);
    picture.picture()
}

fn garrison() -> Picture {
    let mut hall = Canvas::new(208, 72, VOID);
    for x in (0..208).step_by(64) {
        hall.place(&cells::plain(), (x, -6));
    }
    hall.tone(&hall.all(), -0.2);
    hall.level(&rect(0, 56, 208, 16), STONE.toned(-0.22), 0.0);
    let mut hall = framed(hall);
    let figures = [
        (showcase::hound(), 30),
        (showcase::guard(), 78),
        (showcase::trooper(), 118),
        (showcase::gatekeeper(), 170),
    ];
    for (figure, x) in figures {
        stand(&mut hall, &figure.yaw(if x < 104 { 35 } else { -15 }), (x, 66), 0.92);
    }
    hall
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
    let mound = polygon(&[(208, 68), (213, 55), (215, 47), (218, 56), (221, 54), (226, 68)]);
    view.paint(&(acacia | mound), VOID);
    view
}
