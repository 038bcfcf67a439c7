//! Maps typed as text. Expected codes are those of the DOS game.

use std::collections::BTreeSet;

use aardwolf_data::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::support::*;

fn map(text: &str) -> Map {
    Map::from_text(text).unwrap()
}

#[test]
fn words_give_the_codes_of_the_dos_game() {
    for (words, tile, thing) in [
        ("start north", 108, 19),
        ("guard north", 108, 109),
        ("hard Trooper patrols WEST", 108, 204),
        ("mutant, south, normal, ambush", 106, 237),
        ("dog east", 108, 138),
        ("turn south_west", 108, 95),
        ("wall-12 pushwall", 12, 98),
        ("silver-door north-south", 95, 0),
        ("secret-exit", 107, 0),
        ("area-36 crown", 143, 55),
        ("ghost-4", 108, 227),
        ("gatekeeper", 108, 214),
        ("tile-999 thing-65535", 999, 65_535),
    ] {
        let map = map(&format!("x = {words}\nx"));
        assert_eq!((map.tiles()[0], map.things()[0]), (tile, thing), "{words}");
    }
}

#[test]
fn doors_pushwalls_and_facings_are_inferred() {
    let map = map("1111111
                   1>.D..1
                   22P22G1
                   1..g1.1
                   1111111");
    assert_eq!((map.tiles()[10], map.tiles()[19]), (90, 93));
    assert_eq!((map.tiles()[16], map.things()[16]), (2, 98));
    assert_eq!(map.things()[24], 110, "the guard faces west");
}

#[test]
fn each_room_gets_an_area_which_reaches_behind_pushwalls() {
    assert_eq!(map(".P,.D.?D.").tiles(), [108, 1, 106, 108, 90, 109, 107, 90, 110]);
    assert_eq!(map("x = area-1\n.D..xD.").tiles(), [109, 90, 108, 108, 108, 90, 110]);
}

#[test]
fn rooms_past_the_last_area_share_with_one_next_door() {
    let map = map(&("...D".repeat(36) + "..D."));
    let areas: Vec<_> = map.tiles().split(|&code| code == 90).map(BTreeSet::from_iter).collect();
    assert!(areas.iter().all(|room| room.len() == 1));
    assert_eq!(BTreeSet::from_iter(&areas).len(), 36);
    assert_eq!([&areas[36], &areas[37]], [&areas[35]; 2]);
}

#[test]
fn a_placed_thing_keeps_the_ground_beneath_it() {
    let map = map("1,.\n1, 0 = guard west\n2,0 = wall-3");
    assert_eq!((map.tiles(), map.things()), (&[1, 106, 3][..], &[0, 110, 0][..]));
}

#[test]
fn a_map_is_the_same_however_it_was_saved() {
    let clean = "format = 1\nq = guard west\n11111\n1>.qX\n11111\n";
    let utf16 = "\u{feff}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes);
    let variants = [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace('\n', " \t; note\n\n  ").into_bytes(),
        format!("\u{feff}{}", clean.trim_end()).into_bytes(),
        "FORMAT=1\nq=Guard West\n1 1 1 1 1\n1 > . q X\n1 1 1 1 1".into(),
        utf16.collect(),
    ];
    for bytes in variants {
        assert_eq!(map_in("MAPS/Room.TXT", &bytes), Ok(map(clean)), "{bytes:?}");
    }
}

#[test]
fn mistakes_name_their_line() {
    for (text, fault) in [
        ("\nq = gaurd\nq", "2: no tile or thing is called `gaurd`; the nearest is `guard`"),
        ("111\n1q1", "2: `q` at x = 1 is not in the legend"),
        (
            "111\n\n1 1",
            "3: this row has 2 tiles, but the first, on line 1, has 3 (a space is no tile; floor is `.`)",
        ),
        ("q = clip\nq = meal", "2: `q` is already in the legend"),
        ("q = clip meal", "1: a tile cannot be `clip` and `meal`"),
        ("q = clip hard", "1: `hard` goes only with an ordinary enemy"),
        ("q = guard north-east", "1: only a turn can point between two sides"),
        ("q = turn", "1: a turn needs a direction"),
        ("q =", "1: nothing follows `=`"),
        ("..\n2,0 = clip", "2: 2,0 is off this 2×1 map; tiles count from 0"),
        ("format = 2", "1: this is format 2, but this program reads format 1"),
        (&".".repeat(257), "1: the map is 257×1; the limit is 256×256"),
        ("; empty", " there is no grid"),
    ] {
        assert_eq!(map_in("maps/a.txt", text), Err(format!("mod/maps/a.txt:{fault}")));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    /// Things inside walls, areas that meet and codes with no meaning included.
    #[test]
    fn every_written_form_of_any_map_reads_back_exactly(
        width in 1..24_usize,
        cells in vec((prop_oneof![0..150_u16, 105..112_u16, 105..112_u16, any::<u16>()], prop_oneof![Just(0), Just(0), Just(98), 0..280_u16, any::<u16>()]), 24..400),
    ) {
        let height = (cells.len() / width).min(256);
        let (tiles, things) = cells.into_iter().take(width * height).unzip();
        let map = Map::new(width, height, tiles, things).unwrap();
        for format in [MapFormat::Text, MapFormat::Tmx, MapFormat::Json] {
            let text = format.write(&map, &Game::default(), "a&b-");
            prop_assert_eq!(map_in(&format!("maps/1.{}", format.extension()), text), Ok(map.clone()));
        }
    }
}
