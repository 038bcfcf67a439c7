//! Whole games, by inputs alone.

use aardwolf_data::LevelId;
use aardwolf_game::{InputEvent, Key, LoadedGame, MemoryStorage, Request, Setup};
use aardwolf_sim::{Phase, Run, Weapon};

use crate::player::{Player, files, game, on_floor};

fn new_game() -> Player {
    let mut player = Player::new(Setup::new(game()));
    player.wait(100);
    player.press(Key::Space);
    player.choose(&["New Game", "No mercy"]);
    player.sees("Corridor");
    player.wait_until(|player| player.app.text_view().page.is_none());
    player
}

#[test]
fn from_the_title_through_a_floor_a_save_a_restart_and_death_to_the_high_scores() {
    let mut player = new_game();
    player.finish_first_floor();
    let score = player.status().score;
    assert!(score > 20_000, "the tally paid {score}");
    player.press(Key::Escape);
    player.choose(&["Save Game", "- New save -"]);
    player.write("Before the door");
    player.press(Key::Enter);
    player.sees("Saved");
    let saved = player.run().clone();
    player.press(Key::F10);
    player.write("y");
    assert_eq!(player.app.take_requests(), [Request::Quit]);

    let mut player = Player::at_menu(player.storage);
    player.choose(&["Load Game"]);
    player.sees("Auto: Floor 2");
    player.choose(&["Before the door"]);
    assert_eq!(*player.run(), saved);
    for lives in (0..=player.status().lives).rev() {
        player.wait_until(|player| {
            player.run().world().time().0 > 0 && player.run().phase() == Phase::Playing
        });
        assert_eq!(player.status().lives, lives);
        player.face_the_troopers();
        player.wait_until(|player| player.run().phase() == Phase::Dead);
    }
    player.wait_for("E gives up");
    player.press(Key::E);
    player.wait_for("High Scores");
    player.write("Zoë Q");
    player.press(Key::Enter);
    player.press(Key::Enter);
    assert!(player.app.run().is_none());

    let mut player = Player::at_menu(player.storage);
    player.choose(&["High Scores"]);
    let best = &player.page().lines[0];
    assert_eq!(best.text, "Zoë Q");
    assert_eq!(best.value.split_whitespace().collect::<Vec<_>>(), ["2", &score.to_string()]);
}

#[test]
fn from_the_title_to_the_ending() {
    let mut player = new_game();
    player.finish_first_floor();
    player.hold(Key::S, 120);
    player.wait_for("You win!");
    player.press(Key::Enter);
    player.sees("And so home.");
    player.press(Key::Enter);
    player.sees("Type your name");
}

/// A fight that uses the mouse and several keys. Gives the run after every tic.
fn fight(player: &mut Player) -> Vec<Run> {
    let tic = |tic: u32| {
        player
            .app
            .handle(InputEvent::MouseMotion { x: if tic % 40 < 20 { 5.0 } else { -5.0 }, y: 0.0 });
        player.key(Key::F, tic % 30 < 10);
        player.key(Key::A, tic % 50 < 5);
        player.wait(1);
        player.run().clone()
    };
    (0..300).map(tic).collect()
}

fn at_the_door() -> Player {
    let mut player = Player::new(on_floor(2));
    player.face_the_troopers();
    player.wait(9);
    player
}

#[test]
fn saving_and_loading_goes_on_as_if_never_stopped() {
    let mut player = at_the_door();
    player.press(Key::F8);
    let unbroken = fight(&mut player);
    assert!(unbroken.iter().any(|run| run.world().status().health < 100));

    let mut player = Player::at_menu(player.storage);
    player.press(Key::F9);
    assert!(fight(&mut player) == unbroken);
}

#[test]
fn rewinding_through_death_goes_on_as_if_never_stopped() {
    let unbroken = fight(&mut at_the_door());
    let mut player = at_the_door();
    player.wait_until(|player| player.status().lives == 2);
    player.key(Key::R, true);
    player.wait_until(|player| player.run().world().time().0 == 0 && player.status().lives == 3);
    player.key(Key::R, false);
    player.face_the_troopers();
    player.wait(9);
    assert!(fight(&mut player) == unbroken);
}

#[test]
fn rewinding_passes_through_what_happened_for_two_minutes_and_stops_there() {
    let mut player = Player::new(on_floor(1));
    let mut past = vec![player.run().clone()];
    player.key(Key::ArrowLeft, true);
    for _ in 0..150 * 70 {
        player.wait(1);
        past.push(player.run().clone());
    }
    player.key(Key::R, true);
    for _ in 0..2500 {
        player.wait(1);
        assert!(*player.run() == past[player.run().world().time().0 as usize]);
    }
    assert_eq!(player.run().world().time().seconds(), 28);
}

#[test]
fn the_classic_chord_arms_the_player_and_debug_keys_need_switching_on() {
    let mut player = Player::new(on_floor(1));
    player.chord(&[Key::M, Key::L, Key::I]);
    player.wait(1);
    assert_eq!((player.status().weapon, player.status().ammo), (Weapon::ChainGun, 99));
    player.chord(&[Key::Tab, Key::G]);
    player.wait(1);
    assert!(!player.run().world().is_invulnerable());

    player.chord(&[Key::ShiftLeft, Key::AltLeft, Key::Backspace]);
    player.chord(&[Key::Tab, Key::G]);
    player.wait(1);
    assert!(player.run().world().is_invulnerable());
    player.chord(&[Key::Tab, Key::W]);
    player.choose(&["Floor 2"]);
    player.wait_until(|player| player.run().world().level() == LevelId(1));
}

#[test]
fn an_edited_map_is_taken_up_where_the_player_stands() {
    let mut player = Player::with_storage(on_floor(1), MemoryStorage::default());
    player.hold(Key::W, 10);
    let place = player.run().world().player().position;
    let edited = |map| LoadedGame::load(files("Two Floors", map), vec![]).unwrap();
    player.app.reload_game(edited("##########\n#>.$$$$$.X\n##########"));
    assert_eq!(player.run().world().player().position, place);
    assert_eq!(player.run().world().counts().treasure.total, 5);

    player.app.reload_game(edited("#####\n#...X\n#####"));
    player.sees("no place for the player to start");
    player.hold(Key::W, 100);
    assert_eq!(player.run().world().counts().treasure.found, 5);
}

#[test]
fn the_dungeon_is_on_the_menu_and_is_saved_like_any_game() {
    let facing =
        |player: &Player| player.app.text_view().figures.into_iter().find(|it| it.0 == "Facing");
    let mut player = Player::at_menu(MemoryStorage::default());
    player.choose(&["The Dungeon"]);
    let first = facing(&player);
    player.press(Key::E);
    let turned = facing(&player);
    assert!(turned != first && !player.app.wants_pointer());
    player.press(Key::F8);

    let mut player = Player::with_storage(on_floor(1), player.storage);
    player.press(Key::F3);
    player.choose(&["Quick save"]);
    assert_eq!(facing(&player), turned);
    player.press(Key::Q);
    assert_eq!(facing(&player), first);
}
