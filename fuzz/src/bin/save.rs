//! The state in our saves, which is what lies behind their checksum, and DOS saves.
//!
//! To include DOS saves, set `DOS_GAME` to a game's folder and `DOS_SAVE` to one of its saves.
#![no_main]

use std::{env, fs, sync::LazyLock};

use aardwolf_data::Game;
use aardwolf_fuzz::{Edit, accepted, edited, input, play_on, small_game};
use aardwolf_sim::{DosSave, Rules, Run, Start};

static OURS: LazyLock<(Game, Vec<u8>)> = LazyLock::new(|| {
    let game = small_game();
    let mut run = Run::new(&game, Start::default()).unwrap();
    (0..100).for_each(|step| _ = run.step(&game, input(step)));
    (game, postcard::to_stdvec(&run).unwrap())
});

static DOS: LazyLock<Option<(Game, Vec<u8>)>> = LazyLock::new(|| {
    let files = aardwolf_testing::read_folder(env::var_os("DOS_GAME")?.as_ref());
    Some((Game::load(&files, &[]).unwrap(), fs::read(env::var_os("DOS_SAVE")?).unwrap()))
});

libfuzzer_sys::fuzz_target!(|input: (bool, Vec<Edit>)| {
    if let (true, Some((game, sample))) = (input.0, &*DOS) {
        let parsed = DosSave::parse(game, &edited(sample, &input.1), Rules::modern());
        if let Some(save) = accepted(parsed, &input.1) {
            play_on(game, save.run);
        }
    } else if let Some(run) =
        accepted(postcard::from_bytes::<Run>(&edited(&OURS.1, &input.1)), &input.1)
        && accepted(run.validate(&OURS.0), &input.1).is_some()
    {
        play_on(&OURS.0, run);
    }
});
