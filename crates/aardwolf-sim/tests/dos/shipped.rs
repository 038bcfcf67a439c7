//! The levels and demos of real releases.

use aardwolf_data::{Difficulty, DosRecord};
use aardwolf_sim::{Cheat, Input, Outcome, Playback, Point, Rules, Run, Start};

use crate::real_game;

/// The figures are the DOS program's.
#[test]
fn the_hero_dies_on_the_last_frame_of_each_shareware_demo() {
    let Some(game) = real_game("shareware", &[]) else { return };
    let endings = [
        (1152, 1800, 45, Point::new(649_081, 2_154_816)),
        (1284, 2000, 42, Point::new(4_075_057, 2_938_029)),
        (671, 2500, 16, Point::new(406_583, 2_021_833)),
        (633, 1500, 0, Point::new(508_003, 3_491_683)),
    ];
    assert_eq!(game.demos.len(), endings.len());
    for (demo, ending) in game.demos.iter().zip(endings) {
        let mut playback = Playback::attract(&game, demo).unwrap();
        while playback.step(&game) {}
        let (world, status) = (playback.world(), playback.world().status());
        assert_eq!(
            (playback.position(), status.score, status.ammo, world.player().position),
            ending
        );
        assert_eq!(world.outcome(), Some(Outcome::Died));
    }
}

#[test]
fn every_level_of_every_release_survives_random_input() {
    let games: [(_, &[_]); _] = [
        ("shareware", &[]),
        ("shareware", &["fan-maps"]),
        ("shareware-1.0", &[]),
        ("shareware-1.1", &[]),
        ("shareware-1.2", &[]),
        ("spear-demo", &[]),
    ];
    let mut noise = 1_u32;
    for game in games.into_iter().filter_map(|(name, mods)| real_game(name, mods)) {
        assert!(game.levels.len() >= 2, "{}", game.name);
        for (&level, rules) in
            game.levels.keys().zip([Rules::modern(), Rules::dos(15, 1)].iter().cycle())
        {
            let start = Start { level, difficulty: Difficulty::Hard, rules: *rules, seed: 7 };
            let mut run = Run::new(&game, start).unwrap();
            // Staying alive keeps all the tics on this level.
            run.step(&game, Input { cheat: Some(Cheat::Invulnerability), ..Input::default() })
                .unwrap();
            for _ in 0..100 {
                noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let [_, buttons, side, fore] = noise.to_le_bytes();
                let record = DosRecord { buttons, side: side as i8, fore: -((fore / 2) as i8) };
                for _ in 0..20 {
                    run.step(&game, record.into()).unwrap();
                }
            }
            assert_eq!(run.world().time().0, 2001, "{} level {level}", game.name);
            let stored = postcard::to_stdvec(&run).unwrap();
            assert!(postcard::from_bytes::<Run>(&stored).unwrap() == run);
        }
    }
}
