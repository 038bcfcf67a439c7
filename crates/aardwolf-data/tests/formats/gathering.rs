//! Finding a game's files in a zip or a listing, and refusing what is too large.

use std::io::Cursor;

use aardwolf_data::*;

use crate::support::*;

pub fn zip(files: &Files) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    files.to_zip(&mut bytes).unwrap();
    bytes.into_inner()
}

fn unzipped(names: &[&str]) -> Result<Files, String> {
    let contents: Vec<_> = names.iter().map(|&name| (name, ROOM)).collect();
    Files::from_file("a.zip", zip(&files(&contents))).map_err(|error| error.to_string())
}

fn names(files: &Files) -> Vec<&str> {
    files.iter().map(|(name, _)| name).collect()
}

#[test]
fn an_outer_folder_and_litter_are_seen_through() {
    let files = unzipped(&[
        "My Mod/maps/a.txt",
        "My Mod/maps/._a.txt",
        "My Mod/maps/README.txt",
        "My Mod\\texts\\help.txt",
        "My Mod/.DS_Store",
        "My Mod/art/sketch.png",
        "__MACOSX/My Mod/maps/._a.txt",
        "readme.txt",
    ]);
    let files = files.unwrap();
    assert_eq!(
        (files.origin(), names(&files)),
        ("a.zip/My Mod", vec!["maps/a.txt", "texts/help.txt"])
    );
}

#[test]
fn names_that_lead_outside_are_never_taken() {
    let files = unzipped(&[
        "maps/a.txt",
        "../maps/b.txt",
        "maps/../../c.txt",
        "/maps/d.txt",
        "flats/..\\..\\e.png",
    ]);
    assert_eq!(names(&files.unwrap()), ["maps/a.txt"]);
}

#[test]
fn one_set_of_dos_files_is_read_with_its_saves() {
    let files = unzipped(&["VSWAP.WL1", "VSWAP.WL6", "SAVEGAM0.WL1", "savegam3.wl6", "WOLF3D.EXE"]);
    assert_eq!(names(&files.unwrap()), ["savegam3.wl6", "VSWAP.WL6"]);
}

#[test]
fn a_dungeon_comes_with_all_of_its_pictures() {
    let files = unzipped(&["maze/DUNGEON.DAT", "maze/doors/iron.png", "maze/GRAPHICS.DAT"]);
    assert_eq!(names(&files.unwrap()), ["doors/iron.png", "DUNGEON.DAT"]);
}

#[test]
fn no_game_or_two_games_are_refused() {
    assert!(unzipped(&["Pictures/holiday.png"]).unwrap_err().starts_with("a.zip: this is no game"));
    let two = unzipped(&["a/pack.toml", "b/VSWAP.WL6"]);
    assert_eq!(two.unwrap_err(), "a.zip: it holds more than one game: a/ and b/");
    assert!(
        Files::from_file("a.zip", b"junk".to_vec())
            .unwrap_err()
            .to_string()
            .contains("not a whole zip")
    );
}

#[test]
fn sizes_past_the_limits_are_refused_before_anything_is_read() {
    let refusal = |count, size| {
        let listing: Vec<_> = (0..count).map(|n| (format!("maps/{n}.txt"), size)).collect();
        Files::gather("big", &listing, |_| panic!("a file was read")).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(1, u64::MAX),
        "big/maps/0.txt: unpacked, it passes the limit of 64 MiB for a file"
    );
    assert_eq!(refusal(9, 64 << 20), "big: unpacked, it passes the limit of 512 MiB for a pack");
    assert_eq!(
        refusal(8, 63 << 20),
        "big/maps/0.txt: it passes the limit of 16 MiB for a text file"
    );
    assert_eq!(refusal(20_001, 1), "big: it has 20001 files; the limit is 20000");
}

#[test]
fn a_zip_that_understates_a_size_is_not_unpacked_past_it() {
    let mut bytes = zip(&files(&[("maps/a.txt", vec![b'.'; 1 << 20])]));
    let stated = (1_u32 << 20).to_le_bytes();
    while let Some(at) = bytes.windows(4).rposition(|window| window == stated) {
        bytes[at..at + 4].copy_from_slice(&[9, 0, 0, 0]);
    }
    let fault = Files::from_file("a.zip", bytes).unwrap_err();
    assert_eq!(fault.file, "a.zip/maps/a.txt", "{fault}");
}

#[test]
fn text_that_would_fill_the_memory_once_parsed_is_refused() {
    for (name, most, limit) in [
        ("pack.toml", limits::MANIFEST_BYTES, "1 MiB for a pack's settings"),
        ("maps/room.txt", limits::TEXT_BYTES, "16 MiB for a text file"),
        ("maps/hall.tmj", limits::TEXT_BYTES, "16 MiB for a text file"),
        ("texts/help.txt", limits::TEXT_BYTES, "16 MiB for a text file"),
    ] {
        let mut files = bare();
        files.insert(name, vec![b' '; most + 1]);
        let fault = Game::load(&files, &[]).unwrap_err().to_string();
        assert_eq!(fault, format!("mod/{name}: it passes the limit of {limit}"));
    }
}

#[test]
fn the_densest_settings_within_the_limit_fit_in_memory() {
    let mut files = bare();
    files.insert(
        "pack.toml",
        format!("name = [{}]", "1,".repeat(limits::MANIFEST_BYTES / 2 - 5)).into_bytes(),
    );
    let fault = Game::load(&files, &[]).unwrap_err().to_string();
    assert_eq!(fault, "mod/pack.toml:1: `name` must be text in quotes");
}
