//! Saves and high scores, whole and damaged.

use std::io;

use aardwolf_data::limits;
use aardwolf_game::{App, Area, Key, LoadedGame, MemoryStorage, Setup, Storage, StoredFile};

use crate::player::{Player, files, game, mutations, on_floor, one_file, shared};

/// Written by version 1 of each format: a quick save in the doorway of floor 2, and the table after
/// one game. If they no longer load, players' files will not either.
const SAVE: &[u8] = include_bytes!("../samples/doorway.awsave");
const SCORES: &[u8] = include_bytes!("../samples/one-game.scores");
/// The kind, the version and the checksum.
const HEAD: usize = 14;

fn in_doorway() -> Player {
    let mut player = Player::new(on_floor(2));
    player.face_the_troopers();
    player.wait(70);
    player.press(Key::F8);
    player
}

fn after_one_game(storage: MemoryStorage) -> Player {
    let mut player = Player::with_storage(on_floor(1), storage);
    player.hold(Key::W, 50);
    player.press(Key::F7);
    player.write("yAda");
    player.press(Key::Enter);
    player
}

/// As a program that wrote nonsense would have left it.
fn with_right_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    if let Some(checksum) = bytes.get(HEAD..).map(crc32fast::hash) {
        bytes[HEAD - 4..HEAD].copy_from_slice(&checksum.to_le_bytes());
    }
    bytes
}

#[test]
#[ignore = "replaces the samples, which is right only along with a new version of their format"]
fn write_samples() {
    let folder = format!("{}/tests/samples", env!("CARGO_MANIFEST_DIR"));
    let scores = after_one_game(MemoryStorage::default()).newest(Area::Scores).1;
    std::fs::write(format!("{folder}/doorway.awsave"), in_doorway().newest(Area::Saves).1).unwrap();
    std::fs::write(format!("{folder}/one-game.scores"), scores).unwrap();
}

#[test]
fn the_samples_load() {
    let mut player = after_one_game(MemoryStorage::default());
    assert_eq!(player.newest(Area::Scores).1, SCORES);
    player.app.open_dropped(one_file("doorway.awsave", SAVE)).unwrap();
    assert!(player.run() == in_doorway().run());
}

#[test]
fn a_save_from_another_game_or_mod_is_refused_by_name_and_changes_nothing() {
    let other_map = "#######\n#>.$$.X\n#######";
    let mut cellar = aardwolf_data::Files::new("cellar");
    cellar.insert("maps/1.txt", other_map.as_bytes());
    let others = [
        (
            LoadedGame::load(files("Other Floors", other_map), vec![]),
            "you are playing Other Floors",
        ),
        (
            LoadedGame::load(files("Two Floors", other_map), vec![]),
            "Two Floors whose levels differ",
        ),
        (
            LoadedGame::load(files("Two Floors", "###\n#>X\n###"), vec![cellar]),
            "playing Two Floors with cellar",
        ),
    ];
    for (other, complaint) in others {
        let setup = Setup { game: other.unwrap(), ..on_floor(1) };
        let mut player = Player::with_storage(setup, in_doorway().storage);
        player.press(Key::F9);
        player.sees("There is no quick save yet");
        let before = player.run().clone();
        player.press(Key::F3);
        player.choose(&["Quick save"]);
        player.sees("-quick.awsave: this is from");
        player.sees(complaint);
        assert!(*player.run() == before);
    }
}

#[test]
fn saves_are_many_and_are_replaced_or_removed_only_after_asking() {
    let mut player = Player::new(on_floor(1));
    for number in 0..30 {
        player.press(Key::F2);
        player.press(Key::Enter);
        player.write(&format!("Save {number}/.."));
        player.press(Key::Enter);
    }
    player.press(Key::F2);
    player.choose(&["Save 3/.."]);
    player.write("Newer");
    player.press(Key::Enter);
    player.write("y");
    player.press(Key::F3);
    assert_eq!((player.page().lines.len(), player.selected().as_str()), (30, "Newer"));
    for (answer, left) in [("n", 30), ("y", 29)] {
        player.press(Key::Delete);
        player.write(answer);
        assert_eq!(player.page().lines.len(), left);
    }
}

struct FullDisk(MemoryStorage);

impl Storage for FullDisk {
    fn read(&self, area: Area, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(area, name)
    }

    fn write(&mut self, _: Area, _: &str, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn remove(&mut self, area: Area, name: &str) -> io::Result<()> {
        self.0.remove(area, name)
    }

    fn list(&self, area: Area) -> io::Result<Vec<StoredFile>> {
        self.0.list(area)
    }
}

#[test]
fn a_save_that_fails_says_so_and_the_old_one_still_loads() {
    let mut player = in_doorway();
    let saved = player.run().clone();
    player.app = App::new(on_floor(1), Box::new(FullDisk(player.storage.clone()))).unwrap();
    player.press(Key::F8);
    player.sees("-quick.awsave: the game was not saved: no storage space");
    player.press(Key::Enter);
    player.press(Key::F9);
    assert!(*player.run() == saved);
}

#[test]
fn an_error_takes_the_place_of_news_of_success() {
    let mut player = in_doorway();
    player.sees("Saved");
    player.app.show_error("It went wrong");
    assert_eq!(player.app.text_view().notices, ["It went wrong"]);
}

#[test]
fn a_home_that_cannot_be_written_is_reported_at_the_start() {
    let mut player = Player::new(on_floor(1));
    player.app = App::new(on_floor(1), Box::new(FullDisk(MemoryStorage::default()))).unwrap();
    player.sees("settings.toml: settings cannot be kept: no storage space");
}

#[test]
fn a_damaged_save_is_refused_and_nonsense_with_a_right_checksum_cannot_crash() {
    let save = in_doorway().newest(Area::Saves).1;
    let mut player = Player::new(on_floor(1));
    let before = player.run().clone();
    for damaged in mutations(&save, 200).filter(|damaged| damaged.starts_with(&save[..8])) {
        let fault = player.app.open_dropped(one_file("a.awsave", damaged)).unwrap_err();
        assert!(fault.file == "a.awsave" && *player.run() == before, "{fault}");
    }
    let mut loaded = 0;
    for nonsense in mutations(&save, 500).map(with_right_checksum) {
        player.storage.write(Area::Saves, "a.awsave", &nonsense).unwrap();
        player.press(Key::F3);
        player.frame(64, 48);
        player.press(Key::Enter);
        loaded += usize::from(player.screen().contains("Loaded") && player.app.wants_pointer());
        player.hold(Key::W, 5);
        player.press(Key::Tab);
        player.frame(64, 48);
        player.app.open_dropped(one_file("a.awsave", save.clone())).unwrap();
    }
    assert!((30..470).contains(&loaded), "{loaded} were loaded");
}

#[test]
fn a_save_with_a_list_that_could_fill_the_memory_is_refused() {
    let no_mods = HEAD + 1 + usize::from(SAVE[HEAD]);
    let open_with_mods = |count| {
        let mods = postcard::to_stdvec(&vec![""; count]).unwrap();
        let save = with_right_checksum([&SAVE[..no_mods], &mods, &SAVE[no_mods + 1..]].concat());
        Player::new(on_floor(1)).app.open_dropped(one_file("a.awsave", save))
    };
    open_with_mods(limits::STORED_NAMES).unwrap();
    let fault = open_with_mods(limits::STORED_NAMES + 1).unwrap_err();
    assert_eq!(fault.to_string(), "a.awsave: the file is damaged or cut short");
}

#[test]
fn a_name_of_any_length_is_listed_briefly() {
    let old = postcard::to_stdvec("Quick save").unwrap();
    let at = SAVE.windows(old.len()).position(|bytes| bytes == old).unwrap();
    let name = postcard::to_stdvec(&"x".repeat(100_000)).unwrap();
    let save = with_right_checksum([&SAVE[..at], &name, &SAVE[at + old.len()..]].concat());
    let mut player = Player::new(on_floor(1));
    player.storage.write(Area::Saves, "a.awsave", &save).unwrap();
    player.press(Key::F3);
    assert_eq!(player.selected().len(), 200);
}

#[test]
fn a_table_with_too_many_scores_is_refused() {
    let (name, _) = after_one_game(MemoryStorage::default()).newest(Area::Scores);
    let scores = postcard::to_stdvec(&vec![("", 1_u32, 0_u16); 8]).unwrap();
    let mut storage = MemoryStorage::default();
    let table = with_right_checksum([&SCORES[..HEAD], &scores].concat());
    storage.write(Area::Scores, &name, &table).unwrap();
    after_one_game(storage).sees(&format!("{name}: the file is damaged"));
}

#[test]
fn damaged_scores_are_reported_and_kept_aside() {
    let (name, table) = after_one_game(MemoryStorage::default()).newest(Area::Scores);
    for (round, damaged) in mutations(&table, 100).enumerate() {
        let mut storage = MemoryStorage::default();
        let damaged = if round % 2 == 0 { damaged } else { with_right_checksum(damaged) };
        storage.write(Area::Scores, &name, &damaged).unwrap();
        let mut player = after_one_game(storage);
        player.frame(64, 48);
        player.sees("Ada");
        if round % 2 == 0 {
            player.sees(&name);
            let kept = player.storage.read(Area::Scores, &format!("{name}.unreadable"));
            assert_eq!(kept.unwrap(), Some(damaged));
        }
    }
}

#[test]
fn dos_saves_beside_the_game_are_listed_and_load() {
    let (Some(mut shareware), Some(saves)) = (shared("shareware"), shared("dos-saves")) else {
        return;
    };
    saves.iter().for_each(|(name, bytes)| shareware.insert(name, bytes.to_vec()));
    let mut player =
        Player::new(Setup { game: LoadedGame::load(shareware, vec![]).unwrap(), ..on_floor(5) });
    player.press(Key::F3);
    assert_eq!(player.page().lines.len(), 2);
    player.press(Key::Enter);
    assert_eq!(player.run().world().floor_number(), 2);
    player.press(Key::F3);
    player.press(Key::ArrowDown);
    player.press(Key::Enter);
    player.sees("Its checksum is wrong");

    let dropped = one_file("SAVEGAM0.WL1", saves.get("SAVEGAM0.WL1").unwrap());
    let fault = Player::new(Setup::new(game())).app.open_dropped(dropped).unwrap_err();
    assert_eq!(fault.file, "SAVEGAM0.WL1");
}
