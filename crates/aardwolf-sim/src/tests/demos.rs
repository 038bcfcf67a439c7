use std::assert_matches;

use super::stage::*;

fn game() -> Game {
    game_of(Family::Wolfenstein, [0, 1], "g = guard west\n########\n#>.a.g.X\n########")
}

/// Walks to the elevator, shooting, and on through the next floor.
fn record(game: &Game, mut run: Run, mut recording: Recording, steps: usize) -> (Recording, Run) {
    for step in 0..steps {
        let input = Input { fire: step % 40 < 2, operate: step % 2 == 0, proceed: true, ..WALK };
        run.step(game, input).unwrap();
        recording.push(input, &run);
    }
    (recording, run)
}

fn record_new(game: &Game, rules: Rules, steps: usize) -> (Recording, Run) {
    let run = Run::new(game, start(rules)).unwrap();
    record(game, run, Recording::new(game, start(rules)), steps)
}

fn open(game: &Game, bytes: &[u8]) -> Result<Playback, String> {
    let opened = Playback::open(game, "demo", bytes, Rules::DOS_DEMO, Difficulty::Hard);
    let mut playback = opened.map_err(|fault| fault.to_string())?;
    while playback.step(game) {}
    Ok(playback)
}

#[test]
fn a_recording_plays_a_whole_episode_back() {
    let (recording, run) = record_new(&game(), Rules::modern(), 1000);
    assert_matches!(run.phase(), Phase::Won(_));
    let bytes = recording.to_bytes();
    assert!(bytes.len() < 300, "{} bytes", bytes.len());
    let end = open(&game(), &bytes).unwrap();
    assert!(*end.run() == run && end.lost_sync_at().is_none());
}

#[test]
fn a_recording_can_begin_from_a_save_and_be_cut_back() {
    let game = game();
    let (_, saved) = record_new(&game, Rules::modern(), 30);
    let (recording, checkpoint) =
        record(&game, saved.clone(), Recording::resuming(&game, &saved), 75);
    let (mut recording, _) = record(&game, checkpoint.clone(), recording, 100);
    recording.truncate(75);
    let (recording, run) = record(&game, checkpoint, recording, 90);
    let end = open(&game, &recording.to_bytes()).unwrap();
    assert!(*end.run() == run && end.lost_sync_at().is_none());
}

#[test]
fn going_out_of_sync_is_noticed_at_the_next_checksum_or_the_end() {
    let game = game();
    let lost_at = |more_steps| {
        let (recording, mut run) = record_new(&game, Rules::modern(), 10);
        run.world.status.ammo += 1;
        let (recording, _) = record(&game, run, recording, more_steps);
        open(&game, &recording.to_bytes()).unwrap().lost_sync_at()
    };
    assert_eq!([lost_at(5), lost_at(200)], [Some(15), Some(70)]);
}

#[test]
fn a_demo_that_cannot_be_played_says_why() {
    let bytes = record_new(&game(), Rules::modern(), 10).0.to_bytes();
    let other = Game { name: "Other".into(), ..game_of(Family::Wolfenstein, [0], "#>#") };
    assert_eq!(open(&other, &bytes).unwrap_err(), "demo: it was recorded with Test, not Other");
    let cut = open(&game(), &bytes[..bytes.len() - 3]).unwrap_err();
    assert!(cut.starts_with("demo: the demo is damaged"), "{cut}");
    let later = open(&game(), b"Aardwolf demo\x1A\x02").unwrap_err();
    assert_eq!(later, "demo: the demo has version 2; this program reads 1");
    let absent = open(&game(), &[5, 7, 0, 0, 0, 0, 0]).unwrap_err();
    assert_eq!(absent, "demo: it plays level 6, which Test lacks");
}

#[test]
fn a_recording_under_the_rules_of_a_dos_demo_becomes_one() {
    let game = game();
    let demo = record_new(&game, Rules::DOS_DEMO, 500).0.to_dos_demo(&game).unwrap();
    let (_, run) = record_new(&game, Rules::DOS_DEMO, demo.records.len());
    assert_eq!(run.phase(), Phase::Leaving(Outcome::Exit));
    assert!(open(&game, &demo.to_bytes().unwrap()).unwrap().world() == run.world());
    assert!(record_new(&game, Rules::modern(), 10).0.to_dos_demo(&game).is_err());
}

#[test]
fn the_sample_of_version_1_plays_to_its_end_in_sync() {
    let sample = include_bytes!("../../tests/samples/two-floors.awdemo");
    let end = open(&game(), sample).unwrap();
    assert_eq!((end.position(), end.lost_sync_at()), (1000, None));
    assert_matches!(end.run().phase(), Phase::Won(_));
}
