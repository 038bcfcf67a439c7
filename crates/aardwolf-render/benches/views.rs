//! Whole 1080p frames of the worst views, and the kernels that scale 2D pictures.

use aardwolf_data::{Game, Level, LevelId, Map, Palette, Picture, Tile};
use aardwolf_render::{
    Colours, FrameBuffer, Look, PixelOrder, Scene, Simd, Viewer, overlay, present,
};
use aardwolf_sim::{Angle, Input, Point, Start, TILE, World};
use divan::{Bencher, black_box};
use strum::VariantArray;

fn main() {
    divan::main();
}

const START: u16 = 20;
const COLUMN: u16 = 30;

/// One square room, with the start in its north-west corner and `thing(x, y)` elsewhere.
fn room(side: usize, thing: impl Fn(usize, usize) -> u16) -> Game {
    let places = || (0..side * side).map(|at| (at % side, at / side));
    let is_wall = |(x, y): (usize, usize)| x.min(y) == 0 || x.max(y) == side - 1;
    let tiles = places().map(|at| if is_wall(at) { 1 } else { Tile::FIRST_AREA + 1 });
    let things = places().map(|(x, y)| if (x, y) == (1, 1) { START } else { thing(x, y) });
    let mut game = aardwolf_content::load(None, &[]).unwrap();
    game.set_level(
        LevelId(0),
        Level::new("Room", Map::new(side, side, tiles.collect(), things.collect()).unwrap()),
    );
    game
}

/// Times a step and its frame, seen from `x`, `y` in tiles.
fn frames(bencher: Bencher, game: &Game, (x, y, degrees): (f32, f32, i32), simd: Simd, look: Look) {
    let mut world = World::new(game, Start::default()).unwrap();
    world.place_player(
        Point::new((x * TILE as f32) as i32, (y * TILE as f32) as i32),
        Angle::new(degrees),
    );
    let mut viewer = Viewer::new(simd, 1, PixelOrder::Argb);
    let mut buffer = FrameBuffer::new(1920, 1080);
    bencher.bench_local(|| {
        world.step(Input::default());
        viewer.draw(&Scene { look, ..Scene::new(game, &world) }, black_box(&mut buffer.frame()));
    });
}

fn modern(bencher: Bencher, game: &Game, place: (f32, f32, i32)) {
    frames(bencher, game, place, Simd::Best, Look::Modern);
}

#[divan::bench]
fn plain_fill(bencher: Bencher) {
    let mut buffer = FrameBuffer::new(1920, 1080);
    bencher.bench_local(|| black_box(&mut buffer.frame()).fill(black_box(7)));
}

#[divan::bench(args = Simd::VARIANTS)]
fn small_room(bencher: Bencher, &simd: &Simd) {
    frames(bencher, &room(8, |_, _| 0), (2.5, 2.5, 330), simd, Look::Modern);
}

#[divan::bench(args = Look::VARIANTS)]
fn look(bencher: Bencher, &look: &Look) {
    frames(bencher, &room(8, |_, _| 0), (2.5, 2.5, 330), Simd::Best, look);
}

#[divan::bench]
fn nose_to_a_wall(bencher: Bencher) {
    modern(bencher, &room(8, |_, _| 0), (1.35, 3.5, 180));
}

#[divan::bench]
fn sprite_filling_the_screen(bencher: Bencher) {
    const STOVE: u16 = 68;
    modern(bencher, &room(8, |x, y| if (x, y) == (3, 3) { STOVE } else { 0 }), (3.36, 3.5, 0));
}

#[divan::bench(args = ["pillars", "assorted"])]
fn five_hundred_sprites(bencher: Bencher, kind: &str) {
    const OBJECTS: std::ops::Range<u16> = 23..69;
    let thing = |x: usize, y: usize| match kind {
        _ if !((3..28).contains(&x) && (3..23).contains(&y)) => 0,
        "pillars" => COLUMN,
        _ => OBJECTS.start + ((7 * x + 13 * y) % OBJECTS.len()) as u16,
    };
    modern(bencher, &room(32, thing), (1.5, 1.5, 318));
}

#[divan::bench(args = [(128.5, 128.5, 30), (1.5, 1.5, 315)])]
fn open_256_map(bencher: Bencher, place: (f32, f32, i32)) {
    modern(bencher, &room(256, |_, _| 0), place);
}

#[divan::bench(args = [false, true])]
fn scale_320x200(bencher: Bencher, has_holes: bool) {
    let picture = Picture::from_fn(320, 200, |x, y| (x / 8 + y / 8) as u8 % 4);
    let colours = Colours::new(&Palette::STANDARD, PixelOrder::Argb);
    let mut buffer = FrameBuffer::new(1920, 1080);
    bencher.bench_local(|| match has_holes {
        true => overlay(&picture, 0, &colours, black_box(&mut buffer.frame())),
        false => present(&picture, &colours, black_box(&mut buffer.frame())),
    });
}
