//! Saves that the DOS game wrote.

use std::fs;

use aardwolf_data::{Difficulty, Game, LevelId};
use aardwolf_sim::{Cheat, DosSave, Input, Phase, Rules, Start, TilePos, Weapon, World};
use aardwolf_testing::shared_data;

use crate::real_game;

fn game_and_save(name: &str) -> Option<(Game, Vec<u8>)> {
    Some((real_game("shareware", &[])?, fs::read(shared_data("dos-saves")?.join(name)).unwrap()))
}

#[test]
fn a_save_from_the_start_of_a_floor_is_that_floor_with_the_saved_status() {
    let Some((game, bytes)) = game_and_save("SAVEGAM0.WL1") else { return };
    let save = DosSave::parse(&game, &bytes, Rules::modern()).unwrap();
    assert_eq!((save.name.as_str(), save.checksum_matches), ("e1m2", true));
    let (world, status) = (save.run.world(), save.run.world().status());
    assert_eq!((status.score, status.lives, status.ammo), (3700, 3, 46));
    assert_eq!(status.weapon, Weapon::MachineGun);
    assert_eq!(world.player().tile, TilePos::new(16, 61));

    let start = Start { level: LevelId(1), difficulty: Difficulty::Easiest, ..Start::default() };
    let fresh = World::new(&game, start).unwrap();
    assert_eq!((world.counts(), world.walls()), (fresh.counts(), fresh.walls()));
    assert!(world.items().eq(fresh.items()));
    // The save is 47 tics in, so patrols have moved on a little and may be in another step.
    assert_eq!((world.time().0, world.actors().len()), (47, fresh.actors().len()));
    for (saved, placed) in world.actors().zip(fresh.actors()) {
        assert_eq!((saved.class, saved.hit_points), (placed.class, placed.hit_points));
        assert!(saved.tile.reach(placed.tile) <= 1, "{saved:?}");
        assert_eq!(saved.sprite.abs_diff(placed.sprite) % 8, 0, "{saved:?}");
    }
}

#[test]
fn the_floors_before_a_save_count_toward_the_ending() {
    let Some((mut game, bytes)) = game_and_save("SAVEGAM0.WL1") else { return };
    game.levels.retain(|level, _| level.0 < 2);
    let mut run = DosSave::parse(&game, &bytes, Rules::modern()).unwrap().run;
    let input = Input { proceed: true, cheat: Some(Cheat::FinishFloor), ..Input::default() };
    for _ in 0..4 {
        run.step(&game, input).unwrap();
    }
    let Phase::Won(ending) = run.phase() else { panic!("{:?}", run.phase()) };
    assert_eq!((ending.seconds, ending.percents), (253, [90 / 2, 40 / 2, 21 / 2]));
}

#[test]
fn a_wrong_checksum_costs_what_it_does_in_the_dos_game() {
    let Some((game, bytes)) = game_and_save("SAVEGAM1.WL1") else { return };
    let save = DosSave::parse(&game, &bytes, Rules::modern()).unwrap();
    let status = save.run.world().status();
    assert!(!save.checksum_matches);
    assert_eq!((status.score, status.lives, status.ammo), (0, 1, 8));
    assert_eq!(status.best_weapon, Weapon::Pistol);
}

#[test]
fn a_save_from_other_maps_is_refused() {
    let Some((_, bytes)) = game_and_save("SAVEGAM0.WL1") else { return };
    let Some(game) = real_game("shareware", &["fan-maps"]) else { return };
    let fault = DosSave::parse(&game, &bytes, Rules::modern()).unwrap_err().to_string();
    assert!(fault.starts_with("it was made on another map than level 2"), "{fault}");
}

#[test]
fn a_damaged_save_is_refused_or_can_be_played() {
    let Some((game, bytes)) = game_and_save("SAVEGAM0.WL1") else { return };
    assert!(DosSave::parse(&game, &bytes[..bytes.len() - 1], Rules::modern()).is_err());
    let (mut refused, mut played) = (0, 0);
    let game_state = 32..98;
    let first_actors = 13_909..14_029;
    let pushwall = bytes.len() - 14..bytes.len();
    for place in game_state.chain(first_actors).chain(pushwall).chain((0..bytes.len()).step_by(211))
    {
        let mut damaged = bytes.clone();
        damaged[place] ^= 0x83;
        let Ok(DosSave { mut run, .. }) = DosSave::parse(&game, &damaged, Rules::DOS_DEMO) else {
            refused += 1;
            continue;
        };
        played += 1;
        for _ in 0..10 {
            run.step(&game, Input { forward: 70, fire: true, ..Input::default() }).unwrap();
        }
    }
    assert!(refused > 20 && played > 20, "{refused} refused, {played} played");
}
