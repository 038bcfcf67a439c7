use aardwolf_data::EnemyChanges;

use super::stage::*;

/// How many of the 256 places in the table let a shot hit, and what a threshold would give.
fn assert_hit_chance(world: &World, input: Input, threshold: i32) {
    let hits = |seed| {
        let mut world = world.clone();
        world.provoke();
        (world.edit(0).pose.index, world.edit(0).timer) = (1, 1);
        // With the face still, the shot has the step's first roll.
        world.play(sound::CHAIN_GUN_TAKEN);
        world.dice = Dice(seed);
        !blows(world.step(input)).is_empty()
    };
    let expected = |seed| Dice(seed).roll() < threshold;
    assert!((0..=255).all(|seed| hits(seed) == expected(seed)), "the threshold is not {threshold}");
}

#[test]
fn an_enemy_loses_16_in_256_a_tile_if_seen_and_8_if_not() {
    let mut world = world(&duel("guard east", 6));
    assert_hit_chance(&world, IDLE, 256 - 8 * 6);
    world.step(IDLE);
    assert_hit_chance(&world, IDLE, 256 - 16 * 6);
}

#[test]
fn troopers_and_the_gatekeeper_count_two_thirds_of_the_distance() {
    assert_hit_chance(&world(&duel("trooper east", 6)), IDLE, 256 - 8 * 4);
    assert_hit_chance(&world(&duel("gatekeeper", 6)), IDLE, 256 - 8 * 4);
    assert_hit_chance(&world(&duel("warden", 6)), IDLE, 256 - 8 * 6);
}

#[test]
fn a_walk_counts_as_running_in_a_step_of_two_tics_or_with_a_side_step() {
    let map = duel("guard east", 6);
    assert_hit_chance(&world(&map), WALK, 256 - 8 * 6);
    assert_hit_chance(&world(&map), Input { side_step: Input::WALK, ..WALK }, 160 - 8 * 6);
    assert_hit_chance(&world_under(Rules::dos(19, 2), &map), WALK, 160 - 8 * 6);
}

#[test]
fn noise_alerts_enemies_in_connected_areas_unless_they_lie_in_ambush() {
    let mut world = world(
        "g = guard east
         h = guard east ambush
         ###########
         #<..g.h.Dg#
         ###########",
    );
    world.cheats.invulnerable = true;
    world.hold(FIRE, 80);
    assert_eq!([0, 1, 2].map(|place| world.actor(place).alerted), [true, false, false]);
}

#[test]
fn difficulty_decides_who_is_there_and_how_tough() {
    let game = game_of(Family::Wolfenstein, [0], "h = guard hard\n#####\n#>mh#\n#####");
    let cast = |difficulty| -> Vec<_> {
        let world = World::new(&game, Start { difficulty, ..Start::default() }).unwrap();
        world.actors().map(|actor| actor.hit_points).collect()
    };
    assert_eq!([cast(Difficulty::Easiest), cast(Difficulty::Hard)], [vec![45], vec![65, 25]]);
}

#[test]
fn a_trooper_drops_a_machine_gun_only_for_a_player_who_has_none() {
    let mut world = world("######\n#<.tt#\n######");
    world.slay(0);
    world.status.gain_weapon(Weapon::MachineGun);
    world.slay(1);
    let drops: Vec<_> = world.items().map(|item| item.pickup).collect();
    assert_eq!(drops, [Some(Pickup::MachineGun), Some(Pickup::DroppedClip)]);
}

#[test]
fn a_pack_changes_an_enemys_figures() {
    let mut game = game_of(Family::Wolfenstein, [0], &duel("guard east", 3));
    let changes = EnemyChanges {
        hit_points: Some([1, 2, 3, 70]),
        speed: Some(100),
        chase_speed: None,
        points: Some(123),
        drop: Some(55),
    };
    game.enemies.insert(Enemy::Guard, changes);
    let mut world = World::new(&game, start(ONE_TIC)).unwrap();
    assert_eq!((world.actor(0).hit_points, world.actor(0).speed), (70, 100));
    world.wound(world.slot(0), 1);
    assert_eq!(world.actor(0).speed, 1536);
    world.slay(0);
    assert_eq!((world.status.score, world.counts.treasure.total), (123, 1));
    assert_eq!(world.items().next().unwrap().pickup, Some(Pickup::Crown));
    assert_eq!(Traits::of(&game, Enemy::Guard).drop, Object::from_code(55, game.family));
}

#[test]
fn traits_take_in_projectiles_and_the_next_form() {
    let of = |enemy| Traits::of(&Game::default(), enemy);
    assert!(of(Enemy::ArmouredTyrant).wins && !of(Enemy::Gatekeeper).wins);
    assert!(!of(Enemy::Ghost).can_die && !of(Enemy::Dog).opens_doors);
    assert_eq!(of(Enemy::ArmouredTyrant).sprites, Vec::from_iter(334..=359));
    assert_eq!(of(Enemy::Rocketeer).sprites, Vec::from_iter(360..=384));
    assert_eq!(of(Enemy::Guard).sprites, Vec::from_iter(50..=98));
}

#[test]
fn the_largest_map_can_be_full_of_doors_enemies_and_items() {
    let row = "Dg$".repeat(85);
    let rows = [format!("#{row}"), "#".repeat(256)];
    let mut map = vec![rows.join("\n"); 128].join("\n");
    map.replace_range(..1, ">");
    let mut world = world(&format!("g = guard east\nD = door east-west\n{map}"));
    assert_eq!([world.doors.len(), world.actors().len(), world.items().count()], [85 * 128; 3]);

    world.place_player(tile(252, 254).centre(), Angle::new(0));
    world.step(OPERATE);
    assert_eq!(world.doors.last().unwrap().motion, Motion::Opening);
    world.hold(IDLE, 64);
    world.hold(FIRE, 13);
    assert!(world.actor(85 * 128 - 1).hit_points < 25);
}
