//! `extract`, `pack` and `map` lose nothing.

use aardwolf_data::{Palette, PngReader};

use crate::desk::*;

#[test]
fn a_release_plays_the_same_as_a_pack_a_zip_and_dos_files_again() {
    for (name, demo) in [("shareware", "attract:3"), ("spear-demo", "attract:1")] {
        let Some(original) = real(name) else { continue };
        let desk = Desk::with(&[]);
        desk.ok(&["extract", "--data", &original, "-o", "pack"]);
        desk.ok(&["pack", "pack", "-o", "pack.zip"]);
        desk.ok(&["pack", "pack", "--dos", "-o", "dos"]);
        for listing in ["trace", "frames"] {
            let play = |data| desk.ok(&["demo", listing, demo, "--data", data]);
            let expected = play(&original);
            assert!(expected.lines().count() > 600);
            for data in ["pack", "pack.zip", "dos"] {
                assert!(play(data) == expected, "the {listing} of {name} as {data}");
            }
        }
    }
}

#[test]
fn the_free_game_goes_to_a_pack_with_tile_sets_and_on_to_dos_files() {
    let desk = Desk::with(&[]);
    desk.ok(&["extract", "-o", "new/pack"]);
    assert_eq!(
        desk.names_in("new/pack/tiled"),
        ["things.png", "things.tsx", "tiles.png", "tiles.tsx"]
    );
    desk.ok(&["map", "-o", "built-in.png"]);
    desk.ok(&["map", "--data", "new", "-o", "extracted.png"]);
    assert!(desk.read("built-in.png") == desk.read("extracted.png"));
    desk.ok(&["pack", "new/pack", "--dos", "-o", "dos"]);
    assert_eq!(desk.names_in("dos").len(), 8);
    assert_eq!(desk.ok(&["check", "--data", "dos"]), "");
}

#[test]
fn a_mod_gives_only_the_dos_files_that_it_changes() {
    let desk = Desk::with(&[("mod/maps/1.txt", ROOM), ("wide/maps/1.txt", &".".repeat(65))]);
    desk.ok(&["pack", "mod", "--dos", "--release", "activision", "-o", "dos"]);
    assert_eq!(desk.names_in("dos"), ["GAMEMAPS.WL6", "MAPHEAD.WL6"]);
    desk.ok(&["map", "--mod", "dos/GAMEMAPS.WL6", "-o", "back.txt"]);
    assert!(String::from_utf8(desk.read("back.txt")).unwrap().contains("\n#>.bX####"));

    let refusal = desk.refusal(&["pack", "wide", "--dos", "-o", "none"]);
    assert!(
        refusal.ends_with("level 1: tiles from west to east: 65, but the DOS limit is 64\n"),
        "{refusal}"
    );
    assert!(!desk.path("none").exists());
}

#[test]
fn a_level_is_the_same_through_every_form_of_map() {
    let desk = Desk::with(&[("a.txt", ROOM)]);
    for (from, to) in
        [("a.txt", "b.txt"), ("b.txt", "c.TMX"), ("c.TMX", "d.tmj"), ("d.tmj", "e.txt")]
    {
        desk.ok(&["map", "--mod", from, "-o", to]);
    }
    assert_eq!(desk.read("e.txt"), desk.read("b.txt"));
    assert!(desk.path("c-things.tsx").exists() && desk.path("d-tiles.png").exists());
    assert_eq!(desk.run(&["map", "-o", "f.bmp"]).0, 2);
}

#[test]
fn a_picture_shows_walls_secrets_and_routes() {
    let desk =
        Desk::with(&[("1.txt", "q = guard east patrols\n1111111\n1111111\n1>Peq.w\n1111111")]);
    desk.ok(&["map", "--mod", "1.txt", "--scale", "64", "-o", "plan.png"]);
    let plan =
        PngReader::new(Palette::STANDARD).cutout(&desk.read("plan.png"), (448, 256)).unwrap();
    let stone =
        &aardwolf_content::load(None, &[]).unwrap().walls[&aardwolf_data::WallId::Code(1)].light;
    let colour = |index: Option<u8>| Palette::STANDARD.rgb(index.unwrap());
    let [black, magenta, yellow] = [[0; 3], [255, 85, 255], [255, 255, 85]];
    assert!(
        (0..64).all(|x| colour(plan.pixel(64 + x, 64 + 20)) == colour(Some(stone.texel(x, 20))))
    );
    assert_eq!(colour(plan.pixel(30, 30)), black, "rock that no one sees");
    assert_eq!(colour(plan.pixel(2 * 64 + 1, 2 * 64 + 32)), magenta);
    assert_eq!(colour(plan.pixel(5 * 64 + 32, 2 * 64 + 32)), yellow);
}
