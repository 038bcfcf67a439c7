//! Every frame of the recordings that need no game data.

use std::{fs, io, path::Path};

use aardwolf_data::{Difficulty, Files, Game};
use aardwolf_sim::{Playback, Rules};
use aardwolf_testing::read_folder;
use flate2::read::GzDecoder;

/// Replays the cases whose names begin with `prefix`, and gives their number.
fn replay(prefix: &str) -> usize {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/dos/recordings");
    let mut empty_game = Files::new("empty");
    empty_game.insert("pack.toml", &b"format = 1"[..]);
    let cases = fs::read_to_string(folder.join("cases.tsv")).unwrap();
    let cases: Vec<_> = cases.lines().filter(|line| line.starts_with(prefix)).collect();
    for case in &cases {
        let [name, demo, maps, view, tics, difficulty, ..] =
            case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("too few columns in {case}");
        };
        let game = Game::load(&empty_game, &[read_folder(&folder.join(maps))]).unwrap();
        let rules = Rules::dos(view.parse().unwrap(), tics.parse().unwrap());
        let difficulty = Difficulty::from_repr(difficulty.parse().unwrap()).unwrap();
        let bytes = fs::read(folder.join(demo)).unwrap();
        let ours = trace(&game, Playback::open(&game, demo, &bytes, rules, difficulty).unwrap());
        let packed = fs::File::open(folder.join(format!("{name}.trace.gz"))).unwrap();
        let theirs = io::read_to_string(GzDecoder::new(packed)).unwrap();

        let mut frame = "";
        for (ours, theirs) in ours.lines().zip(theirs.lines()) {
            assert_eq!(ours, theirs, "{name}, after `{frame}`: ours is on the left");
            frame = if theirs.starts_with("frame") { theirs } else { frame };
        }
        assert_eq!(ours.len(), theirs.len(), "{name}");
    }
    cases.len()
}

fn trace(game: &Game, playback: Playback) -> String {
    let mut text = Vec::new();
    playback.trace(game, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn every_enemy_acts_as_in_the_dos_game() {
    assert_eq!(replay("arena"), 10);
}

#[test]
fn the_rare_rules_act_as_in_the_dos_game() {
    assert_eq!(replay("rules"), 23);
}
