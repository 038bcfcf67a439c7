//! The eight bitmaps of a set: baked from flat textures, or scaled from a pack's own.

use std::sync::Arc;

use aardwolf_data::Cutout;

use super::{
    bake::{Oven, Quad, Shape, Span},
    bitmap::Bitmap,
    layout::{Sheet, scale_columns},
    perspective::fraction,
};

/// Side walls are a little darker than fronts, which makes corners read.
pub(super) const SIDE_SHADE: f32 = 0.82;

/// Every other cell is flipped. So any texture meets its neighbour without a seam, and a wall
/// keeps its look while the mirroring of each step brings it nearer.
fn alternated([first, second]: Span, depth: i8, lane: i8) -> Span {
    if (depth + lane) % 2 == 0 { [second, first] } else { [first, second] }
}

fn across(depth: i8, lane: i8) -> Span {
    alternated([f32::from(lane) - 0.5, f32::from(lane) + 0.5], depth, lane)
}

/// The face of a cell that looks toward the centre lane, as it is seen from there.
pub(super) fn side_face(depth: i8, lane: i8) -> Shape {
    let (near, far) = (f32::from(depth), f32::from(depth) + 1.0);
    let z = if lane < 0 { [near, far] } else { [far, near] };
    Shape::Side { z, y: [1.0, 0.0], x: f32::from(lane) - 0.5 * f32::from(lane.signum()) }
}

/// The quads of a wall's sheet.
pub(super) fn wall(sheet: Sheet, texture: &Arc<Cutout>) -> Vec<Quad> {
    let fronts = |depth: i8| {
        let face = |lane| Shape::Front { x: across(depth, lane), y: [1.0, 0.0], z: depth.into() };
        (-2..=2).map(|lane| Quad::new(face(lane), texture)).collect()
    };
    let sides = |nearest: i8, lane: i8| {
        let face = |depth| Quad {
            window: [alternated([0.0, 1.0], depth, lane), [0.0, 1.0]],
            ..Quad::new(side_face(depth, lane), texture).shaded(SIDE_SHADE)
        };
        (nearest..4).map(face).collect()
    };
    match sheet {
        Sheet::F1 => fronts(1),
        Sheet::F2 => fronts(2),
        Sheet::F3 => fronts(3),
        Sheet::Sl => sides(0, -1),
        Sheet::Sr => sides(0, 1),
        Sheet::Xl => sides(3, -2),
        Sheet::Xr => sides(3, 2),
        Sheet::Bg => Vec::new(),
    }
}

/// The quads of the background.
pub(super) fn ground(floor: &Arc<Cutout>, ceiling: &Arc<Cutout>) -> Vec<Quad> {
    let mut quads = vec![Quad::new(Shape::Front { x: [-3.0, 3.0], y: [1.0, 0.0], z: 4.0 }, floor)];
    for (depth, lane) in (0..4).flat_map(|depth| (-2..=2).map(move |lane| (depth, lane))) {
        let (x, z) = (across(depth, lane), [f32::from(depth), f32::from(depth) + 1.0]);
        quads.push(Quad::new(Shape::Level { x, z, y: 0.0 }, floor));
        quads.push(Quad::new(Shape::Level { x, z, y: 1.0 }, ceiling));
    }
    quads
}

/// A pack's own sheet, fitted to its box. A row of front faces repeats if it is too narrow.
pub(super) fn fit(oven: &Oven, sheet: Sheet, image: &Cutout) -> Bitmap {
    let (across, down) = sheet.bounds();
    let (width, height) = (image.picture.width(), image.picture.height());
    let columns = scale_columns(&across, oven.size.0);
    let natural = (width * down.len()) as f32 / height as f32;
    let repeats =
        matches!(sheet, Sheet::F1 | Sheet::F2 | Sheet::F3) && natural < 0.95 * across.len() as f32;
    let copies = if repeats { across.len() as f32 / natural } else { 1.0 };
    let source =
        |x| ((x as f32 + 0.5) / columns.len() as f32 * copies * width as f32) as usize % width;
    let sources = Vec::from_fn(columns.len(), source);

    let down = [down.start as f32, down.end as f32];
    let hole = if sheet == Sheet::Bg { oven.colours.order().pack([0; 3]) } else { 0 };
    Bitmap::from_rows((columns.clone(), oven.covered(1, down)), oven.flip(), |y, line| {
        let y = ((fraction(down, oven.centre(1, y)) * height as f32) as usize).min(height - 1);
        for (pixel, &x) in line[columns.clone()].iter_mut().zip(&sources) {
            *pixel = image.pixel(x, y).map_or(hole, |index| oven.colours.pixel(index));
        }
    })
}
