//! A picture of how a frame is made.

use aardwolf_data::{FontSize, Picture};
use aardwolf_sim::{Point, TILE, TilePos};

use crate::{
    Colours, Draw, Frame, Rect, Renderer, Scene,
    plan::Plan,
    present,
    view::{Findings, Stage},
};

const STAGES: [(Stage, &str); 4] = [
    (Stage::CeilingAndFloor, "1. Ceiling and floor"),
    (Stage::Walls, "2. Walls"),
    (Stage::Sprites, "3. Sprites, far to near"),
    (Stage::Weapon, "4. Weapon"),
];

const PAPER: u8 = 31;
const INK: u8 = 15;
const VISITED: u8 = 124;
const RAY: u8 = 14;
const SPRITE: u8 = 12;
/// More rays than this would hide the map.
const RAYS_SHOWN: usize = 48;
/// The rows of a caption, in the font's pixels.
const CAPTION_ROWS: usize = 14;

/// Fills `frame` with the stages of a frame side by side, and beside them the view from above: the
/// rays, the tiles that they visited and the sprites found there.
pub fn explain(scene: &Scene, colours: &Colours, frame: &mut Frame) {
    frame.fill(colours.pixel(PAPER));
    let zoom = (frame.width() / 640).min(frame.height() / 300).max(1);
    let (gap, caption) = (4 * zoom, CAPTION_ROWS * zoom);
    let stage_width = frame.width().saturating_sub(4 * gap) * 3 / 10;
    let stage_height = frame.height().saturating_sub(gap + 2 * (caption + gap)) / 2;
    if stage_width == 0 || stage_height == 0 {
        return;
    }
    let mut panel = |x: usize, y: usize, width: usize, text: &str| {
        let mut label = Picture::filled(width / zoom, CAPTION_ROWS, PAPER);
        if let Some(font) = scene.game.fonts.get(&FontSize::Small) {
            label.text(0, 2, font, INK, text);
        }
        present(
            &label,
            colours,
            &mut frame.part(Rect { x, y, width: label.width() * zoom, height: caption }),
        );
        Rect { x, y: y + caption, width, height: stage_height }
    };
    let corner = |number: usize| {
        (gap + number % 2 * (stage_width + gap), gap + number / 2 * (caption + stage_height + gap))
    };
    let rects: Vec<_> = STAGES
        .iter()
        .enumerate()
        .map(|(number, (_, text))| panel(corner(number).0, corner(number).1, stage_width, text))
        .collect();
    let left = gap + 2 * (stage_width + gap);
    let above = panel(left, gap, stage_width * 4 / 3, "Rays, visited tiles and sprites found");
    let above = Rect { height: 2 * stage_height + caption + gap, ..above };

    let mut renderer = Renderer::default();
    for (&(stage, _), rect) in STAGES.iter().zip(rects) {
        renderer.draw_up_to(stage, scene, colours, &mut frame.part(rect));
    }
    let picture = from_above(scene, &renderer.findings(scene, stage_height), above);
    present(&picture, colours, &mut frame.part(above));
}

/// The part of the level that the rays reached, as large as it fits `rect`.
fn from_above(scene: &Scene, findings: &Findings, rect: Rect) -> Picture {
    let mut picture = Picture::filled(rect.width, rect.height, 0);
    let Some(level) = scene.game.levels.get(&scene.world.level()) else { return picture };
    let points = || findings.ray_ends.iter().chain([&findings.eye]);
    let bounds = |axis: fn(&Point) -> i32, tiles: usize| {
        let within = |at: Option<i32>| at.unwrap_or(0).clamp(0, tiles as i32 * TILE);
        (within(points().map(axis).min()), within(points().map(axis).max()))
    };
    let ((west, east), (north, south)) =
        (bounds(|p| p.x, level.map.width()), bounds(|p| p.y, level.map.height()));
    let fit = |pixels: usize, length: i32| pixels / ((length / TILE) as usize + 4);
    // The plan covers the whole map, so its scale is bounded for the sake of memory.
    let most = 4096 / level.map.width().max(level.map.height());
    let plan = Plan::of_ground(
        scene.game,
        &level.map,
        fit(rect.width, east - west).min(fit(rect.height, south - north)).min(most),
    );
    let middle = plan.pixel(Point::new(west.midpoint(east), north.midpoint(south)));
    let origin = (rect.width as i32 / 2 - middle.0, rect.height as i32 / 2 - middle.1);
    let pixel = |point: Point| (plan.pixel(point).0 + origin.0, plan.pixel(point).1 + origin.1);
    let square = |picture: &mut Picture, point: Point, side: i32, colour: u8| {
        picture.fill(pixel(point).0 - side / 2, pixel(point).1 - side / 2, side, side, colour);
    };

    picture.blit(origin.0, origin.1, &plan.picture);
    let scale = plan.scale() as i32;
    for centre in findings.visited.iter().map(TilePos::centre) {
        square(&mut picture, centre, (scale - 2).max(1), VISITED);
    }
    let last = findings.ray_ends.len() - 1;
    for ray in 0..=RAYS_SHOWN {
        picture.line(pixel(findings.eye), pixel(findings.ray_ends[last * ray / RAYS_SHOWN]), RAY);
    }
    let marks = findings.sprites.iter().map(|&point| (point, SPRITE));
    for (point, colour) in marks.chain([(findings.eye, INK)]) {
        square(&mut picture, point, scale / 3 + 4, 0);
        square(&mut picture, point, scale / 3 + 2, colour);
    }
    picture
}
