//! Packs: their settings, their art and sound, and how they stack.

use std::io::Cursor;

use aardwolf_data::*;

use crate::support::*;

/// A sample of format 1 with every setting. It must go on loading as it is.
pub const MANIFEST: &str = include_str!("../samples/cellars/pack.toml");

pub fn true_colour(side: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<_> = (0..side * side).flat_map(|at| pixel(at % side, at / side)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

fn flat_colour(index: u8) -> Vec<u8> {
    Texture::from_fn(|_, _| index).to_png(&Palette::STANDARD)
}

pub fn cellars(manifest: &str) -> Files {
    files(&[
        ("pack.toml", manifest.into()),
        ("maps/cellar.txt", b"# = mossy-stone\n#>.X".to_vec()),
        ("maps/draft.txt", b"not a map".to_vec()),
        ("walls/mossy-stone.png", flat_colour(2)),
        ("flats/moss.png", flat_colour(3)),
        ("music/overture.imf", vec![4, 0, 0xB1, 7, 9, 0]),
        ("texts/ending.txt", b"^P\r\nThe end.\r\n^E".to_vec()),
    ])
}

#[test]
fn every_setting_takes_effect_and_survives_being_written_again() {
    let game = Game::load(&cellars(MANIFEST), &[]).unwrap();
    assert_eq!((&*game.name, game.prefers_rich_look), ("The \"Cellars\"", true));
    let ending = Some("^P\nThe end.\n^E".into());
    assert_eq!(game.episodes, [Episode { name: "Going Down".into(), after_secret: 3, ending }]);
    let level = Level {
        file: "mod/maps/cellar.txt".into(),
        song: Some(SongId(7)),
        par: Some(90),
        floor: 24,
        ceiling_texture: Some("moss".into()),
        floor_texture: Some("moss".into()),
        ..Level::new("The Wine Cellar", Map::from_text("3>.X").unwrap())
    };
    assert_eq!(game.levels, [(LevelId(1), level)].into());
    let guard = EnemyChanges {
        hit_points: Some([15, 20, 25, 40]),
        speed: Some(600),
        chase_speed: Some(2000),
        points: Some(150),
        drop: Some(48),
    };
    assert_eq!(game.enemies, [(Enemy::Guard, guard)].into());
    assert_eq!(game.sounds[&SoundId(18)].priority, 30);
    assert_eq!(*game.songs[&SongId(7)].0, [SongRecord { register: 0xB1, value: 7, wait: 9 }]);
    let again = Game::load(&pack::write(&game, MapFormat::Text).unwrap(), &[]).unwrap();
    assert_eq!(essence(again), essence(game));
}

#[test]
fn any_game_is_the_same_as_a_pack() {
    for family in [Family::Wolfenstein, Family::Spear] {
        let game = essence(numbered_game(family, 12));
        let again = Game::load(&pack::write(&game, MapFormat::Tmx).unwrap(), &[]).unwrap();
        assert!(essence(again) == game, "{family:?}");
    }
}

#[test]
fn letter_case_line_ends_and_quoted_numbers_do_not_matter() {
    let clean = Game::load(&cellars(MANIFEST), &[]).unwrap();
    let typed = MANIFEST.replace("hit-points", "Hit_Points").replace("[[level]]", "[[Level]]");
    let typed = typed.replace("\"cellar.txt\"", "'Maps/Cellar.TXT'").replace("= 150", "= \"150\"");
    let typed = format!("\u{feff}{}", typed.replace('\n', "\r\n\r\n"));
    assert_eq!(Game::load(&cellars(&typed), &[]).unwrap(), clean);
}

#[test]
fn a_mistake_names_its_line_and_the_nearest_right_name() {
    for (right, wrong, fault) in [
        (
            "format = 1",
            "format = 2\nnew = 1",
            "1: this is format 2, but this program reads format 1",
        ),
        ("look =", "lok =", "5: no setting of a pack is called `lok`; the nearest is `look`"),
        (
            "mossy-stone = 3",
            "barrel = 3",
            "9: `barrel` means something else; give the wall another name",
        ),
        (
            "mossy-stone = 3",
            "\"../up\" = 3",
            "9: \"../up\" is no name: use letters, digits and `-`",
        ),
        (
            "mossy-stone = 3",
            "mossy-stone = 64",
            "9: `mossy-stone` must be a whole number from 1 to 63",
        ),
        (
            "door-opens",
            "door-open",
            "15: no sound is called `door-open`; the nearest is `door-opens`",
        ),
        (".guard", ".gard", "17: no enemy is called `gard`; the nearest is `guard`"),
        (", 40]", "]", "18: `hit-points` must be one number, or four: one for each difficulty"),
        ("first-aid", "firstaid", "22: no object is called `firstaid`; the nearest is `first-aid`"),
        (
            "cellar.txt",
            "../celar.txt",
            "29: no file in maps/ is called `../celar.txt`; the nearest is `cellar.txt`",
        ),
        (
            "\"overture\"",
            "\"overtur\"",
            "32: no song is called `overtur`; the nearest is `overture`",
        ),
        ("1:30", "1:75", "33: `par` must be seconds, or a time such as \"1:30\""),
        ("floor = 24", "floor = 24\nFloor = 2", "36: `Floor` is set twice"),
        ("\"moss\"", "\"mos\"", "36: no file in flats/ is called `mos`; the nearest is `moss`"),
    ] {
        let found = Game::load(&cellars(&MANIFEST.replacen(right, wrong, 1)), &[]).unwrap_err();
        assert_eq!(found.to_string(), format!("mod/pack.toml:{fault}"));
    }
    let unquoted = Game::load(&cellars(&MANIFEST.replace("\"rich\"", "rich")), &[]).unwrap_err();
    assert_eq!((&*unquoted.file, unquoted.line), ("mod/pack.toml", Some(5)));
}

#[test]
fn a_misnamed_or_misshapen_file_is_named() {
    let small = true_colour(32, |_, _| [0; 4]);
    for (name, bytes, fault) in [
        (
            "sprites/gaurd/dead.png",
            &small[..],
            "no sprite is called `gaurd/dead`; the nearest is `guard/dead`",
        ),
        ("pictures/titel.png", &small, "no picture is called `titel`; the nearest is `title`"),
        ("walls/door.png", &small, "it is 32×32, but must be 64×64"),
        ("walls/door.png", &true_colour(65, |_, _| [0; 4]), "it is 65×65; the limit is 64×64"),
        ("walls/door.png", b"GIF89a and so on", "this is not a whole PNG file"),
        ("sounds/bump.wav", b"OggS", "this is not a whole PCM WAV file"),
        ("music/tune.imf", &[8, 0, 1], "the song ends at byte 10, but the file has 3 bytes"),
    ] {
        let found = modded(files(&[(name, bytes)])).unwrap_err();
        assert!(found.starts_with(&format!("mod/{name}: {fault}")), "{found}");
    }
}

#[test]
fn true_colour_is_matched_and_a_dark_face_is_made() {
    let nearly_red_and_white =
        true_colour(64, |x, _| if x == 0 { [250, 3, 2, 255] } else { [255; 4] });
    let game = modded(files(&[("walls/wall-5.png", nearly_red_and_white)])).unwrap();
    let (wall, rgb) = (&game.walls[&WallId::Code(5)], |index| Palette::STANDARD.rgb(index));
    assert_eq!([0, 1].map(|x| rgb(wall.light.texel(x, 9))), [[255, 0, 0], [255; 3]]);
    assert_eq!([0, 1].map(|x| rgb(wall.dark.texel(x, 9))), [[178, 0, 0], [182; 3]]);
}

#[test]
fn holes_are_transparent_pixels_or_else_the_key_colour() {
    let faded = true_colour(64, |x, _| [0, 0, 170, 4 * x as u8]);
    let keyed = Texture::from_fn(|x, _| if x < 32 { 255 } else { 1 }).to_png(&Palette::STANDARD);
    for png in [faded, keyed] {
        let game = modded(files(&[("sprites/object/clip.png", png)])).unwrap();
        assert_eq!([31, 32].map(|x| game.sprite(28).unwrap().texel(x, 0)), [None, Some(1)]);
    }
}

#[test]
fn any_wav_becomes_one_channel_with_the_usual_priority() {
    use hound::SampleFormat::*;
    for (sample_format, bits_per_sample) in [(Int, 8), (Int, 16), (Int, 24), (Int, 32), (Float, 32)]
    {
        let spec =
            hound::WavSpec { channels: 2, sample_rate: 48_000, bits_per_sample, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut wav = hound::WavWriter::new(&mut file, spec).unwrap();
        for level in [0.5, 0.0, -0.5, -0.5_f32] {
            match sample_format {
                Float => wav.write_sample(level).unwrap(),
                Int => wav
                    .write_sample((level * (1_u32 << (bits_per_sample - 1)) as f32) as i32)
                    .unwrap(),
            }
        }
        wav.finalize().unwrap();
        let game = modded(files(&[("sounds/door-opens.wav", file.into_inner())])).unwrap();
        let sample = Some(Sample { rate: 48_000, values: [8192, -16_384].into() });
        assert_eq!(game.sounds[&SoundId(18)], Sound { priority: 20, sample, ..Sound::default() });
    }
}

#[test]
fn a_recording_survives_as_a_wav_of_either_depth() {
    for (values, len) in [([256, -512, 0], 47), ([257, -1, i16::MIN], 50)] {
        let sample = Sample { rate: 11_025, values: values.into() };
        assert_eq!((sample.to_wav().len(), Sample::from_wav(&sample.to_wav())), (len, Ok(sample)));
    }
}

#[test]
fn maps_find_their_levels_by_name() {
    let maps = ["maps/attic.txt", "maps/e2m1-roof.txt", "maps/Map02.txt", "maps/zoo.txt"];
    let game =
        Game::load(&files(&maps.map(|name| (name, ROOM))), &[files(&[("maps/zoo.txt", "2>")])])
            .unwrap();
    let names: Vec<_> = game.levels.iter().map(|(id, level)| (id.0, &*level.name)).collect();
    assert_eq!(names, [(0, "attic"), (1, "map02"), (2, "zoo"), (10, "e2m1-roof")]);
    assert_eq!((game.levels[&LevelId(2)].map.width(), game.episodes.len()), (2, 2));
    let twice = modded(files(&[("maps/1.txt", ROOM), ("maps/e1m1.txt", ROOM)]));
    assert_eq!(twice.unwrap_err(), "mod/maps/e1m1.txt: both it and maps/1.txt are level 1");
}

#[test]
fn a_numbered_map_needs_no_entry_beside_listed_ones() {
    let mut pack = cellars(MANIFEST);
    pack.insert("maps/e1m5.txt", ROOM.as_bytes());
    assert!(Game::load(&pack, &[]).unwrap().levels.into_keys().eq([LevelId(1), LevelId(4)]));
}

#[test]
fn packs_and_dos_files_stack_in_any_order() {
    let pack = files(&[("walls/wall-1.png", flat_colour(9)), ("maps/2.txt", ROOM.into())]);
    let seen = |base: &Files, mods: &[Files]| {
        let game = Game::load(base, mods).unwrap();
        let second = &game.levels[&LevelId(1)];
        (
            game.walls[&WallId::Code(1)].light.texel(0, 0),
            second.map.width(),
            second.par,
            game.levels.len(),
        )
    };
    assert_eq!(seen(&dos_set(), std::slice::from_ref(&pack)), (9, 5, Some(120), 10));
    assert_eq!(seen(&pack, &[dos_set()]), (0, 64, Some(120), 10));
    assert_eq!(seen(&bare(), &[dos_set(), pack.clone()]), (9, 5, Some(120), 10));
}

#[test]
fn demos_go_when_what_they_were_played_on_changes() {
    let demos = |name, text| Game::load(&dos_set(), &[files(&[(name, text)])]).unwrap().demos.len();
    assert_eq!(demos("maps/2.txt", ROOM), 4);
    assert_eq!(demos("maps/1.txt", ROOM), 0);
    assert_eq!(demos("pack.toml", "enemies.dog.speed = 9"), 0);
}

#[test]
fn a_stand_in_fills_only_what_is_missing_and_spear_by_name() {
    let stand_in = files(&[
        ("pack.toml", b"walls.brass = 60".to_vec()),
        ("walls/brass.png", flat_colour(9)),
        ("walls/wall-1.png", b"never decoded".to_vec()),
        ("sprites/guard/dead.png", flat_colour(9)),
        ("sprites/hero/run-1.png", b"not in Spear".to_vec()),
        ("pictures/title.png", flat_colour(9)),
        ("flats/moss.png", flat_colour(9)),
    ]);
    let mut spear = numbered_game(Family::Spear, 1);
    spear.sprites[99] = None;
    let base = dos::write(&spear, dos::Target::Spear).unwrap();
    let game = Game::load_with_stand_in(&base, &[], &stand_in).unwrap();
    assert_eq!(game.sprite(99).unwrap().texel(0, 0), Some(9));
    assert_eq!(game.walls[&WallId::Code(60)].light.texel(0, 0), 9);
    assert!(game.flats.contains_key("moss") && game.picture(Pic::Title).is_none());

    let mossy = [files(&[("pack.toml", "[[level]]\nfloor-texture = 'moss'")])];
    let game = Game::load_with_flats(&base, &mossy, &stand_in).unwrap();
    assert!(game.flats.contains_key("moss") && game.sprite(99).is_none());
}

#[test]
fn the_sample_map_of_format_1_keeps_its_meaning() {
    let mut files = cellars(MANIFEST);
    files.insert("maps/cellar.txt", &include_bytes!("../samples/cellars/maps/cellar.txt")[..]);
    let game = Game::load(&files, &[]).unwrap();
    let map = &game.levels[&LevelId(1)].map;
    assert_eq!((map.width(), map.height()), (7, 3));
    assert_eq!(map.tiles()[7..17], [3, 108, 108, 90, 109, 109, 21, 3, 3, 12]);
    assert_eq!(map.things()[7..17], [0, 20, 0, 0, 112, 48, 0, 0, 0, 98]);
}

#[test]
fn only_built_in_art_waits_to_be_decoded() {
    let art =
        ["walls/door.png", "walls/door-dark.png", "sprites/guard/dead.png", "pictures/title.png"];
    let mut pack = Files::built_in("mod", art.map(|name| (name, &b"never decoded"[..])));
    assert!(modded(pack.clone()).unwrap().sprite(95).is_some());
    pack.insert("flats/moss.png", &b"a user's"[..]);
    assert!(modded(pack).unwrap_err().contains("this is not a whole PNG file"));
}
