//! Damaged dungeons and saves are refused, or else they play and draw.

use std::sync::Arc;

use aardwolf_crawl::{Crawl, Dungeon, Input, Move};
use aardwolf_render::{
    FrameBuffer, PixelOrder,
    pane::{Art, Composer, View},
};
use aardwolf_testing::dat;
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};
use strum::VariantArray;

const TYPED: &str = "title: All\nlight: 9\n#abcd#\n@efgh>\n#i#jk#\n\
    @: start facing east, cog, hammer\na: lever toggles f h after 2\nb: alcove torch holds g\n\
    c: lock cog opens k once\nd: inscription \"One two\" hidden\ne: plate holds d\n\
    f: door flimsy when a not b\ng: pit shut\nh: teleporter to e facing west\n\
    i: moth carrying jewel\nj: secret\nk: spinner\nlevel: Two\n<..m.*\n..%.#~\nm: stoker";

/// Changes a few bytes of `sample` in many seeded ways, and plays whatever `load` accepts.
fn mutate(sample: &[u8], bytes: impl Strategy<Value = u8>, load: impl Fn(&[u8]) -> Option<Crawl>) {
    let game = Arc::new(aardwolf_content::load(None, &[]).unwrap());
    let art = Arc::new(Art::new(game).with(&aardwolf_content::dungeon_files()).unwrap());
    let composer = std::cell::RefCell::new(Composer::new(art.clone(), PixelOrder::Argb));
    let others = [
        Input::Use,
        Input::Strike,
        Input::Throw,
        Input::Drop,
        Input::Apply,
        Input::Move(Move::Forward),
    ];
    let inputs: Vec<_> = Move::VARIANTS.iter().copied().map(Input::Move).chain(others).collect();
    let changes = prop::collection::vec((any::<Index>(), bytes), 1..4);
    let script = prop::collection::vec(prop::sample::select(inputs), 40);
    let config = Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    };
    let played = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(&(changes, script), |(changes, script)| {
        let mut file = sample.to_vec();
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut file) = byte);
        let Some(mut crawl) = load(&file) else { return Ok(()) };
        let mut buffer = FrameBuffer::new(28, 17);
        for input in script {
            crawl.step(input);
            composer.borrow_mut().draw(&View::new(&crawl, &art), &mut buffer.frame());
        }
        prop_assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&crawl).unwrap()), Ok(crawl));
        played.set(played.get() + 1);
        Ok(())
    });
    outcome.unwrap();
    assert!(played.get() > 30, "only {} loaded", played.get());
}

#[test]
fn typed_dungeons() {
    let letters = prop::sample::select(b"#.@+<>^% \n:,\"/abefgh19\xC3".as_slice());
    mutate(TYPED.as_bytes(), letters, |file| Dungeon::from_text("", file).ok().map(Crawl::new));
}

#[test]
fn dungeon_master_files() {
    let load = |file: &[u8]| Dungeon::from_dat("", file).ok().map(Crawl::new);
    // Without its checksum, damage gets as far as the tables.
    let plain = dat::plain(false);
    mutate(&plain[..plain.len() - 2], any::<u8>(), load);
    mutate(&dat::packed(), prop_oneof![Just(0), any::<u8>()], load);
}

#[test]
fn saves() {
    let mut crawl = Crawl::new(Dungeon::from_text("", TYPED.as_bytes()).unwrap());
    for input in [Input::Use, Input::Move(Move::Forward), Input::Throw] {
        crawl.step(input);
    }
    let small = prop_oneof![0..4_u8, any::<u8>()];
    mutate(&postcard::to_stdvec(&crawl).unwrap(), small, |file| postcard::from_bytes(file).ok());
}
