//! The pane view at 1920×1080, beside a plain fill of the frame.

use std::{hint::black_box, sync::Arc};

use aardwolf_crawl::{Crawl, Dungeon};
use aardwolf_render::{
    FrameBuffer, PixelOrder,
    pane::{Art, Composer, View},
};
use divan::Bencher;

const SIZE: (usize, usize) = (1920, 1080);

/// Views to the east, each from `@`.
const SCENES: [(&str, &str); 7] = [
    ("corridor", "@....."),
    ("mirrored-corridor", "#@....."),
    ("hall", "......\n......\n......\n@.....\n......\n......\n......"),
    ("busy", "#ls##\n@tm=.\n#a~##\nl: lever\ns: sconce\nt: plate, tonic\nm: stoker\na: alcove"),
    ("portcullis", "@xm.\nx: door portcullis\nm: stoker"),
    ("stairs", "@x\nx: stairs up"),
    ("teleporter", "@x.\nx: teleporter to ."),
];

fn main() {
    divan::main();
}

fn art() -> Arc<Art> {
    let game = Arc::new(aardwolf_content::load(None, &[]).unwrap());
    Arc::new(Art::new(game).with(&aardwolf_content::dungeon_files()).unwrap())
}

fn crawl(map: &str) -> Crawl {
    Crawl::new(
        Dungeon::from_text("bench", format!("{map}\n@: start facing east").as_bytes()).unwrap(),
    )
}

#[divan::bench]
fn fill(bencher: Bencher) {
    let mut buffer = FrameBuffer::new(SIZE.0, SIZE.1);
    bencher.bench_local(|| black_box(&mut buffer).frame().fill(black_box(0xFF20_4060)));
}

/// Listing what is in view and copying it, with every bitmap already baked.
#[divan::bench(args = SCENES.map(|scene| scene.0))]
fn compose(bencher: Bencher, name: &str) {
    let (art, crawl) = (art(), crawl(SCENES.iter().find(|scene| scene.0 == name).unwrap().1));
    let mut composer = Composer::new(art.clone(), PixelOrder::Argb);
    let mut buffer = FrameBuffer::new(SIZE.0, SIZE.1);
    let mut draw = || composer.draw(&View::new(&crawl, &art), &mut black_box(&mut buffer).frame());
    draw();
    bencher.bench_local(draw);
}

/// The first view after the light has changed, which dims the bitmaps afresh.
#[divan::bench]
fn compose_in_new_light(bencher: Bencher) {
    let art = art();
    let view = View::new(&crawl(SCENES[0].1), &art);
    let mut views = [view.clone(), view.reddened()];
    let mut composer = Composer::new(art, PixelOrder::Argb);
    let mut buffer = FrameBuffer::new(SIZE.0, SIZE.1);
    composer.draw(&views[0], &mut buffer.frame());
    bencher.bench_local(|| {
        views.reverse();
        composer.draw(&views[0], &mut black_box(&mut buffer).frame());
    });
}

/// A new composer draws views that between them show all eight bitmaps.
#[divan::bench(sample_count = 20)]
fn bake_a_set(bencher: Bencher) {
    let art = art();
    let maps = ["@...#", "@..#", "@.#", "@#", "...#.\n.....\n@....\n.....\n...#."];
    let views = maps.map(|map| View::new(&crawl(map), &art));
    let mut buffer = FrameBuffer::new(SIZE.0, SIZE.1);
    bencher.bench_local(|| {
        let mut composer = Composer::new(art.clone(), PixelOrder::Argb);
        views.iter().for_each(|view| composer.draw(view, &mut buffer.frame()));
    });
}
