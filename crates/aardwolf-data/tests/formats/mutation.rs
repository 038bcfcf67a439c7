//! Seeded damage to every kind of file. Each must load, or give one line that names a file.
//!
//! Set `MUTATIONS` to a number of rounds for a longer search.

use aardwolf_data::{dos::Target, *};
use fastrand::Rng;

use crate::{
    gathering::zip,
    packs::{MANIFEST, cellars, true_colour},
    support::*,
};

fn rounds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("MUTATIONS").map_or(usual, |rounds| rounds.parse().unwrap())
}

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    for _ in 0..rng.usize(1..4) {
        if bytes.is_empty() {
            return;
        }
        // Headers and indices come first, and are where damage does most.
        let reach = [16, 1000, 5000, usize::MAX][rng.usize(..4)].min(bytes.len());
        let at = rng.usize(..reach);
        let span = at..bytes.len().min(at + rng.usize(1..9));
        match rng.u8(..8) {
            0 => bytes.truncate(at),
            1 => bytes[span].fill([0, 0xFF, b'9'][rng.usize(..3)]),
            2 => drop(bytes.drain(span)),
            3 => drop(bytes.splice(at..at, bytes[span].repeat(rng.usize(1..40)))),
            4 => bytes[at] = bytes[rng.usize(..bytes.len())],
            5 => bytes[at] ^= 1 << rng.u8(..8),
            _ => bytes[at] = rng.u8(..),
        }
    }
}

/// A PNG reader stops at a wrong checksum, which would hide all that lies behind it.
fn mend_png(bytes: &mut [u8]) {
    let mut at = 8;
    while let Some(&len) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        let end = (at + 8).saturating_add(u32::from_be_bytes(len) as usize);
        let Some(chunk) = bytes.get(at + 4..end).filter(|_| end + 4 <= bytes.len()) else { return };
        let sum = crc32fast::hash(chunk).to_be_bytes();
        bytes[end..end + 4].copy_from_slice(&sum);
        at = end + 4;
    }
}

/// Returns the game if it loads.
fn survive(loaded: Result<Game, LoadError>, case: &str) -> Option<Game> {
    let check = |error: &LoadError| {
        assert!(!error.file.is_empty() && !error.to_string().contains('\n'), "{case}: {error}");
    };
    loaded.inspect_err(check).ok()
}

#[test]
fn damaged_dos_files_never_panic() {
    let spear = dos::write(&numbered_game(Family::Spear, 2), Target::Spear).unwrap();
    for set in [dos_set(), spear] {
        for (name, _) in set.iter() {
            for seed in rounds(40) {
                let damaged = edited(&set, name, |bytes| mutate(bytes, &mut Rng::with_seed(seed)));
                survive(Game::load(&damaged, &[]), &format!("{name}, seed {seed}"));
            }
        }
    }
}

#[test]
fn damaged_pack_files_never_panic_and_what_loads_can_be_written() {
    let whole = pack::write(&numbered_game(Family::Wolfenstein, 1), MapFormat::Text).unwrap();
    let map = Map::from_text("q = thing-999\n1111111\n1>gD.qX\n11P1111").unwrap();
    let mut samples = cellars(MANIFEST);
    for name in [
        "sprites/guard/dead.png",
        "pictures/ending-1.png",
        "fonts/small.png",
        "sounds/pistol-fires.wav",
        "sounds/bump.adlib",
        "sounds/bump.speaker",
        "demos/demo-1.dem",
        "texts/help.txt",
    ] {
        samples.insert(name, whole.get(name).unwrap().to_vec());
    }
    samples
        .insert("walls/door.png", true_colour(64, |x, y| [x as u8 & 0x30, y as u8 & 0x30, 0, 255]));
    samples.insert("maps/1.txt", map.to_text(&Game::default()).into_bytes());
    samples.insert("maps/1.tmx", map.to_tmx("").into_bytes());
    samples.insert("maps/1.tmj", map.to_tiled_json("").into_bytes());
    samples.insert("maps/1.wad", wad(b"MAP01\0\0\0", &map));
    let base = cellars(MANIFEST);
    for (name, bytes) in samples.iter() {
        for seed in rounds(150) {
            let mut bytes = bytes.to_vec();
            mutate(&mut bytes, &mut Rng::with_seed(seed));
            if name.ends_with(".png") {
                mend_png(&mut bytes);
            }
            let mut damaged = if name == pack::MANIFEST { base.clone() } else { Files::new("mod") };
            damaged.insert(name, bytes);
            let case = format!("{name}, seed {seed}");
            if let Some(game) = survive(Game::load(&base, &[damaged]), &case) {
                let again = Game::load(&pack::write(&game, MapFormat::Text).unwrap(), &[]);
                assert_eq!(again.map(|it| it.checksum()), Ok(game.checksum()), "{case}");
            }
        }
    }
}

#[test]
fn damaged_zips_never_panic() {
    let whole = zip(&cellars(MANIFEST));
    for seed in rounds(600) {
        let mut bytes = whole.clone();
        mutate(&mut bytes, &mut Rng::with_seed(seed));
        let loaded = Files::from_file("a.zip", bytes).and_then(|files| Game::load(&files, &[]));
        survive(loaded, &format!("seed {seed}"));
    }
}
