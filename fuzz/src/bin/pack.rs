//! Each kind of file in a pack.
#![no_main]

use std::sync::LazyLock;

use aardwolf_data::{Files, MapFormat, pack};
use aardwolf_fuzz::{Edit, load_and_play, small_game, with_one_edited};

const SETTINGS: &str = "\n[enemies.guard]\nhit-points = [15, 20, 25, 40]\nspeed = 512\n\
    chase-speed = 2000\npoints = 150\ndrop = \"first-aid\"\n";

static SAMPLE: LazyLock<Files> = LazyLock::new(|| {
    let mut files = pack::write(&small_game(), MapFormat::Text).unwrap();
    files.insert("pack.toml", [files.get("pack.toml").unwrap(), SETTINGS.as_bytes()].concat());
    files.insert("music/tune.imf", vec![8, 0, 0xB1, 0x31, 9, 0, 0xA1, 0x44, 9, 0]);
    files
});

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Edit>)| {
    load_and_play(&with_one_edited(&SAMPLE, input.0, &input.1), &input.1);
});
