//! What lies flat on floors, seen from above. Each picture is a whole cell, mostly holes.

use super::{CLEAR, Pictures, reliefs};
use crate::relief::{Canvas, material::*, shape::*};

const SIDE: i32 = 96;
const CENTRE: (i32, i32) = (SIDE / 2, SIDE / 2);

pub fn all() -> Pictures {
    let marks = [
        ("plate", plate(false)),
        ("plate-on", plate(true)),
        ("grate", grate()),
        ("crack", crack()),
        ("puddle", puddle()),
    ];
    [
        reliefs("marks", marks),
        reliefs("parts", [("pit-rim", pit_rim()), ("hidden-pit", hidden_pit())]),
    ]
    .concat()
}

fn cell() -> Canvas {
    Canvas::new(SIDE, SIDE, CLEAR)
}

fn plate(pressed: bool) -> Canvas {
    let (mut floor, slab) = (cell(), rounded(20, 16, 56, 64, 3));
    let metal = STEEL.toned(if pressed { -0.14 } else { 0.06 }).clean();
    floor.level(&(slab.grown(2.0) | slab.moved((0, 5))), IRON.toned(-0.22), 0.0);
    floor.slab(&slab.moved((0, if pressed { 3 } else { 0 })), metal, 0.5, 2.0);
    floor.paint(
        &(cog(CENTRE, 22.0, 8, 0.5) - disc(CENTRE, 10.0)),
        GOLD.toned(if pressed { -0.2 } else { 0.0 }),
    );
    floor
}

fn grate() -> Canvas {
    let (mut floor, hole) = (cell(), disc(CENTRE, 22.0));
    floor.level(&hole, VOID, -1.0);
    floor.bars(&hole, 7, IRON.toned(0.1), 0.0);
    floor.slab(&hole.border(5.0), IRON.toned(0.14), 1.0, 1.0);
    floor
}

fn crack() -> Canvas {
    let mut floor = cell();
    let main = line(&[(20, 22), (38, 40), (44, 56), (62, 60), (78, 80)], 2.6);
    floor.level(
        &(main | line(&[(38, 40), (58, 32), (66, 18)], 1.8)).ragged(0.7, 1),
        IRON.toned(-0.22),
        0.0,
    );
    floor
}

fn puddle() -> Canvas {
    let (mut floor, water) =
        (cell(), (oval((44, 48), 27.0, 24.0) | disc((68, 64), 12.0)).ragged(2.5, 4));
    floor.level(&water.grown(2.0), STONE.toned(-0.27), 0.0);
    floor.level(&water, VERDIGRIS.lit(0.17), 0.0);
    floor.grain(&water, 0.08, (16, 4), 2);
    floor
}

/// The opening of a pit leaves eight hundredths of the cell on each side.
fn pit_rim() -> Canvas {
    let (mut floor, hole) = (cell(), rect(8, 8, SIDE - 16, SIDE - 16));
    floor.slab(&hole.border(5.0), IRON.toned(0.24), 1.0, 1.0);
    floor.stain(&hole.border(5.0), RUST.toned(0.12), 1.0, 3);
    floor
}

fn hidden_pit() -> Canvas {
    let mut floor = cell();
    let seam = rect(10, 10, SIDE - 20, SIDE - 20).border(1.5) | rect(SIDE / 2, 10, 1, SIDE - 20);
    floor.level(&seam, IRON.toned(-0.13), 0.0);
    floor
}
