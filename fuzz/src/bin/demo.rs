//! Demos of both formats.
#![no_main]

use std::sync::LazyLock;

use aardwolf_data::{Difficulty, DosDemo, Game, LevelId};
use aardwolf_fuzz::{Edit, accepted, draw, edited, input, small_game};
use aardwolf_sim::{Playback, Recording, Rules, Run, Start};

static GAME: LazyLock<Game> = LazyLock::new(small_game);

/// A DOS demo, one of ours, and ours before it is compressed, which damage gets further into.
static SAMPLES: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| {
    let mut run = Run::new(&GAME, Start::default()).unwrap();
    let mut recording = Recording::new(&GAME, Start::default());
    for step in 0..150 {
        run.step(&GAME, input(step)).unwrap();
        recording.push(input(step), &run);
    }
    let dos =
        DosDemo { level: LevelId(0), records: (0..150).map(|step| input(step).into()).collect() };
    [dos.to_bytes().unwrap(), recording.to_bytes(), postcard::to_stdvec(&recording).unwrap()]
});

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, Vec<Edit>)| {
    let kind = usize::from(input.0) % SAMPLES.len();
    let mut bytes = edited(&SAMPLES[kind], &input.3);
    if kind == 2 {
        let Some(recording) = accepted(postcard::from_bytes::<Recording>(&bytes), &input.3) else {
            return;
        };
        bytes = recording.to_bytes();
    }
    let rules = Rules::dos(input.1 % 21, input.2 % 11);
    let opened = Playback::open(&GAME, "demo", &bytes, rules, Difficulty::Hard);
    if let Some(mut playback) = accepted(opened, &input.3) {
        while playback.position() < 400 && playback.step(&GAME) {}
        draw(&GAME, playback.world());
    }
});
