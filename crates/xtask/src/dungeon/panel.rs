//! The controls beside the view.

use super::{CLEAR, Pictures, reliefs};
use crate::relief::{Canvas, Material, Shape, material::*, shape::*};

pub fn all() -> Pictures {
    let mut pictures =
        reliefs("parts", [("panel", plate()), ("slot", slot(false)), ("slot-on", slot(true))]);
    for (name, sign, size) in keys() {
        for (end, lit) in [("", false), ("-on", true)] {
            pictures.push((format!("parts/key-{name}{end}"), key(size, &sign, lit).picture()));
        }
    }
    for (way, quarters) in ["north", "east", "south", "west"].into_iter().zip(0..) {
        pictures.push((format!("parts/compass-{way}"), compass(quarters).picture()));
    }
    pictures
}

fn plate() -> Canvas {
    let mut plate = Canvas::new(96, 80, VOID);
    plate.slab(&plate.all(), IRON.toned(-0.04), 1.0, 1.0);
    plate
}

fn slot(chosen: bool) -> Canvas {
    let mut slot = Canvas::new(23, 21, VOID);
    slot.slab(&slot.all(), if chosen { GOLD.toned(0.12) } else { IRON.toned(0.02) }, 2.0, 0.0);
    let lining = if chosen { VERDIGRIS.toned(-0.06) } else { IRON.toned(-0.17) };
    slot.hollow(&rect(1, 1, 21, 19), lining.clean(), 1.0, 1.0);
    slot
}

/// Each key's name, its sign about the origin, and its size.
fn keys() -> [(&'static str, Shape, (i32, i32)); 11] {
    const ARROW: (i32, i32) = (30, 25);
    const TOOL: (i32, i32) = (18, 22);
    let outline = [(0, -10), (9, 0), (3, 0), (3, 9), (-3, 9), (-3, 0), (-9, 0)];
    let arrow = |turn: fn((i32, i32)) -> (i32, i32)| polygon(&outline.map(turn));
    let bent = |side: i32| {
        let corners = [
            (10, -3),
            (2, -10),
            (2, -6),
            (-4, -6),
            (-8, -2),
            (-8, 9),
            (-2, 9),
            (-2, 0),
            (2, 0),
            (2, 4),
        ];
        polygon(&corners.map(|(x, y)| (side * x, y)))
    };
    let hammer = line(&[(-4, 7), (2, -3)], 2.4) | polygon(&[(-2, -8), (7, -3), (5, 1), (-4, -4)]);
    let thrown = (cog((2, -3), 5.5, 6, 0.0) - disc((2, -3), 1.5))
        | line(&[(-6, 4), (-4, 2)], 1.6)
        | line(&[(-3, 7), (0, 4)], 1.6);
    let flask = disc((0, 3), 5.2) | rect(-2, -7, 4, 7) | rect(-3, -8, 6, 2);
    let set_down = polygon(&[(0, 4), (6, -2), (2, -2), (2, -8), (-2, -8), (-2, -2), (-6, -2)])
        | rect(-6, 6, 12, 2);
    let map = rect(-6, -7, 12, 14) - line(&[(-3, 4), (-3, 0), (3, 0), (3, -4)], 2.0);
    [
        ("turn-left", bent(-1), ARROW),
        ("forward", arrow(|corner| corner), ARROW),
        ("turn-right", bent(1), ARROW),
        ("step-left", arrow(|(x, y)| (y, x)), ARROW),
        ("back", arrow(|(x, y)| (x, -y)), ARROW),
        ("step-right", arrow(|(x, y)| (-y, x)), ARROW),
        ("strike", hammer, TOOL),
        ("throw", thrown, TOOL),
        ("apply", flask, TOOL),
        ("drop", set_down, TOOL),
        ("map", map, TOOL),
    ]
}

fn key((width, height): (i32, i32), sign: &Shape, lit: bool) -> Canvas {
    let mut key = Canvas::new(width, height, CLEAR);
    let (cap, ink): (Material, Material) = if lit {
        (AETHER.lit(0.56), AETHER.lit(1.0))
    } else {
        (VERDIGRIS.toned(-0.13).clean(), GOLD.lit(0.74))
    };
    key.level(&rounded(0, 0, width, height, 3), VOID, 0.0);
    key.slab(&rounded(1, 1, width - 2, height - 2, 2), TRIM, 2.0, 1.0);
    key.level(&rounded(2, 2, width - 4, height - 4, 1), cap, 2.0);
    key.zoomed((width / 2, height / 2), 1.0, |key| {
        key.paint(&sign.moved((1, 1)), if lit { AETHER.lit(0.3) } else { VOID });
        key.paint(sign, ink);
    });
    key
}

/// A dial for someone who has turned that many quarters from north. The red point is north.
fn compass(quarters: i32) -> Canvas {
    let mut dial = Canvas::new(34, 30, CLEAR);
    dial.zoomed((17, 15), 1.0, |dial| {
        dial.level(&disc((0, 0), 17.0), VOID, 0.0);
        dial.round(&disc((0, 0), 16.2), BRASS.toned(0.04), 2.0, 2.5);
        dial.level(&disc((0, 0), 13.5), PARCHMENT.clean(), 2.0);
        for point in 0..4 {
            let turns = (point - quarters) as f32 / 4.0;
            let (ink, spread) =
                if point == 0 { (CRIMSON.lit(0.8), 0.09) } else { (IRON.lit(0.3), 0.045) };
            let corners = [(14.0, 0.0), (8.0, spread), (8.0, -spread)];
            dial.paint(
                &polygon(&corners.map(|(reach, aside)| around((0, 0), reach, turns + aside))),
                ink,
            );
        }
    });
    dial
}
