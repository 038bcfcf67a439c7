//! Drawing, the title loop and changing games.

use aardwolf_data::Files;
use aardwolf_game::{
    Action, FileKind, InputEvent, Key, LoadedGame, LookChoice, MouseButton, Overrides, Request,
    Setup, Start,
};
use proptest::{prelude::*, test_runner::RngSeed};
use strum::VariantArray;

use crate::player::{Player, files, game, on_floor, shared};

fn event() -> impl Strategy<Value = InputEvent> {
    use Key::*;
    let common =
        prop::sample::select(&[Enter, Escape, ArrowDown, ArrowRight, Tab, W, Space, F2, F5, R][..]);
    let key = prop_oneof![4 => common, 1 => prop::sample::select(Key::VARIANTS)];
    let action = prop::sample::select(Action::VARIANTS);
    prop_oneof![
        12 => (key, any::<bool>()).prop_map(|(key, down)| InputEvent::Key { key, down }),
        1 => any::<char>().prop_map(InputEvent::Text),
        1 => any::<bool>().prop_map(|down| InputEvent::MouseButton { button: MouseButton::Left, down }),
        1 => (0f32..90.0, 0f32..70.0).prop_map(|(x, y)| InputEvent::Pointer { x, y }),
        1 => (prop::num::f32::ANY, prop::num::f32::ANY).prop_map(|(x, y)| InputEvent::MouseMotion { x, y }),
        1 => prop::num::f32::ANY.prop_map(InputEvent::Wheel),
        1 => (action, 0f32..1.0).prop_map(|(action, amount)| InputEvent::Action { action, amount }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_pressed_every_pixel_of_any_frame_is_drawn(
        events in prop::collection::vec((event(), 0u32..12, 1usize..120, 1usize..90), 250),
        look in prop::sample::select(LookChoice::VARIANTS),
        prints_text in prop::bool::weighted(0.2),
    ) {
        let overrides = Overrides { look: Some(look), rules: None };
        let mut player = Player::new(Setup { overrides, prints_text, ..on_floor(2) });
        for (event, tics, width, height) in events {
            player.app.handle(event);
            player.wait(tics);
            // No colour is 0, since pixels are opaque.
            prop_assert!(!player.frame(width, height).contains(&0), "{width}×{height}: {}", player.screen());
        }
    }
}

#[test]
fn the_picker_asks_the_front_end_for_a_game_and_has_the_free_one_itself() {
    let offers = vec!["First".to_owned(), "Second".to_owned()];
    let mut player = Player::new(Setup { offers, start: Start::Picker, ..Setup::new(game()) });
    player.choose(&["Second"]);
    assert_eq!(player.app.take_requests(), [Request::LoadGame(1)]);
    player.choose(&["Aardwolf"]);
    assert!(player.app.game().game() == LoadedGame::free().unwrap().game());
}

#[test]
fn a_dropped_game_or_mod_is_opened_and_rubbish_changes_nothing() {
    let mut player = Player::new(on_floor(1));
    let mut rubbish = Files::new("holiday");
    rubbish.insert("beach.jpg", &b"sand"[..]);
    assert!(player.app.open_dropped(rubbish).is_err());
    player.sees("holiday/beach.jpg: ");
    assert_eq!(player.run().world().floor_number(), 1);

    let mut cellar = Files::new("cellar");
    cellar.insert("maps/1.txt", &b"####\n#>.X\n####"[..]);
    cellar.insert("texts/help.txt", &b"^P\nMind the step.\n^E"[..]);
    player.app.open_dropped(cellar).unwrap();
    player.sees("Two Floors with cellar");
    player.app.open_dropped(files("Another", "###\n#>X\n###")).unwrap();
    player.sees("Another");
}

#[test]
fn a_mistake_in_a_dungeon_with_art_is_reported_and_a_grid_that_is_no_dungeon_is_a_level() {
    let mut player = Player::new(on_floor(1));
    let mut crypt = Files::new("crypt");
    crypt.insert("dungeon.txt", &b"###\n#?#"[..]);
    crypt.insert(
        "flats/moss.png",
        aardwolf_data::Picture::filled(64, 64, 2).to_png(&player.app.game().game().palette(), None),
    );
    let fault = player.app.open_dropped(crypt).unwrap_err().to_string();
    assert!(fault.starts_with("crypt/dungeon.txt:2:2: "), "{fault}");

    let level = Files::from_file("1.txt", b"####\n#>gX\n####".to_vec()).unwrap();
    assert_eq!(player.app.open_dropped(level), Ok(FileKind::Mod));
}

#[test]
fn a_screenshot_is_the_frame_as_drawn() {
    let mut player = Player::new(on_floor(1));
    player.press(Key::F12);
    let pixels = player.frame(97, 61);
    let [Request::Screenshot(png)] = &player.app.take_requests()[..] else {
        panic!("no screenshot")
    };
    let mut colours = vec![0; 3 * pixels.len()];
    png::Decoder::new(std::io::Cursor::new(png))
        .read_info()
        .unwrap()
        .next_frame(&mut colours)
        .unwrap();
    assert!(pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).eq(colours));
}

#[test]
fn the_title_loop_of_the_dos_games_comes_round_to_their_demos() {
    for files in ["shareware", "spear-demo"].into_iter().filter_map(shared) {
        let mut player = Player::new(Setup::new(LoadedGame::load(files, vec![]).unwrap()));
        for _ in 0..2 {
            player.wait_until(|player| player.app.run().is_some());
            assert!(!player.app.wants_pointer());
            while player.app.run().is_some() {
                player.wait(70);
            }
        }
        player.press(Key::Q);
        assert_eq!(player.selected(), "New Game");
    }
}

#[test]
fn the_map_shows_only_what_has_been_seen_and_secrets_only_when_asked() {
    let sheet = |map: &str, hints: bool| {
        let game = LoadedGame::load(files("Maps", map), vec![]).unwrap();
        let mut player = Player::new(Setup { game, prints_text: true, ..on_floor(1) });
        if hints {
            player.press(Key::Escape);
            player.choose(&["Settings", "Game", "Secret hints"]);
            (0..3).for_each(|_| player.press(Key::Escape));
        }
        (0..2).for_each(|_| player.press(Key::Tab));
        player.wait(1);
        player.frame(200, 150)
    };
    let plain = sheet("########\n#>.#...#\n########", false);
    assert!(sheet("########\n#>.P.$.#\n########", false) == plain);
    assert!(sheet("########\n#>.P.$.#\n########", true) != plain);
    assert!(sheet("########\n#>$#...#\n########", false) != plain);
}
