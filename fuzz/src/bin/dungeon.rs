//! Typed dungeons, DUNGEON.DAT and the state of a crawl in a save.
#![no_main]

use std::sync::{Arc, LazyLock, Mutex};

use aardwolf_crawl::{Crawl, Dungeon, Input, Move};
use aardwolf_fuzz::{Edit, accepted, edited};
use aardwolf_render::{
    FrameBuffer, PixelOrder,
    pane::{Art, Composer, View},
};
use aardwolf_testing::dat;

static SAMPLES: LazyLock<[Vec<u8>; 4]> = LazyLock::new(|| {
    let typed = aardwolf_content::dungeon_files().get("dungeon.txt").unwrap().to_vec();
    let saved = postcard::to_stdvec(&Crawl::new(Dungeon::from_text("", &typed).unwrap())).unwrap();
    // Without its checksum, damage gets as far as the tables.
    let plain = dat::plain(false);
    [typed, plain[..plain.len() - 2].to_vec(), dat::packed(), saved]
});

static PAINT: LazyLock<(Arc<Art>, Mutex<Composer>)> = LazyLock::new(|| {
    let game = Arc::new(aardwolf_content::load(None, &[]).unwrap());
    let art = Arc::new(Art::new(game).with(&aardwolf_content::dungeon_files()).unwrap());
    (art.clone(), Mutex::new(Composer::new(art, PixelOrder::Argb)))
});

libfuzzer_sys::fuzz_target!(|input: (u8, [u8; 16], Vec<Edit>)| {
    let kind = usize::from(input.0) % SAMPLES.len();
    let bytes = edited(&SAMPLES[kind], &input.2);
    let crawl = match kind {
        0 => accepted(Dungeon::from_text("", &bytes), &input.2).map(Crawl::new),
        1 | 2 => accepted(Dungeon::from_dat("", &bytes), &input.2).map(Crawl::new),
        _ => accepted(postcard::from_bytes(&bytes), &input.2),
    };
    let Some(mut crawl) = crawl else { return };
    let moves = [Move::Forward, Move::Forward, Move::TurnLeft, Move::TurnRight].map(Input::Move);
    let inputs = [moves, [Input::Use, Input::Strike, Input::Throw, Input::Apply]].concat();
    let mut buffer = FrameBuffer::new(28, 17);
    for pick in input.1 {
        crawl.step(inputs[usize::from(pick) % inputs.len()]);
        PAINT.1.lock().unwrap().draw(&View::new(&crawl, &PAINT.0), &mut buffer.frame());
    }
});
