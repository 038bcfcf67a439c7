//! Recording, and the demo player.

use aardwolf_data::{Difficulty, DosDemo, DosRecord, LevelId};
use aardwolf_game::{Activity, Film, Key, LookChoice, Overrides, RulesChoice, Setup, Wake};
use aardwolf_render::FrameBuffer;
use aardwolf_sim::{Phase, Playback, Rules, Run};

use crate::player::{Player, game, on_floor, one_file};

fn recording(file: &str, setup: Setup) -> Player {
    Player::new(Setup { record: Some(file.to_owned()), ..setup })
}

/// The run after each step of a demo, and whether it is in the DOS format.
fn replay(bytes: &[u8]) -> (Vec<Run>, bool) {
    let loaded = game();
    let mut playback =
        Playback::open(loaded.game(), "demo", bytes, Rules::DOS_DEMO, Difficulty::Hard).unwrap();
    let mut runs = vec![playback.run().clone()];
    while playback.step(loaded.game()) {
        runs.push(playback.run().clone());
    }
    assert_eq!(playback.lost_sync_at(), None);
    (runs, playback.is_dos())
}

#[test]
fn a_recording_stays_one_true_game_through_rewinds_loads_and_cheats() {
    let mut player = recording("run.awdemo", on_floor(1));
    player.finish_first_floor();
    player.press(Key::F8);
    player.hold(Key::R, 150);
    player.hold(Key::ArrowLeft, 200);
    player.press(Key::F9);
    player.chord(&[Key::M, Key::L, Key::I]);
    player.face_the_troopers();
    player.hold(Key::F, 150);
    player.hold(Key::R, 33);
    player.hold(Key::A, 20);
    let takes = player.takes();
    let (runs, _) = replay(&takes[0]);
    assert_eq!((takes.len(), runs[0].world().floor_number()), (1, 1));
    assert!(runs.last() == Some(player.run()));
}

#[test]
fn a_save_from_outside_begins_another_take_and_the_first_is_kept() {
    let mut outside = Player::new(on_floor(2));
    outside.hold(Key::ArrowLeft, 20);
    outside.press(Key::F8);
    let setup = Setup { record: Some("run.awdemo".into()), ..on_floor(1) };
    let mut player = Player::with_storage(setup, outside.storage);
    player.hold(Key::W, 50);
    let first = player.run().clone();
    player.press(Key::F9);
    player.hold(Key::W, 50);
    let ends: Vec<_> = player.takes().iter().map(|take| replay(take).0.pop().unwrap()).collect();
    assert!(ends == [first, player.run().clone()]);
}

#[test]
fn a_dem_file_is_a_dos_demo_if_the_rules_allow_and_is_not_lost_if_they_do_not() {
    for rules in [RulesChoice::Dos, RulesChoice::Modern] {
        let overrides = Overrides { rules: Some(rules), look: None };
        let mut player = recording("RUN.DEM", Setup { overrides, ..on_floor(2) });
        player.face_the_troopers();
        player.hold(Key::F, 90);
        let (runs, is_dos) = replay(&player.takes()[0]);
        assert!(runs.last().map(Run::world) == Some(player.run().world()));
        assert_eq!(is_dos, rules == RulesChoice::Dos);
        assert_eq!(player.screen().contains("RUN.DEM: written in Aardwolf's own format"), !is_dos);
    }
}

#[test]
fn what_a_dos_demo_cannot_hold_is_kept_beside_it() {
    let overrides = Overrides { rules: Some(RulesChoice::Dos), look: None };
    let mut player = recording("run.dem", Setup { overrides, ..on_floor(1) });
    player.finish_first_floor();
    player.hold(Key::ArrowLeft, 20);
    let ends = player.takes().into_iter().map(|take| replay(&take));
    let ends: Vec<_> =
        ends.map(|(runs, is_dos)| (runs.last().unwrap().world().floor_number(), is_dos)).collect();
    assert_eq!(ends, [(1, true), (2, false)]);
}

#[test]
fn a_film_shows_the_tally_as_the_game_does() {
    let mut player = recording("run.awdemo", on_floor(1));
    player.hold(Key::W, 100);
    player.press(Key::Space);
    player.wait_until(|player| matches!(player.run().phase(), Phase::Tallied(_)));
    let (loaded, demo) = (game(), player.takes().remove(0));
    let playback = Playback::open(loaded.game(), "demo", &demo, Rules::DOS_DEMO, Difficulty::Hard);
    let mut film = Film::new(loaded, playback.unwrap(), LookChoice::Auto, true);
    while film.step() {}
    let mut buffer = FrameBuffer::new(640, 360);
    film.draw(1.0, &mut buffer.frame());
    assert!(buffer.pixels() == player.frame(640, 360));
}

#[test]
fn the_player_pauses_changes_speed_seeks_both_ways_and_hands_over() {
    let mut player = recording("run.awdemo", on_floor(1));
    player.hold(Key::ArrowLeft, 3000);
    let demo = player.takes().remove(0);
    let (runs, _) = replay(&demo);
    let mut player = Player::new(Setup::new(game()));
    player.app.open_dropped(one_file("run.awdemo", demo)).unwrap();
    let moves = [
        (None, 10, 10),
        (Some(Key::ArrowUp), 10, 30),
        (Some(Key::Space), 10, 30),
        (Some(Key::PageDown), 3, 2130),
        (Some(Key::ArrowLeft), 0, 1780),
        (Some(Key::Comma), 0, 1779),
        (Some(Key::End), 3, 3000),
        (Some(Key::Home), 0, 0),
        (Some(Key::ArrowRight), 0, 350),
    ];
    for (key, tics, step) in moves {
        key.into_iter().for_each(|key| player.press(key));
        player.wait(tics);
        assert!(*player.run() == runs[step], "{key:?} led to {:?}", player.run().world().time());
    }
    player.sees("0:05 / 0:42  Paused");
    assert_eq!(player.app.wake(), Wake::OnInput);

    player.press(Key::Enter);
    assert_eq!(player.app.activity(), Activity::Playing);
    player.hold(Key::ArrowRight, 10);
    assert_eq!(player.run().world().time().0, 360);
    assert!(*player.run() != runs[360]);
}

#[test]
fn a_dos_demo_moves_between_its_steps() {
    let turning = DosRecord { buttons: 0, side: 35, fore: 0 };
    let demo = DosDemo { level: LevelId(0), records: vec![turning; 10] }.to_bytes().unwrap();
    let mut player = Player::new(Setup { prints_text: true, ..Setup::new(game()) });
    player.app.open_dropped(one_file("turning.dem", demo)).unwrap();
    player.wait(4);
    for _ in 0..8 {
        let before = player.frame(320, 200);
        player.wait(1);
        assert!(player.frame(320, 200) != before);
    }
}
