use std::assert_matches;

use aardwolf_data::Pic;

use super::stage::*;

#[test]
fn the_tyrant_steps_out_of_his_armour_and_counts_as_a_second_kill() {
    let mut world = world(&duel("armoured-tyrant", 6));
    world.slay(0);
    assert_eq!(world.wait_until(|world| world.actors().len() == 2), 30);
    assert_eq!(
        (world.actor(1).class, world.actor(1).hit_points),
        (Class::Enemy(Enemy::Tyrant), 900)
    );
    world.slay(1);
    assert_eq!((world.counts.kills.percent(), world.status.score), (200, 10_000));
}

#[test]
fn a_syringe_that_kills_leaves_a_mutated_face() {
    let mut world = world(&duel("doctor", 4));
    world.provoke();
    (world.cheats.invulnerable, world.status.health) = (false, 20);
    world.wait_until(|world| world.outcome.is_some());
    assert_eq!(world.face(), Pic::FaceMutated.into());
}

#[test]
fn a_death_is_replayed_from_the_side_on_which_the_player_stood() {
    let game = game_of(Family::Wolfenstein, [0], &duel("doctor", 5));
    let mut run = Run::new(&game, start(ONE_TIC)).unwrap();
    run.world.slay(0);
    let mut phases: Vec<(Phase, u32)> = Vec::new();
    while !run.phase().is_final() {
        match phases.last_mut() {
            Some((phase, steps)) if *phase == run.phase() => *steps += 1,
            _ => phases.push((run.phase(), 1)),
        }
        let x =
            if phases.len() < 4 { tile(1, 1).centre().x } else { tile(6, 1).centre().x - 81918 };
        assert_eq!(run.world().player().position.x, x, "{phases:?}");
        run.step(&game, IDLE).unwrap();
    }
    let expected = [
        (Phase::Playing, 65),
        (Phase::ReplayPause, 100),
        (Phase::ReplayCaption, 444),
        (Phase::Playing, 66),
        (Phase::Leaving(Outcome::Victory), 100),
    ];
    assert_eq!(phases, expected);
}

#[test]
fn with_no_room_for_the_camera_it_stays_where_the_player_stood() {
    let mut world = world("Q = doctor\n####\n#>Q#\n####");
    world.slay(0);
    world.wait_until(|world| world.victory.is_some());
    assert_eq!(world.player.position, tile(1, 1).centre());
}

#[test]
fn the_hero_runs_six_tiles_north_leaps_and_wins() {
    let mut world = world(&format!("###\n{}#!#\n#^#\n###\n###", "#.#\n".repeat(8)));
    world.hold(WALK, 7);
    assert_eq!((world.actor(0).class, world.weapon_sprite()), (Class::Runner, None));
    world.wait_until(|world| world.actor(0).pose.sequence == Sequence::Leap);
    assert_eq!(world.actor(0).position, tile(1, 5).centre());
    assert_eq!(world.wait_until(|world| world.outcome == Some(Outcome::Victory)), 342);
    assert_eq!(world.player.angle.degrees(), 270);
}

#[test]
fn a_hero_whose_way_is_blocked_wins_all_the_same() {
    let game = game_of(Family::Wolfenstein, [0], "###\n#!#\n#^#\n###");
    let mut run = Run::new(&game, start(Rules::DOS_DEMO)).unwrap();
    for _ in 0..400 {
        run.step(&game, WALK).unwrap();
    }
    assert_matches!(run.phase(), Phase::Won(_));
}
