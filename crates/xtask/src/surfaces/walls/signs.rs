//! Signs. They have codes past those of the DOS games, so that others' maps never show them.

use super::{cells, ironworks, vault};
use crate::relief::{Canvas, Material, lettering::Typeface, material::*, shape::*};

const INK: Material = MARBLE.lit(0.95);
const HEADING: Material = GOLD.lit(0.78);

/// An enamel board with a `heading`, on `wall`.
fn board(mut wall: Canvas, heading: &str) -> Canvas {
    wall.slab(&rounded(2, 6, 60, 51, 3), BRASS.toned(0.08), 4.0, 1.0);
    wall.level(&rounded(4, 8, 56, 47, 2), IRON.lit(0.056), 4.0);
    wall.write_centred(&Typeface::small(), (32, 10), heading, HEADING);
    wall
}

/// A key cap centred on column `x`.
fn key(wall: &mut Canvas, x: i32, y: i32, label: &str) {
    let face = Typeface::small();
    let width = (face.ink_width(label) + 5).max(11);
    wall.slab(&rounded(x - width / 2, y, width, 11, 1), MARBLE.clean().toned(0.1), 5.0, 1.0);
    wall.write_centred(&face, (x, y + 1), label, VOID);
}

/// A mouse whose left button is of the material `button`.
fn mouse(wall: &mut Canvas, x: i32, y: i32, button: Material) {
    let body = rounded(x - 6, y, 13, 18, 5);
    wall.round(&body, MARBLE.clean().toned(0.08), 5.0, 3.0);
    wall.paint(&(body.clone() & rect(x - 6, y, 6, 7)), button);
    wall.paint(&(body & (rect(x, y, 1, 7) | rect(x - 6, y + 7, 13, 1))), VOID);
}

fn caption(wall: &mut Canvas, y: i32, text: &str) {
    wall.write_centred(&Typeface::tiny(), (32, y), text, INK);
}

pub fn moving() -> Canvas {
    let mut wall = board(cells::plain(), "MOVE");
    for (x, y, label) in [(32, 21, "W"), (20, 33, "A"), (32, 33, "S"), (44, 33, "D")] {
        key(&mut wall, x, y, label);
    }
    caption(&mut wall, 47, "MOUSE TURNS");
    wall
}

pub fn opening() -> Canvas {
    let mut wall = board(cells::plain(), "OPEN");
    key(&mut wall, 32, 21, "E");
    caption(&mut wall, 34, "OR");
    key(&mut wall, 32, 41, "SPACE");
    wall
}

pub fn firing() -> Canvas {
    let mut wall = board(cells::plain(), "FIRE");
    mouse(&mut wall, 32, 22, CRIMSON.toned(0.4));
    wall.write_centred(&Typeface::small(), (32, 43), "CLICK", INK);
    wall
}

pub fn secrets() -> Canvas {
    let mut wall = board(cells::plain(), "SECRETS");
    caption(&mut wall, 22, "SOME WALLS");
    caption(&mut wall, 29, "GIVE WAY");
    wall.write_centred(&Typeface::small(), (25, 40), "PUSH", INK);
    key(&mut wall, 48, 39, "E");
    wall
}

pub fn exit() -> Canvas {
    let mut wall = ironworks::plain();
    wall.plate((3, 15, 58, 25), BRASS.toned(0.05), 5.0);
    wall.level(&rounded(8, 18, 48, 19, 2), LEAF.lit(0.2), 4.0);
    wall.within(&rect(8, 18, 48, 19), |wall| wall.halo((32, 27), 26.0, 0.22));
    wall.write_centred(&Typeface::large(), (32, 22), "EXIT", INK);
    wall
}

/// The prize at the heart of the maze.
pub fn password() -> Canvas {
    let mut wall = board(vault::plain(), "AT LAST!");
    caption(&mut wall, 22, "YOU FOUND IT");
    wall.write_centred(&Typeface::small(), (32, 30), "Say", INK);
    wall.write_centred(&Typeface::small(), (32, 41), "Aardwolf", HEADING);
    wall
}
