//! What hangs on walls. Each picture is a whole face, mostly holes.

use aardwolf_data::Picture;

use super::{CLEAR, FACE, HOLE, Pictures};
use crate::relief::{Canvas, Material, masonry::Dressing, material::*, shape::*};

/// The column of a face's middle.
const MIDDLE: i32 = FACE.0 / 2;

type Draw = fn(&mut Canvas);
/// Draws something that is on or off.
type DrawSwitch = fn(&mut Canvas, bool);

pub fn all() -> Pictures {
    let switches: [(&str, DrawSwitch); 6] = [
        ("lever", lever),
        ("button", button),
        ("loose-brick", loose_brick),
        ("keyhole", keyhole),
        ("socket", socket),
        ("sconce", sconce),
    ];
    let fixed: [(&str, Draw); 12] = [
        ("ornaments/alcove", alcove),
        ("ornaments/fountain", fountain),
        ("ornaments/furnace", furnace),
        ("ornaments/gears", gears),
        ("ornaments/clock", clock),
        ("ornaments/gauge", gauge),
        ("ornaments/pipes", pipes),
        ("ornaments/drain", drain),
        ("ornaments/ring", ring_bolt),
        ("ornaments/crack", crack),
        ("ornaments/moss", moss),
        ("parts/plaque", plaque),
    ];
    let states = switches.into_iter().flat_map(|(name, draw)| {
        [("", false), ("-on", true)]
            .map(|(end, on)| (format!("ornaments/{name}{end}"), face(|wall| draw(wall, on))))
    });
    states.chain(fixed.map(|(name, draw)| (name.to_owned(), face(draw)))).collect()
}

/// What `draw` makes, with a line of shadow that lifts it off any wall.
fn face(draw: impl FnOnce(&mut Canvas)) -> Picture {
    const SHADOW: u8 = 233;
    let mut canvas = Canvas::new(FACE.0, FACE.1, CLEAR);
    draw(&mut canvas);
    let lit = canvas.picture();
    Picture::from_fn(lit.width(), lit.height(), |x, y| match lit.row(y)[x] {
        HOLE if x > 0 && y > 0 && lit.row(y - 1)[x - 1] != HOLE => SHADOW,
        index => index,
    })
}

/// Draws in square units about the point of the face's middle column on row `y`.
fn about(wall: &mut Canvas, y: i32, draw: impl FnOnce(&mut Canvas)) {
    wall.zoomed((MIDDLE, y), 1.0, draw);
}

fn lever(wall: &mut Canvas, on: bool) {
    wall.plate((MIDDLE - 12, 30, 24, 40), BRASS, 2.0);
    wall.hollow(&rounded(MIDDLE - 3, 35, 6, 30, 2), IRON.toned(-0.22), 0.0, 1.0);
    about(wall, 50, |wall| {
        let knob = (0, if on { 22 } else { -22 });
        wall.slab(&cog((0, 0), 8.5, 10, 0.0), STEEL, 4.0, 1.0);
        wall.pipe(&[(0, 0), knob], 4.0, STEEL.toned(0.2), 7.0);
        wall.round(&disc((0, 0), 3.5), GOLD, 8.0, 3.0);
        wall.round(
            &disc(knob, 6.0),
            if on { LEAF.toned(0.2) } else { CRIMSON.toned(0.25) },
            9.0,
            6.0,
        );
    });
}

fn button(wall: &mut Canvas, on: bool) {
    about(wall, 48, |wall| {
        wall.slab(&cog((0, 0), 15.0, 12, 0.5), BRASS, 2.0, 1.2);
        wall.level(&disc((0, 0), 9.0), IRON.toned(-0.2), 1.0);
        if on {
            wall.hollow(&disc((0, 0), 7.5), LEAF.toned(0.2), 0.0, 2.0);
        } else {
            wall.round(&disc((0, 0), 7.5), CRIMSON.toned(0.22), 6.0, 6.0);
        }
    });
}

fn loose_brick(wall: &mut Canvas, on: bool) {
    let brick = rounded(MIDDLE + 14, 62, 17, 9, 1).ragged(0.5, 2);
    wall.level(&brick.grown(1.0), STONE.toned(-0.36), 0.0);
    if on {
        wall.hollow(&brick, STONE.toned(-0.2), -3.0, 1.5);
    } else {
        wall.slab(&brick, STONE.toned(0.09), 3.0, 1.5);
    }
}

fn keyhole(wall: &mut Canvas, on: bool) {
    about(wall, 50, |wall| {
        wall.slab(
            &(rounded(-12, -15, 24, 30, 5) | disc((0, -15), 6.0) | disc((0, 15), 6.0)),
            BRASS,
            2.0,
            1.5,
        );
        wall.rivets([(0, -17), (0, 17)], STEEL);
        wall.paint(&(disc((0, -4), 4.0) | polygon(&[(0, -5), (4, 9), (-4, 9)])), VOID);
        if on {
            wall.round(
                &(ring((0, 9), 3.5, 7.5) | rounded(-2, -6, 5, 10, 2)),
                STEEL.toned(0.1),
                6.0,
                2.0,
            );
        }
    });
}

fn socket(wall: &mut Canvas, on: bool) {
    about(wall, 50, |wall| {
        wall.slab(&spokes((0, 0), (10.0, 22.0), 8, 0.5, 3.0), TRIM, 1.5, 1.0);
        wall.slab(&disc((0, 0), 15.0), GOLD.toned(-0.1), 3.0, 2.0);
        let stone = polygon(&[(0, -11), (9, 0), (0, 11), (-9, 0)]);
        if on {
            wall.slab(&stone, CRIMSON.toned(0.3), 6.0, 5.0);
        } else {
            wall.hollow(&stone, IRON.toned(-0.14), -2.0, 3.0);
        }
    });
}

fn sconce(wall: &mut Canvas, with_torch: bool) {
    wall.plate((MIDDLE - 6, 48, 12, 24), IRON.toned(0.1), 2.0);
    if with_torch {
        wall.round(&polygon(&[(76, 38), (84, 38), (82, 76), (78, 76)]), WOOD.toned(0.08), 5.0, 3.0);
        let flame = (disc((MIDDLE, 30), 7.5)
            | polygon(&[(73, 29), (77, 18), (79, 22), (82, 11), (87, 29)]))
        .ragged(0.8, 4);
        wall.level(&flame, FIRE.lit(0.42), 6.0);
        wall.tone_by(&flame, |at| 0.1 * flame.depth(at));
        wall.round(&rounded(MIDDLE - 6, 35, 12, 7, 2), IRON.toned(0.04), 7.0, 3.0);
    }
    for (y, half) in [(51, 8), (64, 6)] {
        wall.round(&rounded(MIDDLE - half, y, 2 * half, 4, 1), BRASS, 7.0, 2.0);
    }
}

/// A round-headed opening in a ring of dressed stones, which it returns.
fn arched(wall: &mut Canvas, (width, top, bottom): (i32, i32, i32), stone: Material) -> Shape {
    let opening = arch(MIDDLE - width / 2, top, width, bottom - top);
    let centre = (MIDDLE, top + width / 2);
    let reach = width as f32 / 2.0;
    let joints = (-4..=3).map(|n| spoke(centre, reach, reach + 9.0, (n as f32 + 0.5) / 14.0, 1.0));
    let beds = (centre.1 + 13..bottom - 4).step_by(13).map(|y| rect(0, y, FACE.0, 1));
    let surround = opening.border(8.0) & rect(0, 0, FACE.0, bottom);
    wall.level(&surround.grown(0.8), stone.toned(-0.36), 1.0);
    wall.slab(&(surround.clone() - union(joints.chain(beds))), stone, 3.0, 1.4);
    wall.roughen(&surround, 0.6, 4, 3);
    opening
}

fn bars(wall: &mut Canvas, opening: &Shape, metal: Material) {
    wall.within(opening, |wall| {
        for x in (2..FACE.0).step_by(7) {
            wall.round(&rect(x, 0, 3, FACE.1), metal, 3.0, 1.5);
        }
    });
}

fn alcove(wall: &mut Canvas) {
    let opening = arched(wall, (62, 26, 84), STONE.toned(0.08));
    wall.hollow(&opening, STONE.toned(-0.27), -6.0, 6.0);
    wall.tone_by(&opening, |at| (at.y - 60.0) / 330.0);
    wall.level(&polygon(&[(56, 77), (104, 77), (111, 84), (49, 84)]), STONE.toned(-0.04), -1.0);
    wall.slab(&rect(38, 83, 84, 6), STONE.toned(0.1), 5.0, 1.5);
}

fn fountain(wall: &mut Canvas) {
    let opening = arched(wall, (46, 22, 80), STONE.toned(0.06));
    let tiles: Vec<_> = (0..80).map(|n| rect(52 + n % 8 * 7, 20 + n / 8 * 6, 6, 5)).collect();
    wall.within(&opening, |wall| {
        wall.level(&opening, VERDIGRIS.toned(-0.26), -2.0);
        Dressing::SMOOTH.lay(wall, &tiles, VERDIGRIS.toned(-0.04), 3);
    });
    about(wall, 43, |wall| {
        wall.slab(&cog((0, 0), 12.0, 10, 0.0), BRASS.toned(0.04), 3.0, 1.2);
        wall.round(&ring((0, 0), 3.0, 7.0), COPPER.toned(0.08), 6.0, 2.0);
        wall.paint(&disc((0, 0), 3.4), VOID);
    });
    wall.round(&rect(MIDDLE - 7, 86, 14, 26), STONE.toned(-0.02), 5.0, 7.0);
    wall.round(
        &(oval((MIDDLE, 78), 36.0, 17.0) & rect(0, 78, FACE.0, 20)),
        STONE.toned(0.06),
        8.0,
        9.0,
    );
    wall.slab(&oval((MIDDLE, 78), 37.0, 6.5), STONE.toned(0.16), 9.0, 1.0);
    let water = oval((MIDDLE, 78), 32.0, 4.0) | polygon(&[(78, 43), (82, 43), (84, 77), (76, 77)]);
    wall.level(&water, COBALT.lit(0.76), 9.0);
    wall.grain(&water, 0.24, (1, 8), 2);
    wall.paint(&oval((MIDDLE, 77), 8.0, 2.4).ragged(1.0, 3), AETHER.lit(0.95));
}

fn furnace(wall: &mut Canvas) {
    let mouth = arched(wall, (60, 28, 92), IRON.toned(0.1));
    wall.fire(&mouth, 92, 52.0);
    bars(wall, &(mouth & rect(0, 68, FACE.0, 30)), IRON);
    wall.slab(&rect(48, 66, 64, 4), IRON.toned(0.06), 4.0, 1.0);
    wall.plate((36, 91, 88, 9), IRON.toned(0.1), 5.0);
}

fn gears(wall: &mut Canvas) {
    let window = rounded(34, 26, 92, 58, 4);
    wall.within(&window, |wall| {
        wall.level(&window, IRON.toned(-0.22), -4.0);
        about(wall, 55, |wall| {
            wall.gear((34, -20), 24.0, 0.2, IRON.toned(0.1), -3.0);
            wall.gear((-22, 4), 31.0, 0.0, BRASS, -1.0);
            wall.gear((22, 19), 18.0, 0.4, COPPER, -1.0);
            wall.gear((12, -16), 12.0, 0.1, STEEL, 0.0);
        });
    });
    wall.slab(&window.border(4.0), BRASS.toned(-0.02), 3.0, 1.3);
    wall.rivets((40..124).step_by(10).flat_map(|x| [(x, 24), (x, 86)]), GOLD);
}

fn clock(wall: &mut Canvas) {
    about(wall, 54, |wall| {
        wall.slab(&cog((0, 0), 37.0, 24, 0.0), BRASS.toned(-0.06), 2.0, 1.2);
        wall.clock((0, 0), 31.0, 4.0);
    });
}

fn gauge(wall: &mut Canvas) {
    wall.pipe(&[(68, 50), (68, 120)], 5.0, COPPER, 3.0);
    wall.pipe(&[(68, 78), (99, 78), (99, 58)], 4.0, COPPER, 3.0);
    about(wall, 46, |wall| {
        wall.gauge((-12, 0), 16.0, -0.2, 5.0);
        wall.gauge((19, 10), 10.0, 0.3, 5.0);
    });
}

fn pipes(wall: &mut Canvas) {
    wall.riser(58, 5, IRON.toned(0.14), &[24, 88]);
    wall.riser(108, 3, BRASS.toned(-0.05), &[40, 96]);
    wall.riser(84, 9, COPPER.toned(-0.04), &[14, 96]);
    wall.zoomed((84, 56), 1.0, |wall| {
        wall.round(&disc((0, 0), 13.0), IRON.toned(0.04), 9.0, 7.0);
        wall.valve((0, 0), 19.0, CRIMSON.toned(0.14), 12.0);
    });
}

fn drain(wall: &mut Canvas) {
    let opening = arched(wall, (36, 84, 112), STONE.toned(-0.04));
    wall.level(&opening, VOID, -2.0);
    bars(wall, &opening, RUST.toned(0.14));
}

fn ring_bolt(wall: &mut Canvas) {
    wall.plate((MIDDLE - 6, 34, 12, 11), IRON.toned(0.1), 2.0);
    about(wall, 50, |wall| wall.round(&ring((0, 0), 8.0, 11.5), IRON.toned(0.16), 4.0, 2.0));
    wall.chain(MIDDLE, 58, 5, IRON.toned(0.14), 5.0);
}

fn crack(wall: &mut Canvas) {
    let gap = polygon(&[
        (84, 58),
        (80, 76),
        (88, 88),
        (84, 98),
        (94, 112),
        (72, 112),
        (78, 98),
        (82, 88),
        (77, 76),
    ]);
    wall.level(&(gap.ragged(0.8, 2) | scratch(&[(80, 76), (68, 70), (62, 58)])), VOID, -2.0);
}

fn moss(wall: &mut Canvas) {
    for (x, length) in [(60, 44), (74, 78), (90, 58), (102, 30)] {
        wall.vine(&[(x, 0), (x - 3, length / 3), (x + 2, 2 * length / 3), (x - 1, length)], x);
    }
}

/// The lettering is added when the game is played.
fn plaque(wall: &mut Canvas) {
    wall.slab(&rounded(11, 11, 138, 71, 3), BRASS.toned(-0.08), 3.0, 1.3);
    wall.hollow(&rounded(15, 14, 130, 65, 2), IRON.toned(-0.12).clean(), 2.0, 1.0);
    wall.rivets([(19, 18), (141, 18), (19, 75), (141, 75)], BRASS);
}
