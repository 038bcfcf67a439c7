//! The eight DOS files.
#![no_main]

use std::sync::LazyLock;

use aardwolf_data::{Files, dos};
use aardwolf_fuzz::{Edit, load_and_play, small_game, with_one_edited};

static SAMPLE: LazyLock<Files> =
    LazyLock::new(|| dos::write(&small_game(), dos::Target::Shareware).unwrap());

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Edit>)| {
    load_and_play(&with_one_edited(&SAMPLE, input.0, &input.1), &input.1);
});
