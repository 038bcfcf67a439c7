//! Doors and the elevator. A door is seen mirrored from one side, so none bears writing.

use crate::relief::{Canvas, Material, material::*, ornament::keyhole, shape::*};

/// A door leaf of `sheet` in a riveted frame of `metal`.
fn leaf(sheet: Material, metal: Material) -> Canvas {
    let mut door = Canvas::new(64, 64, sheet);
    for x in (5..59).step_by(9) {
        door.round(&rect(x, -9, 9, 82), sheet, 1.0, 3.0);
    }
    door.grain(&door.all(), 0.02, (1, 16), 4);
    door.slab(&(door.all() - rounded(6, 6, 52, 51, 3)), metal, 2.5, 1.0);
    let posts = (11..56).step_by(8).flat_map(|y| [(3, y + 1), (61, y + 1)]);
    let rails = (4..64).step_by(8).flat_map(|x| [(x, 3), (x, 60)]);
    door.rivets(posts.chain(rails), metal.toned(0.08));
    door
}

pub fn door() -> Canvas {
    let mut door = leaf(COPPER.toned(0.03), STEEL.toned(-0.04));
    door.slab(&rect(5, 28, 54, 8), IRON.toned(0.03), 2.5, 1.0);
    for x in (8..58).step_by(4) {
        door.slab(&rect(x, 30, 2, 4), STEEL, 3.0, 0.0);
    }
    door.slab(&disc((32, 32), 16.5), STEEL, 3.0, 1.0);
    door.level(&disc((32, 32), 15.0), IRON.toned(-0.2), 3.0);
    door.gear((32, 32), 14.0, 0.0, GOLD, 5.0);
    door
}

pub fn locked() -> Canvas {
    let mut door = leaf(COBALT.toned(-0.06), GOLD.toned(-0.12));
    let cross = line(&[(8, 8), (56, 55)], 5.0).mirrored(32);
    door.slab(&cross, STEEL.toned(-0.08), 2.5, 1.0);
    door.rivets([(12, 12), (52, 12), (12, 51), (52, 51)], STEEL);
    door.round(&(arch(22, 10, 20, 20) - arch(26, 14, 12, 20)), STEEL.toned(0.15), 5.0, 2.0);
    door.slab(&rounded(18, 26, 28, 24, 4), GOLD, 6.0, 2.0);
    door.paint(&keyhole((32, 38), 7.0), VOID);
    door
}

pub fn frame() -> Canvas {
    let mut jamb = Canvas::new(64, 64, VOID);
    for x in [0, 40] {
        jamb.slab(&rect(x, -2, 24, 68), IRON.toned(0.06), 2.0, 1.0);
        jamb.hollow(&rounded(x + 7, 6, 10, 52, 2), IRON.toned(-0.02), 1.0, 1.0);
        jamb.rivets((4..64).step_by(8).flat_map(|y| [(x + 4, y), (x + 20, y)]), STEEL.toned(-0.08));
    }
    jamb.round(&rect(24, -9, 4, 82).mirrored(32), BRASS.toned(0.05), 3.0, 2.0);
    for y in (1..64).step_by(4) {
        jamb.slab(&rect(29, y, 6, 2), IRON, 0.0, 0.0);
    }
    jamb
}

/// A folding gate in front of a lit car, under a floor indicator.
pub fn elevator_door() -> Canvas {
    let mut door = leaf(VERDIGRIS.toned(-0.12), BRASS.toned(0.04));
    let gate = rect(10, 24, 44, 33);
    door.within(&gate, |door| {
        door.level(&gate, VERDIGRIS.lit(0.12), -1.0);
        door.halo((32, 26), 34.0, 0.42);
        for x in (-34..64).step_by(11) {
            door.slab(
                &line(&[(x, 24), (x + 22, 57)], 2.0).mirrored(32),
                GOLD.toned(-0.05),
                1.0,
                0.6,
            );
        }
    });
    door.slab(&gate.border(2.0), BRASS, 2.5, 1.0);
    door.within(&rect(0, 0, 64, 22), |door| door.gauge((32, 21), 14.0, 0.0, 4.0));
    door.slab(&rect(16, 21, 32, 3), GOLD, 4.0, 1.0);
    for x in [12, 52] {
        door.pilot_lamp((x, 14), 2.6, LEAF.lit(0.7), 3.0);
    }
    door
}

/// The elevator that the player came by, barred for good.
pub fn elevator_shut() -> Canvas {
    let mut door = elevator_door();
    door.tone(&door.all(), -0.14);
    door.paint(&disc((12, 14), 2.6).mirrored(32), CRIMSON.lit(0.7));
    for y in [30, 45] {
        door.strap(y, 7, IRON.toned(0.08), 6.0);
    }
    door
}

pub fn car_wall() -> Canvas {
    let mut wall = Canvas::wall(BRASS.toned(-0.04));
    for x in [3, 35] {
        let padding = rect(x, 8, 26, 28);
        wall.hollow(&padding, VERDIGRIS.toned(-0.04), -1.0, 1.0);
        wall.within(&padding, |wall| {
            wall.halo((x + 13, 14), 24.0, 0.16);
            for left in (x - 39..x + 26).step_by(13) {
                let lattice = line(&[(left, 8), (left + 26, 36)], 1.3).mirrored(x + 13);
                wall.paint(&lattice, GOLD.toned(-0.06));
            }
        });
        wall.hollow(&rect(x, 45, 26, 11), WOOD.toned(-0.12), -1.0, 1.0);
    }
    wall.strap(0, 6, BRASS.toned(0.04), 1.5);
    wall.strap(58, 6, BRASS.toned(-0.04), 1.5);
    wall.conduit(40, 2, GOLD, &[14, 46]);
    wall
}

/// For the dark face only, as the lever can be thrown just from the east or west.
pub fn switch(thrown: bool) -> Canvas {
    let mut wall = car_wall();
    wall.plate((15, 5, 34, 54), STEEL.toned(0.12), 7.0);
    wall.hollow(&rounded(29, 19, 6, 34, 2), IRON.toned(-0.2), 5.0, 1.0);
    let (knob, red, green) = if thrown { (50, 0.12, 0.85) } else { (22, 0.72, 0.16) };
    wall.pilot_lamp((25, 13), 3.2, CRIMSON.lit(red), 8.0);
    wall.pilot_lamp((39, 13), 3.2, LEAF.lit(green), 8.0);
    wall.slab(&cog((32, 36), 8.5, 10, 0.0), GOLD.toned(0.1), 8.5, 1.0);
    wall.pipe(&[(32, 36), (32, knob)], 4.0, STEEL.toned(0.35), 10.0);
    wall.pipe(&[(24, knob), (40, knob)], 6.0, CRIMSON.toned(0.45), 11.0);
    wall
}
