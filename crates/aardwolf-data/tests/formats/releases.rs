//! Telling releases apart, on real files where there are any and on assembled sets otherwise.
//! Expected values are the releases' published figures.

use aardwolf_data::{dos::Target, *};

use crate::support::*;

#[test]
fn each_release_is_told_by_its_structure() {
    for (path, name, levels, demos) in [
        ("shareware", "Wolfenstein 3D shareware 1.4", 10, 4),
        ("shareware-1.0", "Wolfenstein 3D shareware 1.0", 10, 0),
        ("shareware-1.1", "Wolfenstein 3D shareware 1.1", 10, 0),
        ("shareware-1.2", "Wolfenstein 3D shareware 1.2", 10, 0),
        ("spear-demo", "Spear of Destiny demo", 2, 1),
    ] {
        let Some(files) = real(path) else { continue };
        let game = Game::load(&files, &[]).unwrap();
        assert_eq!(
            (game.name.as_str(), game.levels.len(), game.demos.len()),
            (name, levels, demos)
        );
        let bar = game.picture(Pic::StatusBar).unwrap();
        assert_eq!((bar.width(), bar.height()), (320, 40));
    }
}

#[test]
fn maps_alone_are_a_mod() {
    let Some((base, maps)) = real("shareware").zip(real("fan-maps")) else { return };
    let (plain, modded) = (Game::load(&base, &[]).unwrap(), Game::load(&base, &[maps]).unwrap());
    assert_ne!(plain.checksum(), modded.checksum());
    assert_eq!(plain.sprites, modded.sprites);
}

#[test]
fn real_releases_survive_a_pack_and_then_dos_files() {
    for name in ["shareware", "spear-demo"] {
        let Some(files) = real(name) else { continue };
        let original = essence(Game::load(&files, &[]).unwrap());
        for format in [MapFormat::Text, MapFormat::Tmx, MapFormat::Json] {
            let packed = Game::load(&pack::write(&original, format).unwrap(), &[]).unwrap();
            let rewritten = dos::write(&packed, Target::fitting(&packed)).unwrap();
            assert!(essence(packed) == original, "{name} as a pack with {format:?} maps");
            assert!(
                essence(Game::load(&rewritten, &[]).unwrap()) == original,
                "{name} as DOS files"
            );
        }
    }
}

#[test]
fn each_registered_numbering_is_told_and_read() {
    use Family::*;
    for (target, family, levels, name, pictures, chunks, demos) in [
        (Target::EarlyApogee, Wolfenstein, 60, "Wolfenstein 3D 1.2", 141, 158, 0),
        (Target::Apogee, Wolfenstein, 30, "Wolfenstein 3D three-episode 1.4", 144, 161, 4),
        (Target::Apogee, Wolfenstein, 60, "Wolfenstein 3D 1.4", 144, 161, 4),
        (Target::Activision, Wolfenstein, 60, "Wolfenstein 3D 1.4 (GT or Activision)", 132, 149, 4),
        (Target::Spear, Spear, 21, "Spear of Destiny", 147, 169, 4),
    ] {
        let made = numbered_game(family, levels);
        // Extensions are no guide, since mods rename them.
        let files = renamed(&dos::write(&made, target).unwrap(), |name| {
            Some(format!("{}.abc", name.split('.').next()?))
        });
        let game = Game::load(&files, &[]).unwrap();
        assert_eq!(files.get("VGAHEAD.ABC").unwrap().len(), 3 * (chunks + 1));
        assert_eq!((&*game.name, game.family, game.edition), (name, family, Edition::Registered));
        assert_eq!((game.pictures.len(), &game.demos[..]), (pictures, &made.demos[..demos]));
        assert!(game.pictures.iter().all(|(id, picture)| made.pictures[id] == *picture), "{name}");
        assert!((&game.walls, &game.sprites) == (&made.walls, &made.sprites), "{name}");
        assert!((&game.sounds, &game.songs) == (&made.sounds, &made.songs), "{name}");
        assert_eq!((game.checksum(), &game.help), (made.checksum(), &made.help));
        assert_eq!(game.picture_palettes, made.picture_palettes);
        assert!(
            made.episodes.iter().zip(&game.episodes).all(|(made, read)| made.ending == read.ending)
        );
    }
}

#[test]
fn levels_get_what_the_dos_program_knows_of_them() {
    let files = dos::write(&numbered_game(Family::Wolfenstein, 60), Target::Activision).unwrap();
    let game = Game::load(&files, &[]).unwrap();
    let known = |id| &game.levels[&LevelId(id)];
    assert_eq!(
        (known(15).ceiling, known(15).song, known(15).par),
        (78, Some(SongId(18)), Some(360))
    );
    assert_eq!((known(59).ceiling, known(59).song, known(59).par), (221, Some(SongId(15)), None));
    assert_eq!(
        game.episodes.iter().map(|it| it.after_secret).collect::<Vec<_>>(),
        [1, 1, 7, 3, 5, 3]
    );
}

#[test]
fn a_mission_pack_borrows_five_of_spears_files() {
    let spear = dos::write(&numbered_game(Family::Spear, 21), Target::Spear).unwrap();
    let mission = dos::write(&numbered_game(Family::Spear, 20), Target::Spear).unwrap();
    let mut folder = spear.clone();
    for stem in ["VSWAP", "MAPHEAD", "GAMEMAPS"] {
        folder.insert(format!("{stem}.SD2"), mission.get(&format!("{stem}.SOD")).unwrap().to_vec());
    }
    // The packs' MAPHEAD has room for 21 maps only.
    let folder = edited(&folder, "MAPHEAD.SD2", |bytes| bytes.truncate(86));
    let names = || folder.iter().map(|(name, _)| name);
    assert_eq!(dos::extensions(names()), ["SOD", "SD2"]);
    assert_eq!(Game::load(&folder, &[]).unwrap().name, "Spear of Destiny");

    let set = dos::set_of(names(), "sd2");
    let game =
        Game::load(&renamed(&folder, |it| set.contains(&it).then(|| it.into())), &[]).unwrap();
    assert_eq!((&*game.name, game.levels.len()), ("Spear of Destiny: Return to Danger", 20));

    // The launcher renames the active mission to .SOD, and then only its size tells it.
    let active = edited(&spear, "GAMEMAPS.SOD", |bytes| bytes.resize(148_534, 0));
    assert_eq!(Game::load(&active, &[]).unwrap().name, "Spear of Destiny: Ultimate Challenge");
}

#[test]
fn another_release_or_a_backup_in_the_folder_is_left_alone() {
    let names = [
        "VSWAP.WL1",
        "AUDIOT.WL1",
        "vswap.wl6",
        "MAPTEMP.WL6",
        "gamemaps.wl6",
        "MAPHEAD.BAK",
        "VGAHEAD.MOD",
    ];
    assert_eq!(dos::set_of(names, "WL6"), ["vswap.wl6", "gamemaps.wl6", "VGAHEAD.MOD"]);
}

#[test]
fn each_dos_limit_is_named() {
    let refusal = |change: &dyn Fn(&mut Game)| {
        let mut game = numbered_game(Family::Wolfenstein, 1);
        change(&mut game);
        dos::write(&game, Target::Shareware).unwrap_err().to_string()
    };
    let level = |id, text: String| {
        move |game: &mut Game| {
            game.set_level(LevelId(id), Level::new("big.txt", Map::from_text(&text).unwrap()))
        }
    };
    let rows = |symbol: &str, rows| (symbol.repeat(50) + "\n").repeat(rows);
    for (id, text, limit) in [
        (0, ".".repeat(65), "level 1: tiles from west to east: 65, but the DOS limit is 64"),
        (0, rows("D", 2), "level 1: doors: 100, but the DOS limit is 64"),
        (0, rows("a", 8), "level 1: objects: 400, but the DOS limit is 399"),
        (0, rows("g", 3), "level 1: enemies and corpses: 150, but the DOS limit is 149"),
        (10, ROOM.into(), "level 11: its number: 11, but the DOS limit is 10"),
    ] {
        assert_eq!(refusal(&level(id, text)), format!("big.txt: {limit}"));
    }
    let solid = refusal(&|game| game.set_sprite(28, Sprite::from_fn(|_, _| Some(1))));
    assert!(solid.contains("sprite `object/clip`") && solid.ends_with("limit is 4096"), "{solid}");
    let sample = Sample { rate: 22_050, values: vec![0; 220_500].into() };
    let long =
        refusal(&|game| game.sounds.entry(SoundId(24)).or_default().sample = Some(sample.clone()));
    assert!(long.contains("sound `pistol-fires` at 7042 Hz: 70420"), "{long}");
    let changed = refusal(&|game| game.enemies.entry(Enemy::Dog).or_default().points = Some(1));
    assert!(changed.contains("figures of `dog`"), "{changed}");
}

#[test]
fn recordings_keep_their_pitch_in_dos_files() {
    let mut game = numbered_game(Family::Wolfenstein, 1);
    // A square wave of 420 Hz, for one second.
    let values = (0..42_000).map(|at| if at / 50 % 2 == 0 { 9000 } else { -9000 }).collect();
    let sample = Some(Sample { rate: 42_000, values });
    game.sounds.insert(SoundId(24), Sound { priority: 50, sample, ..Sound::default() });
    let game = Game::load(&dos::write(&game, Target::Shareware).unwrap(), &[]).unwrap();
    let sound = &game.sounds[&SoundId(24)];
    let values = &sound.sample.as_ref().unwrap().values;
    let rises = values.array_windows().filter(|&&[a, b]| a < 0 && b >= 0).count();
    assert!(values.len() == 7042 && (418..=421).contains(&rises), "{rises}");
    let hertz = 1_193_182 / 60 / u32::from(sound.speaker.as_ref().unwrap()[70]);
    assert!((350..=490).contains(&hertz), "{hertz}");
}

#[test]
fn a_picture_that_changes_only_its_palette_changes_the_graphics_files() {
    let old = numbered_game(Family::Spear, 1);
    let mut new = old.clone();
    new.picture_palettes.insert(Pic::Ending.into(), Palette::STANDARD);
    assert_eq!(dos::changed_groups(&old, &new), [dos::Part::GROUPS[2]]);
}
