//! Maps as text, as Tiled's two formats and as a WAD.
#![no_main]

use std::sync::LazyLock;

use aardwolf_data::{Files, MapFormat, pack};
use aardwolf_fuzz::{Edit, edited, load_and_play, small_game};

/// Packs of one map each, and the map's name.
static SAMPLES: LazyLock<Vec<(Files, String)>> = LazyLock::new(|| {
    let game = small_game();
    let sample = |format: MapFormat| {
        let whole = pack::write(&game, format).unwrap();
        let mut files = Files::new("sample");
        files.insert("pack.toml", b"format = 1".as_slice());
        for (name, bytes) in
            whole.iter().filter(|(name, _)| name.starts_with("maps/") && !name.ends_with(".png"))
        {
            files.insert(name, bytes.to_vec());
        }
        let name = files
            .iter()
            .map(|(name, _)| name.to_owned())
            .find(|name| name.ends_with(format.extension()))
            .unwrap();
        (files, name)
    };
    let mut samples = Vec::from([MapFormat::Text, MapFormat::Tmx, MapFormat::Json].map(sample));

    let planes = b"WDC3.1\x01\0\0\0\x02\0\x01\0A\x02\0\x01\0\x6C\0\x01\0\x13\0\0\0";
    let entry = |size: usize, name: &[u8; 8]| {
        [&12_u32.to_le_bytes()[..], &(size as u32).to_le_bytes(), name].concat()
    };
    let directory = (12 + planes.len() as u32).to_le_bytes();
    let wad = [
        &b"PWAD\x02\0\0\0"[..],
        &directory,
        planes,
        &entry(0, b"MAP01\0\0\0"),
        &entry(planes.len(), b"PLANES\0\0"),
    ];
    let mut files = Files::new("sample");
    files.insert("pack.toml", b"format = 1".as_slice());
    files.insert("maps/one.wad", wad.concat());
    samples.push((files, "maps/one.wad".to_owned()));
    samples.iter().for_each(|(files, _)| load_and_play(files, &[]));
    samples
});

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Edit>)| {
    let (mut files, name) = SAMPLES[usize::from(input.0) % SAMPLES.len()].clone();
    files.insert(&name, edited(files.get(&name).unwrap(), &input.1));
    load_and_play(&files, &input.1);
});
