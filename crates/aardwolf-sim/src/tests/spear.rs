use aardwolf_data::Pic;

use super::stage::*;

fn spear(map: &str) -> World {
    World::new(&game_of(Family::Spear, [0], map), start(ONE_TIC)).unwrap()
}

#[test]
fn each_boss_has_its_figures() {
    let figures = |name| {
        let mut world = spear(&duel(name, 5));
        let Actor { hit_points, direction, .. } = world.actor(0);
        assert_eq!(direction, None);
        world.wait_until(|world| world.actor(0).alerted);
        let (speed, sprite) = (world.actor(0).speed, world.actors().next().unwrap().sprite);
        world.slay(0);
        let has_key = world.items().any(|item| item.pickup == Some(Pickup::Key(0)));
        (hit_points, speed, sprite, world.status.score, has_key, sounds(&world.hold(IDLE, 1)))
    };
    assert_eq!(figures("trans"), (1200, 1536, 326, 5000, true, vec![71]));
    assert_eq!(figures("wilhelm"), (1300, 2048, 337, 5000, true, vec![73]));
    assert_eq!(figures("ubermutant"), (1400, 3000, 349, 5000, true, vec![74]));
    assert_eq!(figures("death-knight"), (1600, 2048, 362, 5000, true, vec![76]));
    assert_eq!(figures("angel"), (2000, 1536, 385, 5000, false, vec![77]));
    assert_eq!(figures("spectre"), (25, 800, 377, 200, false, vec![]));
}

#[test]
fn shared_actors_have_other_sprites() {
    assert_eq!(spear(&duel("guard", 3)).actors().next().unwrap().sprite, 54);
    let mut world = spear(&duel("wilhelm", 6));
    world.provoke();
    assert!(sounds(&world.hold(IDLE, 40)).contains(&8));
    assert_eq!(world.actors().map(|actor| actor.sprite).collect::<Vec<_>>(), [343, 292, 300]);
    assert_eq!(world.weapon_sprite(), Some(406));
}

#[test]
fn the_death_knight_fires_four_degrees_to_each_side_and_shoots_as_well() {
    let mut world = spear(&duel("death-knight", 9));
    world.provoke();
    assert_eq!(sounds(&world.hold(IDLE, 70)), [58, 78, 58, 58, 78, 58]);
    let rockets = world.actors.iter().filter(|actor| actor.class == Class::KnightRocket);
    assert_eq!(rockets.map(|rocket| rocket.course.degrees()).collect::<Vec<_>>(), [176, 184]);
}

#[test]
fn the_ubermutant_strikes_a_player_who_is_beside_it_even_when_it_cannot_shoot() {
    let mut world = spear("Q = ubermutant\n####\n#>##\n##Q#\n####");
    world.provoke();
    world.areas.connect_from(area::Area(30));
    world.edit(0).awake = true;
    assert_eq!(blows(&world.hold(IDLE, 90)), [10; 5]);
}

#[test]
fn the_angel_tires_after_three_sparks_unless_an_odd_roll_ends_the_volley() {
    let after = |shots, roll| {
        let mut world = spear(&duel("angel", 9));
        world.provoke();
        let angel = world.edit(0);
        (angel.pose.index, angel.timer, angel.counter) = (2, 1, shots);
        world.play(sound::CHAIN_GUN_TAKEN);
        world.rig(roll);
        world.step(IDLE);
        let Actor { pose, timer, .. } = world.actor(0);
        (pose.sequence, pose.index, timer)
    };
    assert_eq!(after(0, 8), (Sequence::Attack, 1, 20));
    assert_eq!(after(1, 109), (Sequence::Chase, 1, 13));
    assert_eq!(after(2, 109), (Sequence::Tired, 1, 80));
}

#[test]
fn the_angels_death_wins() {
    let mut world = spear(&duel("angel", 5));
    world.slay(0);
    assert_eq!(world.wait_until(|world| world.outcome == Some(Outcome::Victory)), 202);
}

#[test]
fn a_spectre_returns_once_there_is_room_and_counts_again() {
    let mut crowded = spear(&duel("spectre", 1));
    crowded.slay(0);
    crowded.hold(IDLE, 500);
    assert!(!crowded.actor(0).shootable);

    let mut world = spear(&duel("spectre", 4));
    world.slay(0);
    assert_eq!(world.wait_until(|world| world.actor(0).shootable), 340);
    let Actor { pose, timer, .. } = world.actor(0);
    assert_eq!((pose.sequence, pose.index, timer), (Sequence::Stand, 1, 20));
    world.wound(world.slot(0), 0);
    assert_eq!((world.counts.kills.percent(), world.status.score), (200, 400));
}

#[test]
fn the_face_winces_grows_bored_and_shows_invulnerability() {
    let mut world = spear("###\n#>#\n###");
    world.hurt_player(30, None);
    assert_eq!(world.face().series, Pic::Face);
    world.hurt_player(31, None);
    assert_eq!(world.face().series, Pic::FaceWince);
    assert_eq!(world.wait_until(|world| world.face().series == Pic::FaceIdle), 2101);
    world.cheat(Cheat::Invulnerability);
    world.hurt_player(31, None);
    assert_eq!(world.face().series, Pic::FaceInvulnerable);
}

#[test]
fn three_objects_block_differently_and_there_is_an_ammo_box() {
    let blocks = |family| [38, 63, 67].map(|code| Object::from_code(code, family).unwrap().blocks);
    assert_eq!(blocks(Family::Wolfenstein), [false, true, false]);
    assert_eq!(blocks(Family::Spear), [true, false, true]);
    let mut world = spear(&duel("ammo-box", 1));
    world.hold(WALK, 5);
    assert_eq!(world.status.ammo, 33);
}

#[test]
fn the_spear_changes_the_floor_around_the_player() {
    let game = game_of(Family::Spear, [17, 20], &duel("spear", 3));
    let mut run = Run::new(&game, Start { level: LevelId(17), ..start(ONE_TIC) }).unwrap();
    (run.world.status.keys, run.world.status.score) = (2, 700);
    while run.phase() == Phase::Playing {
        run.step(&game, WALK).unwrap();
    }
    let taken_at = run.world().player().position;
    run.step(&game, PROCEED).unwrap();
    let world = run.world();
    assert_eq!((world.level(), world.floor_number()), (LevelId(20), 18));
    assert_eq!((world.player.position, world.status.keys, world.status.score), (taken_at, 2, 700));

    run.world.outcome = Some(Outcome::Died);
    while run.world().outcome().is_some() {
        run.step(&game, PROCEED).unwrap();
    }
    let world = run.world();
    assert_eq!((world.player.tile, world.status.keys, world.status.score), (tile(1, 1), 1, 700));
}
